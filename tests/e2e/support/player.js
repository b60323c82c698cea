// A person in front of the game, who hears its announcements, looks at it and points.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Grid } from "./picture.js";
import { eventually } from "./product.js";

/** @import { Picture } from "./picture.js" */

/** Black wins on a diagonal. No mirror image of this game is the same game. */
export const GAME_TO_WIN = "d4 a1 e5 o1 f6 o9 g7 b9 h8";
/** Sixty moves of the engine against itself, which White wins. */
export const LONG_GAME =
  "f12 f13 d14 b9 c12 e13 d11 d12 e10 f9 c11 e11 c13 c10 c14 c15 e14 b14 g10 b11 d9 b8 b10 c8 f8 c7 c6 d10 e6 e7 " +
  "h13 g12 i10 d8 f10 h10 j11 i12 h9 g8 i8 j7 f14 g14 j9 d7 k12 l13 b13 a14 b7 c9 a7 g5 f6 g7 f7 g6 g9 g4";
export const VICTORY_WAIT_MS = 3000;

export const WORDS = {
  en: { newBoard: "New board", colours: ["Black", "White"], blackWins: "Black wins. Five in a row.", gameOver: "The game is over." },
  zh: { newBoard: "新棋盘", colours: ["黑方", "白方"], blackWins: /^黑方获胜/, gameOver: "对局已经结束。" },
};

const pointsOf = (/** @type {string} */ moves) => moves.split(" ").filter(Boolean);

/** What a window and a page have in common. Each supplies `announcements`, `screenshot` and `click`. */
export class Player {
  /** How many announcements have been accounted for. */
  #heard = 0;
  /** @type {Grid} */
  grid;

  /** @param {keyof typeof WORDS} [lang] */
  constructor(lang = "en") {
    this.words = WORDS[lang];
  }

  /**
   * Waits for the next announcements, which must be these and in this order.
   * @param {...(string | RegExp)} expected
   */
  async hears(...expected) {
    const next = await eventually(async () => {
      const news = (await this.announcements()).slice(this.#heard);
      assert.ok(news.length >= expected.length, `waited for [${expected.join(" | ")}], and heard [${news.join(" | ")}]`);
      return news.slice(0, expected.length);
    });
    this.#heard += next.length;
    assert.deepEqual(next, expected.map((words, n) => (words instanceof RegExp && words.test(next[n]) ? next[n] : words)));
    return next;
  }

  /**
   * Waits for an announcement, passing over any that come before it, and gives its words.
   * @param {string | RegExp} expected
   */
  learns(expected) {
    return eventually(async () => {
      const news = (await this.announcements()).slice(this.#heard);
      const place = news.findIndex((words) => (expected instanceof RegExp ? expected.test(words) : words === expected));
      assert.ok(place >= 0, `waited for ${expected}, and heard [${news.join(" | ")}]`);
      this.#heard += place + 1;
      return news[place];
    });
  }

  /** Waits for the computer's move, and gives its point. */
  async hearsReply() {
    const [reply] = await this.hears(/^White [a-o]\d+$/);
    return reply.split(" ")[1];
  }

  /**
   * Looks until the check passes. If it never does, the last screenshot is kept.
   * @template T
   * @param {(picture: Picture) => T} check
   */
  async looks(check) {
    /** @type {Picture | undefined} */
    let picture;
    try {
      return await eventually(async () => check((picture = await this.screenshot())));
    } catch (cause) {
      if (!picture) throw cause;
      const path = join(tmpdir(), `gomoku-failure-${Date.now()}.png`);
      await writeFile(path, picture.toPng());
      throw new Error(`the screen, kept as ${path}, is wrong: ${cause.message}`, { cause });
    }
  }

  /**
   * Waits for a board with even lines and just these stones, and aims at that board from then on.
   * @param {string} moves Black's first.
   * @param {(grid: Grid, picture: Picture) => void} [checkMore]
   */
  async sees(moves, checkMore) {
    this.grid = await this.looks((picture) => {
      const grid = new Grid(picture);
      grid.assertEven();
      assertStones(grid, picture, moves);
      checkMore?.(grid, picture);
      return grid;
    });
  }

  /**
   * Picks points as fast as the pointer can, without waiting for the game.
   * @param {string} moves
   */
  async picks(moves) {
    for (const point of pointsOf(moves)) await this.click(this.grid.place(point));
  }

  /**
   * @param {string} moves
   * @param {number} [before] How many moves have been made already.
   */
  async plays(moves, before = 0) {
    await this.picks(moves);
    await this.hears(...pointsOf(moves).map((point, n) => `${this.words.colours[(before + n) % 2]} ${point}`));
  }

  /** Plays all but the winning move, and gives the function that plays that one. */
  async playsToTheBrink() {
    const points = pointsOf(GAME_TO_WIN);
    const last = points.pop();
    await this.plays(points.join(" "));
    await this.sees(points.join(" "), (grid, picture) => assert.ok(!grid.showsSeal(picture), "no seal yet"));
    return async () => {
      await this.plays(last, points.length);
      await this.hears(this.words.blackWins);
    };
  }

  /** The card covers some lines, so this goes by the board that was last seen. */
  async seesVictory() {
    const victory = await this.looks((picture) => {
      assert.ok(this.grid.showsSeal(picture), "the seal shows");
      return picture;
    });
    assertStones(this.grid, victory, GAME_TO_WIN);
  }

  async seesNewBoard() {
    await this.hears(this.words.newBoard);
    await this.sees("", (grid, picture) => assert.ok(!grid.showsSeal(picture), "the seal is gone"));
  }
}

/** @type {(grid: Grid, picture: Picture, moves: string) => void} */
function assertStones(grid, picture, moves) {
  const [black, white] = [0, 1].map((turn) => pointsOf(moves).filter((_, n) => n % 2 === turn).sort());
  assert.deepEqual(grid.stones(picture), { black, white });
}
