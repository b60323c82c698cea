// Ways of measuring that the window and the page share.

import { setTimeout as sleep } from "node:timers/promises";

/** @import { Row } from "./run.js" */

const IDLE_SECONDS = 10;
/** Lets the frames that follow an input end, and the sound device close. */
const SETTLING_MS = 3000;

export const STARTS = 3;

export const milliseconds = (/** @type {number} */ time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);

/**
 * The share of a core that is used while nobody does anything. The median second tells steady work
 * from a single burst, such as the garbage that a browser collects once a page falls quiet.
 * @param {string} what
 * @param {() => Promise<Record<string, number>>} cpuSeconds So far, by who used them.
 * @returns {Promise<Row>}
 */
export async function idleShare(what, cpuSeconds) {
  await sleep(SETTLING_MS);
  const samples = [await cpuSeconds()];
  while (samples.length <= IDLE_SECONDS) samples.push(await sleep(1000).then(cpuSeconds));
  const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;
  const parts = Object.keys(samples[0]).map((who) => `${who} ${percent((samples[IDLE_SECONDS][who] - samples[0][who]) / IDLE_SECONDS)}`);
  const totals = samples.map((sample) => sum(Object.values(sample)));
  const seconds = totals.slice(1).map((total, n) => total - totals[n]);
  return [`${what}, over ${IDLE_SECONDS} s`, percent(sum(seconds) / IDLE_SECONDS), `${parts.join(", ")}; median second ${percent(median(seconds))}`];
}

/**
 * Goes through the screens on which the game should rest, and names each.
 * @param {import("../tests/e2e/support/player.js").Player} player
 * @param {(screen: "Games" | "Review" | "Settings") => Promise<void>} open
 */
export async function* restingScreens(player, open) {
  await player.seesNewBoard();
  yield "Play";
  const win = await player.playsToTheBrink();
  await win();
  await player.seesNewBoard();
  yield "after the reset";
  for (const screen of ["Games", "Review", "Settings"]) {
    await open(screen);
    // A review announces its summary when it is complete.
    if (screen === "Review") await player.learns(/^White .* move \d/);
    yield screen;
  }
}
