import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startLoopback, textOf } from "../../src/sandbox/loopback.ts";
import { boardsIn, drawButton, lastDm } from "../faults/support.ts";
import { expectOneLine, host, inStore } from "./program.ts";

async function dealt(h) {
  const channel = h.guild.addChannel("asztal");
  const [anna, bela] = ["Anna", "Béla"].map((name) => h.guild.addMember(name));
  await anna.command(channel, "game new");
  await bela.command(channel, "game join");
  await anna.command(channel, "game start");
  const asks = (person) => h.discord.until(() => boardsIn(channel).find(({ pings }) => pings.includes(person.id)));
  const board = await asks(anna);
  await expect.poll(() => inStore(h.path, (store) => store.outbox.lanes()), { timeout: 30_000 }).toEqual([]);
  return { channel, anna, bela, board, asks };
}

test("a refused token is one clear line, without the token", async () => {
  const h = await host();
  const result = await h.run(["start"], { DISCORD_TOKEN: "not.the.token" }).ended;
  expectOneLine(result, /^Discord refused the token/);
  expect(result.stdout + result.stderr).not.toContain("not.the.token");
  expect(h.discord.stats.invalidRequests).toBe(1);
});

test("a Discord that fails at login is one clear line", async () => {
  const h = await host();
  h.discord.faults.add({ answer: 503, times: Infinity });
  expectOneLine(await h.run(["start"]).ended, /^Could not connect to Discord at http.*Unavailable/);
});

test("settings that are not valid are named in one line", async () => {
  const h = await host();
  const result = await h.run(["start"], { SANDBOX_PORT: "many", LOG_LEVEL: "loud", DISCORD_TOKEN: "top secret" }).ended;
  expectOneLine(result, /DISCORD_TOKEN is not valid.*SANDBOX_PORT is not valid.*LOG_LEVEL is not valid/);
  expect(result.stderr).not.toContain("secret");
});

test("a database from a newer version is refused, and left as it is", async () => {
  const h = await host();
  inStore(h.path, ({ sqlite }) => sqlite.exec("insert into __drizzle_migrations (hash, created_at) values ('', 9e12)"));
  const before = readFileSync(h.path);
  expectOneLine(await h.run(["start"]).ended, /made by a newer version/);
  expect(readFileSync(h.path).equals(before)).toBe(true);
  expect(h.discord.stats.logins).toBe(0);
});

test("a file that is no database, or a place where none can be, is refused", async () => {
  const h = await host();
  const notes = join(h.folder, "notes.txt");
  writeFileSync(notes, "These are not the cards you are looking for.\n".repeat(20));
  expectOneLine(await h.run(["start"], { DATABASE_PATH: notes }).ended, /^Cannot open .*notes.txt: file is not a data/);
  expectOneLine(await h.run(["start"], { DATABASE_PATH: join(notes, "a.db") }).ended, /^Cannot open the database/);
});

test("a database that cannot be written is refused", async () => {
  const h = await host();
  // File modes do not bind root. SQLite opens a file read-only if the write version in its header is above 2.
  writeFileSync(h.path, readFileSync(h.path).fill(3, 18, 19));
  expectOneLine(await h.run(["start"]).ended, /^Cannot open the database .*readonly/);
});

test("a second bot on the same database is refused, under another name too", async () => {
  const h = await host();
  await h.start();
  const link = join(h.folder, "link.db");
  symlinkSync(h.path, link);
  expectOneLine(await h.run(["start"]).ended, /^Another negyvenes bot is already running/);
  expectOneLine(await h.run(["start"], { DATABASE_PATH: link }).ended, /^Another negyvenes bot/);
  expect(h.discord.stats.logins).toBe(1);
});

test("SIGTERM in the middle of a move finishes that move's messages", async () => {
  const h = await host();
  const bot = await h.start();
  const { channel, anna, bela, board } = await dealt(h);
  const dms = anna.sees(anna.dm).length;
  h.discord.faults.add({ path: `/channels/${anna.dm.id}/`, answer: 429, retryAfter: 1 });
  await anna.press(board, drawButton(board));
  expect(await bot.stop()).toMatchObject({ status: 0, stderr: "" });

  expect(channel.history.at(-1).pings).toEqual([bela.id]);
  expect(anna.sees(anna.dm)).toHaveLength(dms);
  expect(anna.sees(anna.dm).at(-1).content).toMatch(/Total \d+\*\*: [^,]+, [^,]+, [^,]+$/);
  expect(existsSync(`${h.path}-wal`)).toBe(false);
  expect(inStore(h.path, (store) => store.outbox.lanes())).toEqual([]);
});

test("SIGTERM ends a bot that Discord keeps waiting, and the next start delivers the rest", async () => {
  const h = await host();
  const bot = await h.start();
  const { anna, board } = await dealt(h);
  const before = lastDm(anna);
  h.discord.faults.add({ path: `/channels/${anna.dm.id}/`, answer: "hang" });
  await anna.press(board, drawButton(board));
  h.discord.dropGateway({ resumable: false });
  expect((await bot.stop()).status).toBe(0);
  expect(lastDm(anna)).toBe(before);
  await h.start();
  await h.discord.until(() => lastDm(anna) !== before);
});

test("SIGTERM ends a bot whose login hangs", async () => {
  const h = await host();
  const fault = h.discord.faults.add({ answer: "hang", times: Infinity });
  const bot = h.run(["start"]);
  await h.discord.until(() => fault.hits > 0);
  expect(await bot.stop()).toMatchObject({ status: 0, stderr: "" });
});

test("a token that is reset while the bot runs ends it with one clear line", async () => {
  const h = await host();
  const bot = await h.start();
  h.discord.world.settings.token = "a.new.one";
  h.discord.dropGateway();
  expectOneLine(await bot.ended, /^Discord refused the token/);
});

test("the bot outlasts a Discord that is gone altogether", async () => {
  const h = await host();
  const bot = await h.start();
  await h.discord.close();
  await sleep(2000);
  const discord = await startLoopback({ port: Number(new URL(h.discord.apiUrl).port), token: h.discord.token });
  onTestFinished(() => discord.close());
  await discord.until(() => discord.botConnected, 60_000);
  expect(await bot.stop()).toMatchObject({ status: 0, stderr: "" });
});

const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;

test.runIf(hasPrlimit)("when no file can grow, not even the log, a move is refused and the bot lives", async () => {
  const h = await host();
  const logPath = join(h.folder, "log");
  const log = openSync(logPath, "w");
  const bot = h.run(["start"], {}, log);
  closeSync(log);
  await h.discord.until(() => h.discord.commands.size > 0, 60_000);
  const { anna, bela, board, asks } = await dealt(h);
  const limitFiles = (bytes) => spawnSync("prlimit", [`--pid=${bot.pid}`, `--fsize=${bytes}:`]);

  limitFiles(1);
  const logged = statSync(logPath).size;
  for (let press = 0; press < 3; press += 1)
    expect(textOf((await anna.press(board, drawButton(board))).message)).toContain("nothing has changed");
  expect(statSync(logPath).size).toBe(logged);

  limitFiles("unlimited");
  await anna.press(board, drawButton(board));
  await asks(bela);
  expect((await bot.stop()).status).toBe(0);
  expect((await h.run(["doctor"]).ended).status).toBe(0);
});
