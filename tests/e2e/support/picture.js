// Reads a screenshot as a person would: by its colours, knowing nothing of the game's layout.

import assert from "node:assert/strict";
import { PNG } from "pngjs";

/** @typedef {[red: number, green: number, blue: number]} Colour */
/** @typedef {{ x: number, y: number }} Place In physical pixels. */
/** @typedef {{ start: number, width: number }} Line */
/** @typedef {{ black: string[], white: string[] }} Stones */

/** @satisfies {Record<string, Colour>} */
export const COLOURS = {
  grid: [0x58, 0x41, 0x1d],
  paper: [0xf5, 0xee, 0xdc],
  seal: [0xb8, 0x35, 0x2b],
  gold: [0xe2, 0xb5, 0x63],
};

const LINES = 15;

export class Picture {
  /**
   * @param {number} width
   * @param {number} height
   * @param {Buffer} pixels Four bytes each.
   * @param {"rgb" | "bgr"} [order]
   */
  constructor(width, height, pixels, order = "rgb") {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
    this.channels = [..."rgb"].map((channel) => order.indexOf(channel));
  }

  /** @param {Buffer} bytes */
  static ofPng(bytes) {
    const { width, height, data } = PNG.sync.read(bytes);
    return new Picture(width, height, data);
  }

  /** @type {(x: number, y: number) => Colour} */
  at = (x, y) => this.channels.map((channel) => this.pixels[4 * (y * this.width + x) + channel]);

  toPng() {
    const png = new PNG({ width: this.width, height: this.height });
    for (let n = 0; n < this.width * this.height; n++) png.data.set([...this.at(n % this.width, Math.floor(n / this.width)), 255], 4 * n);
    return PNG.sync.write(png);
  }

  /**
   * A place in the first patch of a colour that is too thick for a line or a letter.
   * @param {Colour} colour
   * @returns {Place}
   */
  patchOf(colour) {
    const side = 6;
    const has = (x, y) => this.at(x, y).every((level, channel) => Math.abs(level - colour[channel]) <= 1);
    const isFilled = (x, y) => Array.from({ length: side * side }).every((_, n) => has(x + (n % side), y + Math.floor(n / side)));
    for (let y = 0; y < this.height - side; y += side) {
      for (let x = 0; x < this.width - side; x += side) if (has(x, y) && isFilled(x, y)) return { x: x + side / 2, y: y + side / 2 };
    }
    assert.fail(`there is no patch of ${colour}`);
  }

  /**
   * How many pixels have a colour: in each column, in each row and in all.
   * @param {Colour} colour
   * @param {number} [tolerance]
   */
  count([red, green, blue], tolerance = 2) {
    const { width, height, pixels } = this;
    const [r, g, b] = this.channels;
    const counts = { columns: Array(width).fill(0), rows: Array(height).fill(0), total: 0 };
    for (let y = 0, n = 0; y < height; y++) {
      for (let x = 0; x < width; x++, n += 4) {
        const distance = Math.max(Math.abs(pixels[n + r] - red), Math.abs(pixels[n + g] - green), Math.abs(pixels[n + b] - blue));
        if (distance > tolerance) continue;
        counts.columns[x]++;
        counts.rows[y]++;
        counts.total++;
      }
    }
    return counts;
  }
}

/**
 * The runs of columns or rows that have much of a colour.
 * @param {number[]} counts
 */
export function linesIn(counts) {
  const least = 0.4 * Math.max(...counts);
  /** @type {Line[]} */
  const lines = [];
  counts.forEach((count, start) => {
    if (count <= least) return;
    if (counts[start - 1] > least) lines[lines.length - 1].width++;
    else lines.push({ start, width: 1 });
  });
  return lines;
}

/** The lines of a 15×15 board. Only pixels of the lines' own colour count, so blurred lines are not found. */
export class Grid {
  /** @param {Picture} picture */
  constructor(picture) {
    const { columns, rows } = picture.count(COLOURS.grid);
    this.columns = linesIn(columns);
    this.rows = linesIn(rows);
    assert.deepEqual([this.columns.length, this.rows.length], [LINES, LINES], "the board's lines are in sight");
    this.spacing = this.columns[2].start - this.columns[1].start;
    this.lineWidth = this.columns[1].width;
  }

  /** The border is bolder, so this is about the lines within it. */
  assertEven() {
    for (const lines of [this.columns, this.rows].map((all) => all.slice(1, -1))) {
      assert.deepEqual(lines, lines.map((_, n) => ({ start: lines[0].start + n * this.spacing, width: this.lineWidth })));
    }
  }

  /**
   * @param {string} point Such as `h8`.
   * @returns {Place}
   */
  place(point) {
    const along = (/** @type {Line[]} */ lines, /** @type {number} */ n) => lines[1].start + (this.lineWidth >> 1) + (n - 1) * this.spacing;
    return { x: along(this.columns, point.charCodeAt(0) - "a".charCodeAt(0)), y: along(this.rows, LINES - Number(point.slice(1))) };
  }

  /**
   * The stones that no victory card covers. It looks between the lines, clear of a stone's marks.
   * A ghost lets the wood through, and is no stone.
   * @param {Picture} picture
   * @returns {Stones}
   */
  stones(picture) {
    const reach = Math.round(this.spacing * 0.2);
    const paper = picture.count(COLOURS.paper).rows;
    const isCard = (/** @type {number} */ count) => count > 3 * this.spacing;
    const [cardTop, cardFoot] = [paper.findIndex(isCard), paper.findLastIndex(isCard)];
    const points = [..."abcdefghijklmno"].flatMap((column) => Array.from({ length: LINES }, (_, row) => column + (row + 1)));
    const where = (/** @type {(colour: Colour) => boolean} */ fits) =>
      points
        .filter((point) => {
          const { x, y } = this.place(point);
          if (y >= cardTop && y <= cardFoot) return false;
          const around = [-reach, reach].flatMap((dx) => [-reach, reach].map((dy) => picture.at(x + dx, y + dy)));
          // The fourth may be the highlight.
          return around.filter(fits).length >= 3;
        })
        .sort();
    return {
      black: where((colour) => Math.max(...colour) < 80),
      white: where((colour) => colour[2] > 150 && colour[0] - colour[2] < 22),
    };
  }

  /**
   * The card's paper, and more red than the marks on stones and the card's bar add up to.
   * @param {Picture} picture
   */
  showsSeal(picture) {
    const square = this.spacing ** 2;
    return picture.count(COLOURS.paper).total > 4 * square && picture.count(COLOURS.seal, 14).total > 1.2 * square;
  }
}
