// Terminals in the rooms of a real gomoku-server.

import assert from "node:assert/strict";
import { readFile, readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { CLI, start, temporaryFolder } from "./support/product.js";
import { Server } from "./support/server.js";

/** @import { Scope } from "./support/product.js" */

/**
 * A test's terminals are one user's, and so share a data folder.
 * @type {WeakMap<Scope, string>}
 */
const dataFolders = new WeakMap();

/**
 * @param {Scope} scope
 * @param {string} room
 * @param {...string} flags
 */
async function terminal(scope, room, ...flags) {
  const data = dataFolders.get(scope) ?? (await temporaryFolder(scope));
  dataFolders.set(scope, data);
  const program = await start(scope, CLI, ["play", "--lang", "en", "--data", data, "--room", room, ...flags]);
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
  await watcher.printed(/You are watching[^]*小明 has won/);
  watcher.types("resign");
  await watcher.printed(/Only the players/);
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
  await guest.stop();
  const again = await terminal(t, link);
  await again.printed(/The host has freed your seat/);
  early.types("sit", "handover");
  const pin = await early.printed(/(?<=--pin )\d{6}/);
  const elsewhere = await terminal(t, link, "--pin", pin);
  await early.printed(/Your seat has moved/);
  host.types("h8");
  elsewhere.types("i9");
  await again.printed(/Host \(Black\) · Bo \(White\)[^]*White i9/);
});

test("terminals that were killed or closed get their own seats back", async (t) => {
  const server = await new Server().listen(t);
  const host = await terminal(t, server.url, "--name", "Ann");
  const link = await host.link();
  const guest = await terminal(t, link, "--name", "Bo");
  host.types("h8");
  guest.types("i9");
  await host.printed(/White i9/);
  const watcher = await terminal(t, link);
  await watcher.printed(/You are watching/);
  await watcher.stop();

  host.output.destroy();
  host.input.end();
  await guest.printed(/Ann is disconnected/);
  await guest.stop("SIGKILL");
  const ann = await terminal(t, link, "--name", "Ann");
  await ann.printed(/You are the first player/);
  const nameless = await terminal(t, link);
  ann.types("j10");
  nameless.types("k11");
  await ann.printed(/White k11/);

  const folder = join(dataFolders.get(t), "terminal");
  const modes = await Promise.all((await readdir(folder)).map(async (name) => (await stat(join(folder, name))).mode & 0o77));
  if (process.platform !== "win32") assert.deepEqual(modes, [0, 0, 0]);
});

test("a seat is found by the link of a server's public address, and at no other server", async (t) => {
  const [server, other] = [await new Server().listen(t), await new Server().listen(t)];
  await server.kill();
  await server.restart(["--public-url", server.url.replace("127.0.0.1", "localhost")]);
  const host = await terminal(t, server.url);
  const link = await host.link();
  assert.match(link, /localhost/);
  await host.stop("SIGKILL");
  const folder = join(dataFolders.get(t), "terminal");
  const used = async () => (await stat(join(folder, (await readdir(folder))[0]))).mtimeMs;
  const before = await used();
  await (await terminal(t, `${other.url}${new URL(link).hash}`)).printed(/no such room/);
  assert.equal(await used(), before);
  await (await terminal(t, link)).printed(/You are the first player/);
});

test("a terminal that cannot store its seat says so, and plays", async (t) => {
  const server = await new Server().listen(t);
  dataFolders.set(t, join(await temporaryFolder(t), "file"));
  await writeFile(dataFolders.get(t), "");
  await (await terminal(t, server.url)).printed(/Your seat could not be stored[^]*Invite link/);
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
