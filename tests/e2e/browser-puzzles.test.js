// Puzzles in the built web game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Site } from "./support/page.js";

test("puzzles come with the worker, another winning move is accepted, and progress outlasts a reload", async (t) => {
  const profile = await (await Site.open(t)).profile(t);
  const player = await profile.visit();
  await player.seesNewBoard();
  assert.ok(!profile.fetched.some((name) => name.includes("worker")), "the first download has no worker");

  await player.presses("Puzzles");
  await player.reads(/^Daily puzzle/);
  await player.presses(/^2\. The open four/);
  await player.hears("Black to play and win. Make an open four, then five.");
  await player.sees("g8 g9 h8 h7 i8 j10");

  // The stored line begins at j8, so the worker must judge this.
  await player.picks("f8");
  const [answer] = await player.hears(/^Right\. White answers at (e8|j8)\./);
  await player.picks(answer.includes("e8") ? "j8" : "e8");
  await player.hears("Solved. Five in a row.");
  await player.presses("Puzzles");
  await player.reads("2. The open four: 1 of 3 solved");

  const again = await player.reloaded();
  await again.presses("Puzzles");
  await again.reads("2. The open four: 1 of 3 solved");
  assert.deepEqual(profile.complaints, []);
});
