// The desktop game in a real window, by real clicks and keys.

import assert from "node:assert/strict";
import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { COLOURS, linesIn } from "./support/picture.js";
import { GAME_TO_WIN, VICTORY_WAIT_MS } from "./support/player.js";
import { eventually } from "./support/product.js";
import { useAtRandom } from "./support/random.js";
import { Desktop } from "./support/window.js";

/** Starts the game on a desktop of its own, and waits for the empty board. */
async function sitDown(t, options) {
  const player = await (await Desktop.open(t)).launch(options);
  await player.seesNewBoard();
  return player;
}

/** Finds the one gold button, by its flat colour. */
function goldButton(picture) {
  const { columns, rows } = picture.count(COLOURS.gold, 0);
  const [across, down] = [columns, rows].map((counts) => linesIn(counts).filter((line) => line.width > 5));
  assert.ok(across.length > 0 && down.length > 0, "a gold button is in sight");
  const [left, right] = [across[0].start, across.at(-1).start + across.at(-1).width];
  return { x: Math.round((left + right) / 2), top: down[0].start, width: right - left };
}

test("a whole game by quick clicks ends in the seal, and then a new board comes unasked", async (t) => {
  const player = await sitDown(t);
  await player.resizes(800, 600);
  const win = await player.playsToTheBrink();
  const before = performance.now();
  await Promise.all([win(), player.seesVictory()]);
  await player.seesNewBoard();
  assert.ok(performance.now() - before >= VICTORY_WAIT_MS);

  await player.click(player.grid.place("k3"), "right");
  await player.hears("Move taken back");
  await player.sees(GAME_TO_WIN.replace(/ \w+$/, ""));
});

test("a miss or a click on a stone keeps the turn, and the right button undoes", async (t) => {
  const player = await sitDown(t);
  await player.plays("h8");
  const { x, y } = player.grid.place("c3");
  const [near, between] = [0.3, 0.5].map((share) => Math.round(share * player.grid.spacing));
  await player.click({ x: x + between, y: y + between });
  await player.picks("h8");
  await player.click({ x: x + near, y: y - near });
  await player.hears("h8 already has a stone.", "White c3");
  await player.sees("h8 c3");
  await player.click({ x, y }, "right");
  await player.hears("Move taken back");
  await player.sees("h8");
  await player.plays("o15", 1);
  await player.sees("h8 o15");
});

test("the keyboard places, undoes and redoes", async (t) => {
  const player = await sitDown(t);
  await player.types("Return Right Up space");
  await player.hears("Black h8", "i8, empty", "i9, empty", "White i9");
  await player.sees("h8 i9");
  await player.types("ctrl+z");
  await player.hears("Move taken back");
  await player.sees("h8");
  await player.types("r");
  await player.hears("White i9");
  await player.sees("h8 i9");
});

test("lines stay even and clicks true in a phone's shape", async (t) => {
  const player = await sitDown(t);
  await player.plays("a1 o15");
  await player.resizes(320, 568, "a1 o15");
  await player.plays("a15 o1", 2);
  await player.resizes(613, 887, "a1 o15 a15 o1");
  await player.plays("c11", 4);
  await player.sees("a1 o15 a15 o1 c11");
});

test("lines stay even and clicks true at a scale factor of 2", async (t) => {
  const player = await (await Desktop.open(t)).launch({ scale: 2 });
  await player.resizes(750, 1200);
  await player.hears("New board");
  await player.plays("a1 o15 c11");
  await player.sees("a1 o15 c11");
  // A button is 44 logical pixels high.
  await player.looks((picture) => assert.ok(Math.max(...picture.count(COLOURS.gold, 0).columns) >= 2 * 42, "the button is twice as high"));
});

test("the game goes on after kill -9", async (t) => {
  const first = await sitDown(t);
  await first.plays("h8 i9 c12");
  const games = join(first.desktop.folder, "data/games");
  await eventually(async () => {
    const [name] = (await readdir(games)).filter((name) => name.endsWith(".json"));
    assert.match(await readFile(join(games, name), "utf8"), /"c12"/);
  });
  await first.game.stop("SIGKILL");

  const second = await first.desktop.launch();
  await second.hears("Game resumed");
  await second.sees("h8 i9 c12");
  await second.plays("d2", 3);
});

test("--lang zh speaks Chinese", async (t) => {
  const player = await sitDown(t, { lang: "zh" });
  await player.plays("h8 i9");
});

test("a file named on the command line opens, and is left as it was", async (t) => {
  const desktop = await Desktop.open(t);
  const [name, record] = ["棋谱 1.sgf", "(;GM[4]SZ[15]PB[吴清源];B[hh];W[ig];B[cd])"];
  await writeFile(join(desktop.folder, name), record);
  const player = await desktop.launch({ args: [name] });
  await player.sees("h8 i9 c12");
  await player.types("Prior");
  await player.sees("h8 i9");
  await player.picks("m3");
  await player.sees("h8 i9 m3");
  assert.equal(await readFile(join(desktop.folder, name), "utf8"), record);
});

test("two clicks start a game against the computer, which replies", async (t) => {
  const player = await sitDown(t);
  const newGame = await player.looks(goldButton);
  const [above, within] = [-30, 8];
  await player.click({ x: newGame.x, y: newGame.top + above });
  const start = await player.looks((picture) => {
    const button = goldButton(picture);
    assert.ok(button.width < newGame.width * 0.75, "Start shares its row with Cancel");
    return button;
  });
  await player.click({ x: start.x, y: start.top + within });
  await player.seesNewBoard();
  await player.plays("h8");
  await player.sees(`h8 ${await player.hearsReply()}`);
});

test("random clicks, keys and resizes leave the game answering, and its games stored", async (t) => {
  const desktop = await Desktop.open(t);
  await writeFile(join(desktop.folder, "game.txt"), "b2 n3");
  const player = await desktop.launch({ args: ["game.txt"] });
  await desktop.hasStored('"b2","n3"');
  await useAtRandom(player);
  assert.deepEqual(player.announcements().filter((line) => /panic|ERROR|WARN/.test(line)), []);
  await desktop.hasStored('"b2","n3"');
});
