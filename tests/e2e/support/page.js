// The web game, served by gomoku-server and played in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { launchChromium, started, withholdServiceWorkers } from "./chromium.js";
import { Picture } from "./picture.js";
import { Player } from "./player.js";
import { PATIENCE_MS, WEB, eventually } from "./product.js";
import { Server } from "./server.js";

/** @import { BrowserContext, BrowserContextOptions, Page } from "playwright-core" */
/** @import { Place } from "./picture.js" */
/** @import { Scope } from "./product.js" */

/** Few pixels, since they are drawn in software, but enough for the panel to have all its parts. */
const VIEWPORT = { width: 820, height: 640 };
/** What Chromium says of screenshots and of software rendering, and so not of the game. */
const BROWSER_NOISE = /GPU stall due to ReadPixels/;

/** The keys that the browser names otherwise than X does. */
const KEY_NAMES = { Left: "ArrowLeft", Right: "ArrowRight", Up: "ArrowUp", Down: "ArrowDown", Return: "Enter", space: "Space", Prior: "PageUp", Next: "PageDown", BackSpace: "Backspace" };

export class Site extends Server {
  /**
   * @param {Scope} scope
   * @param {string[]} [flags] More of the server's.
   */
  static async open(scope, flags = []) {
    const site = new Site();
    await site.listen(scope, ["--web", WEB, ...flags]);
    site.browser = await launchChromium();
    scope.after(() => site.browser.close());
    return site;
  }

  /**
   * A browser profile that has never seen the game.
   * @param {Scope} scope
   * @param {BrowserContextOptions} [options] The game is kept for offline play only if they allow `serviceWorkers`.
   */
  async profile(scope, options) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await this.browser.newContext({ baseURL: this.url, viewport: VIEWPORT, locale: "en-GB", permissions, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    scope.after(() => context.close());
    if (options?.serviceWorkers !== "allow") await withholdServiceWorkers(context);
    return new Profile(context);
  }
}

class Profile {
  /** @type {string[]} The names of the files that its pages and their workers asked for. */
  fetched = [];
  /** @type {string[]} Errors and warnings on the console, and uncaught exceptions. */
  complaints = [];

  /** @param {BrowserContext} context */
  constructor(context) {
    this.context = context;
    context.on("request", (request) => this.fetched.push(new URL(request.url()).pathname.replace(/^\/(build-\w+\/)?/, "")));
    context.on("weberror", (thrown) => this.complaints.push(String(thrown.error())));
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type()) && !BROWSER_NOISE.test(message.text())) this.complaints.push(message.text());
    });
  }

  /**
   * Opens the game in a new tab.
   * @param {string} [address]
   * @param {"en" | "zh"} [lang] The language to expect.
   */
  async visit(address = "./", lang) {
    const page = await this.context.newPage();
    await page.goto(address, { waitUntil: "commit" });
    return PagePlayer.at(page, lang);
  }
}

export class PagePlayer extends Player {
  /**
   * @param {Page} page
   * @param {"en" | "zh"} [lang]
   */
  static async at(page, lang) {
    const player = new PagePlayer(lang);
    player.page = await started(page);
    [player.density, player.hasTouch] = await page.evaluate(() => [devicePixelRatio, navigator.maxTouchPoints > 0]);
    return player;
  }

  async reloaded() {
    await this.page.reload({ waitUntil: "commit" });
    return PagePlayer.at(this.page);
  }

  announcements() {
    return this.page.locator("[aria-live] > p").allTextContents();
  }

  async screenshot() {
    return Picture.ofPng(await this.page.screenshot({ caret: "initial" }));
  }

