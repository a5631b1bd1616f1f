import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { openStore } from "../../src/open-store.ts";
import { startLoopback } from "../../src/sandbox/loopback.ts";
import { openApiChecker } from "../support/openapi.ts";
import { tempFolder, writeEmptyDatabase } from "../support/shortcuts.ts";

const BIN = fileURLToPath(new URL("../../bin/negyvenes.js", import.meta.url));

/** The real program as a child process, with these settings and no others. */
export function launch(args, { folder, env, stdout = "pipe" }) {
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR, ...env },
    stdio: ["ignore", stdout, "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name]?.setEncoding("utf8").on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  return {
    pid: child.pid,
    output,
    ended,
    /** Gives the pattern's match in what the program prints. */
    prints: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => pattern.test(output.stdout) && resolve(pattern.exec(output.stdout));
        child.stdout.on("data", look);
        void ended.then(() => reject(new Error(`ended without printing ${pattern}: ${output.stderr}`)));
        look();
      }),
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}

/** Settings that point the program at a loopback Discord and at the database `path`. */
export function programFor(discord, path, folder = tempFolder()) {
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_PATH: path };
  const run = (args, changes = {}, stdout = "pipe") => launch(args, { folder, env: { ...env, ...changes }, stdout });
  return {
    folder,
    run,
    async start(changes) {
      const bot = run(["start"], changes);
      await bot.prints(/Logged in/);
      return bot;
    },
  };
}

/** A loopback Discord with one English server, and the program ready to be started against it. */
export async function host(options = {}) {
  const folder = tempFolder();
  const path = join(folder, "negyvenes.db");
  const discord = await startLoopback({ onRequest: openApiChecker(), deadlineMs: 30_000, ...options });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.malformed).toEqual([]);
  });
  // The real program picks its own seeds, so a failure prints those.
  onTestFinished(({ task }) => {
    if (task.result?.state !== "fail") return;
    console.error(inStore(path, ({ sqlite }) => sqlite.prepare("select number, seed, setup from tables").all()));
  });
  const guild = discord.addGuild("Lanawin");
  writeEmptyDatabase(path);
  const store = openStore(path);
  store.people.saveGuild({ id: guild.id, language: "en", refereeRoleId: null, pace: "live" });
  store.close();
  return { ...programFor(discord, path, folder), path, discord, guild };
}

export function inStore(path, read) {
  const store = openStore(path);
  try {
    return read(store);
  } finally {
    store.close();
  }
}

export function expectOneLine({ status, stderr }, pattern) {
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(pattern)]);
  expect(status).toBe(1);
}
