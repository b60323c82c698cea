// Terminals in the rooms of a real gomoku-server.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { CLI, start, temporaryFolder } from "./support/product.js";
import { Server } from "./support/server.js";

/** @import { Scope } from "./support/product.js" */

/**
 * @param {Scope} scope
 * @param {string} room
 * @param {...string} flags
 */
async function terminal(scope, room, ...flags) {
  const program = await start(scope, CLI, ["play", "--lang", "en", "--room", room, ...flags]);
  const types = (/** @type {string[]} */ ...lines) => program.input.write(`${lines.join("\n")}\n`);
  return { ...program, types, link: () => program.printed(/(?<=Invite link: )\S+/) };
}

test("two terminals play Swap2 through a restart, and a third watches", async (t) => {
  const server = await new Server().listen(t);
  const file = join(await temporaryFolder(t), "game.sgf");
  const host = await terminal(t, server.url, "--name", "Ann", "--opening", "swap2");
  const link = await host.link();
  await host.printed(/█[^]*Room code: \w{6}\nThis link works only on this computer/);
  const guest = await terminal(t, link, "--name", "小明", "--save", file);
  await host.printed(/小明 is at the table/);
  const watcher = await terminal(t, link);
  host.types("h8", "a1", "i8", "a3");
  guest.types("black", "j8");
  await host.printed(/Black j8/);

  await server.kill();
  await host.printed(/Reconnecting/);
  host.types("a5", "a7");
  guest.types("k8", "l8");
  await server.restart();
  await guest.printed(/Black wins. Five in a row.\nYou have won.[^]*Saved/);
  assert.match(await readFile(file, "utf8"), /PB\[小明\]/);
  assert.ok(!guest.lines.includes("You are watching."));
  watcher.types("resign");
  await watcher.printed(/You are watching[^]*小明 has won[^]*Only the players/);
});

test("a seat is freed, taken and handed over", async (t) => {
  const server = await new Server().listen(t);
  const host = await terminal(t, new URL(server.url).host);
  const link = await host.link();
  const early = await terminal(t, link, "--watch", "--name", "Bo");
  await early.printed(/Type sit/);
  const guest = await terminal(t, link);
  await host.printed(/Guest is at the table/);
  host.types("free");
  await guest.printed(/You are watching/);
  early.types("sit", "handover");
  const pin = await early.printed(/(?<=--pin )\d{6}/);
  const elsewhere = await terminal(t, link, "--pin", pin);
  await early.printed(/Your seat has moved/);
  host.types("h8");
  elsewhere.types("i9");
  await guest.printed(/Host \(Black\) · Bo \(White\)[^]*White i9/);
});

test("two who want the same game are paired", async (t) => {
  const server = await new Server().listen(t);
  const seek = (/** @type {string} */ name) => terminal(t, server.url, "--pair", "--rule", "renju", "--name", name);
  const first = await seek("Ann");
  await first.printed(/Looking for someone/);
  const second = await seek("Bo");
  await first.printed(/Renju[^]*Bo is at the table/);
  await second.printed(/Renju[^]*Ann is at the table/);
});

test("a room that is not there, or a server, is explained", async (t) => {
  const server = await new Server().listen(t);
  await (await terminal(t, `${server.url}#room=K7MQ2X`)).printed(/no such room/);
  await server.kill();
  await (await terminal(t, server.url)).printed(/cannot be reached/);
});