  /**
   * One click, or one tap.
   * @param {Place} place
   * @param {"left" | "right"} [button]
   */
  async click({ x, y }, button = "left") {
    const place = [x / this.density, y / this.density];
    await (this.hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place, { button }));
  }

  /** @param {string} keys X's names, as for a window. */
  async types(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(KEY_NAMES[key] ?? key);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  async setSize(width, height) {
    await this.page.setViewportSize({ width, height });
  }

  /**
   * A finger takes two taps for each stone.
   * @param {string} moves
   */
  picks(moves) {
    return super.picks(this.hasTouch ? moves.replace(/\w+/g, "$& $&") : moves);
  }

  /**
   * The elements that stand for the game's controls, by their words.
   * @param {string | RegExp} name
   */
  controls(name) {
    return this.page.locator("#mirror").getByText(name, { exact: true });
  }

  /** @param {string | RegExp} name */
  async reads(name) {
    await eventually(async () => {
      if ((await this.controls(name).count()) > 0) return;
      assert.fail(`${name} is not among: ${(await this.page.locator("#mirror > *").allTextContents()).join(" | ")}`);
    });
  }

  /**
   * Clicks the canvas where each control is drawn.
   * @param {...(string | RegExp)} names
   */
  async presses(...names) {
    for (const name of names) {
      await this.reads(name);
      const { x, y, width, height } = await this.controls(name).and(this.page.locator("button:not([aria-disabled])")).first().boundingBox();
      assert.ok(width > 0 && height > 0, `${name} is in sight`);
      await this.click({ x: (x + width / 2) * this.density, y: (y + height / 2) * this.density });
    }
  }

  /**
   * Uses a control as a screen reader does, which needs no scrolling.
   * @param {string | RegExp} name
   */
  async activates(name) {
    await this.controls(name).dispatchEvent("click");
  }

  /**
   * Types into a field as an IME does, all at once.
   * @param {string} name
   * @param {string} text
   * @param {string} [key] A key to press afterwards.
   */
  async writes(name, text, key) {
    await this.page.getByPlaceholder(name).focus();
    await this.page.keyboard.insertText(text);
    if (key) await this.page.keyboard.press(key);
  }

  /** @param {string} name */
  async findsEmpty(name) {
    await eventually(async () => assert.equal(await this.page.getByPlaceholder(name).inputValue(), ""));
  }

  /** @param {number} level */
  async challenges(level) {
    await this.presses("Play the computer");
    for (;;) {
      const now = Number(/\d/.exec(await this.controls(/^Level \d · /).textContent()));
      if (now === level) break;
      await this.presses(now < level ? "Stronger" : "Weaker");
      await this.reads(new RegExp(`^Level ${now + Math.sign(level - now)} · `));
    }
    await this.presses("Start");
    await this.seesNewBoard();
  }

  /**
   * Presses a button that opens the file dialog, and answers it.
   * @param {string} button
   * @param {string | { name: string, buffer: Buffer }} file
   */
  async chooses(button, file) {
    const [dialog] = await Promise.all([this.page.waitForEvent("filechooser"), this.presses(button)]);
    await dialog.setFiles(typeof file === "string" ? file : { mimeType: "application/octet-stream", ...file });
  }

  /** @param {string} moves A game to open, as a file. */
  async opens(moves) {
    await this.presses("Games");
    await this.chooses("Open a file", { name: "game.txt", buffer: Buffer.from(moves) });
    await this.reads("Play from here");
  }

  /** @param {...string} buttons */
  async downloads(...buttons) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.presses(...buttons)]);
    const name = download.suggestedFilename();
    await this.hears(`Saved ${name}.`);
    return { name, buffer: await readFile(await download.path()) };
  }

  /**
   * Waits until some stored game has this text, after which closing the page cannot lose it.
   * @param {string} text
   */
  async hasStored(text) {
    const storedGames = async () => {
      const { transact, resultOf } = await import("./database.js");
      return transact(["games"], "readonly", (store) => resultOf(store.getAll()));
    };
    await eventually(async () => assert.ok((await this.page.evaluate(storedGames)).join().includes(text), `${text} is stored`));
  }
}
