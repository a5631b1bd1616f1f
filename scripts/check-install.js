// Installs the package outside the checkout, from `npm pack` and from a local git URL, and plays the sandbox from each.
// Usage: npm run check:install [-- tarball | git]
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const PATIENCE_MS = 90_000;
const PNG_SIGNATURE = "89504e470d0a1a0a";

// Neither the bot's settings nor those that `npm run` adds may reach the installed copy.
const OWN_SETTINGS = /^(DISCORD_|DATABASE_PATH$|LOG_LEVEL$|npm_(package|lifecycle)_|npm_config_(local_)?prefix$)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name)));

const run = (program, args, cwd) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** What to give `npm install`. The tarball holds the working tree; the git URL gives the last commit. */
const SOURCES = {
  tarball(folder) {
    const [{ filename }] = JSON.parse(run("npm", ["pack", "--json", "--pack-destination", folder], CHECKOUT));
    return join(folder, filename);
  },
  git: () => `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, "")}`,
};

/** Every entry with its size and time. A folder's time also gives away a file that was made and removed again. */
function snapshot(folder) {
  return new Set(
    readdirSync(folder, { recursive: true }).map((path) => {
      const { size, mtimeMs } = lstatSync(join(folder, path));
      return `${path} (${size} bytes, ${mtimeMs})`;
    }),
  );
}

async function firstLine(input, read, what) {
  for await (const line of createInterface({ input })) {
    const found = read(line);
    if (found) return found;
  }
  throw new Error(`never got ${what}`);
}

/** The first thing that `read` finds in the views that the page is sent. */
async function watch(pageUrl, read, what) {
  const response = await fetch(new URL("/events?locale=hu", pageUrl));
  const stream = Readable.fromWeb(response.body);
  const found = await firstLine(stream, (line) => line.startsWith("data: ") && read(JSON.parse(line.slice(6))), what);
  stream.on("error", () => {}).destroy();
  return found;
}

async function checkPage(pageUrl) {
  const page = await (await fetch(pageUrl)).text();
  const assets = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  assert(
    assets.some((path) => path.endsWith(".js")),
    "the page names no script",
  );
  for (const path of assets) assert((await fetch(new URL(path, pageUrl))).ok, `the page's ${path} is not served`);
}

async function sendCommand(pageUrl, path, values) {
  const { me, channels } = await watch(pageUrl, (view) => view.commands.length > 0 && view, "the bot's commands");
  const channelId = channels.find(({ kind }) => kind === "channel").id;
  const action = { kind: "command", channelId, path, values };
  const response = await fetch(new URL("/act", pageUrl), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ personId: me.id, locale: "hu", action }),
  });
  assert.deepEqual(await response.json(), { kind: "done" });
}

const messagesIn = (view) => view.channels.flatMap(({ messages }) => messages);

/** A sent record is checked in a worker thread, which loads the source by itself. */
async function checkWorker(pageUrl) {
  await sendCommand(pageUrl, "audit", { file: { name: "a.txt", base64: btoa("Anna: passz") } });
  await watch(pageUrl, (view) => JSON.stringify(messagesIn(view)).includes("OLVASHATATLAN"), "a record's verdict");
}

async function checkPicture(pageUrl) {
  await sendCommand(pageUrl, "card", { name: "Halál" });
  const pictureIn = (view) =>
    messagesIn(view)
      .flatMap(({ embeds }) => embeds)
      .find(({ image }) => image)?.image.url;
  const picture = await fetch(new URL(await watch(pageUrl, pictureIn, "a picture"), pageUrl));
  assert.equal(Buffer.from(await picture.arrayBuffer()).toString("hex", 0, 8), PNG_SIGNATURE, "the picture is no PNG");
}

async function checkGame(pageUrl) {
  const shows = (text) => watch(pageUrl, (view) => JSON.stringify(messagesIn(view)).includes(text), text);
  await sendCommand(pageUrl, "game new", { computer: "true" });
  await shows("Húzás");
  for (const path of ["draw", "draw", "game resign"]) await sendCommand(pageUrl, path, {});
  await shows("TISZTA");
}

async function checkSandbox(program, cwd) {
  const options = { cwd, env: { ...env, SANDBOX_PORT: "0" }, stdio: ["ignore", "pipe", "inherit"] };
  // A bot that is killed closes its streams, which ends any wait for it.
  const bot = spawn(program, ["start"], { ...options, timeout: PATIENCE_MS, killSignal: "SIGKILL" });
  const exited = once(bot, "exit");
  try {
    const pageUrl = await firstLine(bot.stdout, (line) => /^Play at (\S+)/.exec(line)?.[1], "the page's address");
    bot.stdout.resume();
    await checkPage(pageUrl);
    await checkPicture(pageUrl);
    await checkWorker(pageUrl);
    await checkGame(pageUrl);
  } finally {
    bot.kill();
    await exited;
  }
  assert.equal(bot.exitCode, 0, "the bot did not stop cleanly");
  assert(existsSync(join(cwd, "data", "sandbox.db")), "the database is not in the working folder");
}

async function check(source) {
  const folder = mkdtempSync(join(tmpdir(), "negyvenes-install-"));
  const [prefix, empty] = [join(folder, "prefix"), join(folder, "empty")];
  try {
    console.log(`${source}: installing. SQLite may have to be compiled, which takes about two minutes.`);
    run("npm", ["install", "--global", "--prefix", prefix, SOURCES[source](folder)], folder);
    const before = snapshot(prefix);
    const program = join(prefix, "bin", "negyvenes");
    mkdirSync(empty);
    await checkSandbox(program, empty);
    const library = /^ok +sqlite +(.*)/m.exec(run(program, ["doctor"], empty))?.[1];
    assert(library, "this Node did not get the version of better-sqlite3 that suits it");
    console.log(`${source}: ${library}`);
    run(program, ["simulate", "negyvenes", "--games", "1", "--out", "."], empty);
    run(program, ["audit", "--html", "audit.html", "negyvenes-1.txt"], empty);
    const checkerHash = (command, ...args) =>
      /SHA-256: (\w+)/.exec(run(command, [...args, "checker", "a.html"], empty))[1];
    assert.equal(
      checkerHash(program),
      checkerHash(process.execPath, join(CHECKOUT, "bin/negyvenes.js")),
      "the checker's page differs from the checkout's",
    );

    const after = snapshot(prefix);
    const changed = [...before, ...after].filter((entry) => !(before.has(entry) && after.has(entry)));
    assert.deepEqual(changed, [], "running the program changed the installed package");
    console.log(`${source}: the page answers, a picture is painted, a game audits, and the package is untouched.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((source) => !Object.hasOwn(SOURCES, source));
if (unknown) {
  console.error(`There is no way of installing called "${unknown}". Choose ${Object.keys(SOURCES).join(" or ")}.`);
  process.exit(2);
}
for (const source of asked.length > 0 ? asked : Object.keys(SOURCES)) await check(source);
