// Chromium, with software rendering and no way out of this machine.

import { chromium } from "playwright-core";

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
