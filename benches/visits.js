// How long the web game takes to appear: over a slow line at first, and then with no network.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { kept } from "../tests/e2e/support/chromium.js";
import { Site } from "../tests/e2e/support/page.js";
import { STARTS, median, milliseconds } from "./measures.js";

/** @import { Scope } from "../tests/e2e/support/product.js" */
/** @import { Benchmark } from "./run.js" */

const MEGABITS = 10;
const ROUND_TRIP_MS = 40;
const PACKET_BYTES = 8192;

/**
 * A slow line to a server, which all connections share. Unlike a page's own throttling, it holds for
 * workers too.
 * @param {Scope} scope
 * @param {string} url
 */
async function slowLine(scope, url) {
  const sockets = new Set();
  let freeAt = 0;
  const carry = async (from, to) => {
    for await (const chunk of from) {
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        line.bytes += packet.length;
        // Up to one packet's time is made good, since timers fire late.
        const duration = (8 * packet.length) / (1000 * MEGABITS);
        freeAt = Math.max(freeAt, performance.now() - duration) + duration;
        await sleep(Math.max(0, freeAt - performance.now()));
        to.write(packet);
      }
    }
    to.end();
  };
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect(new URL(url).port, "127.0.0.1");
    for (const socket of [browser, server]) sockets.add(socket.on("error", () => {}));
    browser.on("data", (request) => setTimeout(() => server.write(request), ROUND_TRIP_MS));
    carry(server, browser).catch(() => browser.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = () => (proxy.close(), sockets.forEach((socket) => socket.destroy()));
  scope.after(cut);
  const line = { url: `http://127.0.0.1:${proxy.address().port}/`, bytes: 0, cut };
  return line;
}

/** Runs in the page. */
function markPlayable() {
  new MutationObserver(() => performance.mark("playable")).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}

/** Runs in the page. The curtain's board is in its first paint. */
function moments() {
  const last = (name) => performance.getEntriesByName(name).at(-1);
  return {
    board: last("first-contentful-paint").startTime,
    fetched: last(`${document.baseURI}gomoku_bg.wasm`).responseEnd,
    playable: last("playable").startTime,
  };
}

/** @type {Benchmark} */
export async function* visits(scope) {
  const site = await Site.open(scope);
  const [first, later] = [[], []];
  while (first.length < STARTS) {
    const line = await slowLine(scope, site.url);
    const profile = await site.profile(scope, { serviceWorkers: "allow" });
    await profile.context.addInitScript(markPlayable);
    const { page } = await profile.visit(line.url);
    await kept(page);
    first.push({ ...(await page.evaluate(moments)), bytes: line.bytes });
    await page.close();
    line.cut();
    later.push(await (await profile.visit(line.url)).page.evaluate(moments));
    await profile.context.close();
  }
  const middle = (runs, figure) => median(runs.map((run) => run[figure]));
  const time = (runs, moment) => milliseconds(middle(runs, moment));
  const slow = `page: first visit at ${MEGABITS} Mbit/s`;
  yield [`${slow}, a board`, time(first, "board"), `median of ${STARTS}; ${ROUND_TRIP_MS} ms round trip`];
  yield [`${slow}, playable`, time(first, "playable"), `the WASM had arrived after ${time(first, "fetched")}`];
  yield ["page: fetched until it plays offline", `${(middle(first, "bytes") / 1e6).toFixed(2)} MB`];
  yield ["page: later visit with no network, playable", time(later, "playable"), `a board after ${time(later, "board")}`];
}
