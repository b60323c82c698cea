// Chromium, with software rendering and no way out of this machine.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { eventually } from "./product.js";

/** Reaches a server on loopback, but is no secure context, as a game on a home network is not. */
export const PLAIN_HTTP_NAME = "gomoku.test";

/** Takes the browser that `CHROMIUM` names, or else the system's. */
export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PLAIN_HTTP_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

/**
 * Waits until the curtain is up.
 * @param {import("playwright-core").Page} page
 */
export const started = (page) => page.waitForSelector("[data-state=playing]").then(() => page);

/**
 * The game then keeps nothing for offline play, and fetches a file only when it needs it.
 * @param {import("playwright-core").BrowserContext} context
 */
export const withholdServiceWorkers = (context) => context.addInitScript(() => delete Navigator.prototype.serviceWorker);

/**
 * Waits until the next visit would start a build with no network.
 * @param {import("playwright-core").Page} page
 * @param {string} [folder] The build's; by default, that of the page's own.
 */
export function kept(page, folder) {
  const isKept = async (folder = document.querySelector("base").getAttribute("href")) =>
    (await navigator.serviceWorker.getRegistration())?.active && (await (await caches.match("../"))?.text())?.includes(folder);
  return eventually(async () => assert.ok(await page.evaluate(isKept, folder), "the build is kept"));
}
