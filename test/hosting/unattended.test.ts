import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { textOf } from "../../src/sandbox/loopback.ts";
import { expectOneLine, host } from "./program.ts";

const PATIENT = { timeout: 60_000, interval: 200 };
const health = async (h) => (await h.run(["doctor", "--running"]).ended).status;

test("doctor --running and the heartbeat hold only while the bot is alive and connected", async () => {
  const h = await host();
  const beats = [];
  const uptime = createServer((request, response) => response.end(String(beats.push(request.url)))).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void uptime.close());
  await once(uptime, "listening");
  expect(await health(h)).toBe(1);

  const bot = await h.start({ HEARTBEAT_URL: `http://127.0.0.1:${uptime.address().port}/ping/secret` });
  await expect.poll(() => beats, PATIENT).toEqual(["/ping/secret"]);
  expect(await health(h)).toBe(0);
  await expect
    .poll(() => existsSync(join(h.folder, "backups")) && readdirSync(join(h.folder, "backups")).join(), PATIENT)
    .toMatch(/^daily-[\d-]+\.db$/);

  h.discord.dropGateway({ hold: true });
  await expect.poll(() => health(h), PATIENT).toBe(1);
  h.discord.restoreGateway();
  await expect.poll(() => health(h), PATIENT).toBe(0);
  await bot.kill();
  expect(await health(h)).toBe(1);
  expect(bot.output.stdout).not.toContain("secret");
});

test("a bot whose database is gone does not start on an empty one, whose backups would push out the real ones", async () => {
  const h = await host();
  const folder = join(h.folder, "backups");
  rmSync(h.path);
  mkdirSync(folder);
  for (const date of ["2020-01-02", "2020-01-01"]) writeFileSync(join(folder, `daily-${date}.db`), "games");
  const bot = h.run(["start"]);
  await expect.poll(() => bot.output.stderr || !existsSync(join(folder, "daily-2020-01-02.db")), PATIENT).toBeTruthy();
  expect(readdirSync(folder)).toEqual(["daily-2020-01-01.db", "daily-2020-01-02.db"]);
  expectOneLine(await bot.ended, /no database.*negyvenes restore .*daily-2020-01-02\.db/);
  expect(existsSync(h.path)).toBe(false);
});

test("SIGHUP stops the bot cleanly, and so do several signals", async () => {
  const h = await host();
  for (const signals of [["SIGHUP"], ["SIGTERM", "SIGTERM", "SIGINT"]]) {
    const bot = await h.start();
    for (const signal of signals) bot.stop(signal);
    expect((await bot.ended).status).toBe(0);
    expect(existsSync(`${h.path}-wal`)).toBe(false);
  }
});

test("SIGTERM to npm start stops the bot too, cleanly", async () => {
  const h = await host();
  const bin = fileURLToPath(new URL("../../bin/negyvenes.js", import.meta.url));
  // The second command keeps any shell from handing its process over to the bot.
  writeFileSync(
    join(h.folder, "package.json"),
    JSON.stringify({ scripts: { start: `node "${bin}" start && echo over` } }),
  );
  const env = {
    PATH: process.env.PATH,
    DISCORD_TOKEN: h.discord.token,
    DISCORD_API_URL: h.discord.apiUrl,
    DATABASE_PATH: h.path,
  };
  const npm = spawn("npm", ["start", "--no-update-notifier"], {
    cwd: h.folder,
    env,
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
  });
  const closed = once(npm.stdout.resume(), "close");
  onTestFinished(() => npm.stdout.closed || process.kill(-npm.pid, "SIGKILL"));
  await expect.poll(() => health(h), PATIENT).toBe(0);
  npm.kill("SIGTERM");
  await closed;
  expect(existsSync(`${h.path}-wal`)).toBe(false);
});

test("a .env that cannot be used is named, and no sandbox starts in the bot's place", async () => {
  const h = await host();
  const start = () => h.run(["start"], { DISCORD_TOKEN: "" }).ended;
  writeFileSync(join(h.folder, ".env.txt"), "DISCORD_TOKEN=x");
  expectOneLine(await start(), /^Rename .*\.env\.txt to \.env/);
  mkdirSync(join(h.folder, ".env"));
  expectOneLine(await start(), /^Cannot read .*\.env: EISDIR/);
  rmdirSync(join(h.folder, ".env"));
  writeFileSync(join(h.folder, ".env"), Buffer.from("\ufeffDISCORD_TOKEN=x\r\n", "utf16le"));
  expectOneLine(await start(), /Save it with the encoding UTF-8/);
});

test("an empty variable hides nothing in .env, and a # that belongs to a value stays in it", async () => {
  const h = await host();
  const lines = [
    `\ufeffDISCORD_TOKEN=${h.discord.token} # the token`,
    "PRIVACY_CONTACT=ask in #help # a note",
    "DATABASE_PATH=club#2.db",
  ];
  writeFileSync(join(h.folder, ".env"), lines.join("\r\n"));
  await h.start({ DISCORD_TOKEN: "", DATABASE_PATH: " " });
  const answer = await h.guild.addMember("Anna").command(h.guild.addChannel("asztal"), "privacy show");
  expect(textOf(answer.message)).toMatch(/\*\* ask in #help$/);
  expect(existsSync(join(h.folder, "club#2.db"))).toBe(true);
});

test("an import in the wrong folder makes no database", async () => {
  const h = await host();
  writeFileSync(join(h.folder, "sheet.csv"), "character,gold\nÖdön,5\n");
  expectOneLine(
    await h.run(["registry", "import", "sheet.csv", "--guild", h.guild.id], { DATABASE_PATH: "" }).ended,
    /^There is no database at/,
  );
  expect(existsSync(join(h.folder, "data"))).toBe(false);
});
