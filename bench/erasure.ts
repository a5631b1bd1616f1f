import { closeSync, copyFileSync, existsSync, fsyncSync, openSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startApp } from "../src/app.ts";
import type { App } from "../src/discord/context.ts";
import { createLog } from "../src/lib/log.ts";
import { openStore } from "../src/open-store.ts";
import { controlsOf, type Person, startLoopback, textOf } from "../src/sandbox/loopback.ts";
import { checkWritable } from "../src/store/database.ts";
import { untimed } from "./background.ts";
import { progress, rounded, timed } from "./measure.ts";
import { storeWithHistory } from "./storage.ts";

const GAMES = 50_000;
const PEOPLE = 150;
const ERASURES = 3;
const PATIENCE_MS = 120_000;
const PROBE_EVERY_MS = 20;
const FIRST_ID = 300_000_000_000_000_000n;

const idOf = (person: number): string => String(FIRST_ID + BigInt(person));
const nameOf = (person: number): string => `Játékos${1000 + person}`;

/** The games are shared out among one community, with a line of talk each, as a release with no `secure_delete` would. */
function makeHistory(path: string): void {
  progress("Storing 50,000 finished games…");
  const store = storeWithHistory(path, GAMES);
  const person = `((table_id + seat * (1 + table_id / ${PEOPLE} % ${PEOPLE - 1})) % ${PEOPLE})`;
  const [id, name] = [`cast(${FIRST_ID} + ${person} as text)`, `'Játékos' || (1000 + ${person})`];
  const guard = store.sqlite.prepare("select sql from sqlite_master where name = 'rolls_no_update'").pluck().get();
  store.sqlite.pragma("secure_delete = OFF");
  store.sqlite.exec(`begin;
    drop trigger rolls_no_update;
    update rolls set user_id = ${id}, character = ${name} where user_id is not null;
    ${guard};
    update seats set user_id = ${id}, name = ${name};
    update tables set first_user_id = (select user_id from seats where table_id = id and seat = 0);
    insert into talk (table_id, after_move, seat, text)
      select table_id, 1, 0, 'Ezt jól megcsináltad, ' || name || ', de a következő az enyém!' from seats where seat = 1;
    commit`);
  store.close();
}

/** Adds up the time in which a move could not be stored until `work` is done: the writePause, and waits for the lock. */
async function timeStopped({ writePause, store }: App, work: Promise<unknown>): Promise<number> {
  let [total, isDone] = [0, false];
  const done = work.finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const start = performance.now();
    await sleep(PROBE_EVERY_MS);
    if (writePause.isOn) {
      await writePause.end();
      total += performance.now() - start;
    }
    total += timed(() => store.unflushed(() => checkWritable(store.sqlite)));
  }
  await done;
  return total;
}

/** `kept` is where the database is kept from one run to the next. */
export async function benchErasure(folder: string, kept = join(folder, "erasure-history.db")) {
  if (!existsSync(kept)) await untimed(() => makeHistory(kept));
  const path = join(folder, "erasure.db");
  copyFileSync(kept, path);
  // Or the erasure's flush would wait for the whole copy.
  const copy = openSync(path, "r+");
  fsyncSync(copy);
  closeSync(copy);
  const store = openStore(path);
  const discord = await startLoopback({ keepHistory: true });
  const guild = discord.addGuild("Aréna");
  const channel = guild.addChannel("asztal");
  store.people.saveGuild({ ...store.people.guild(guild.id), language: "en" });
  const bot = await startApp({
    token: discord.token,
    apiUrl: discord.apiUrl,
    store,
    log: createLog("warn", process.stderr),
  });

  const erase = async (person: Person): Promise<void> => {
    const isFinal = ({ loading, content }) => !loading && content !== "⏳";
    const lastWord = (answer) => discord.until(() => answer.messages().find(isFinal), PATIENCE_MS);
    const preview = await lastWord(await person.command(channel, "privacy erase"));
    const text = textOf(await lastWord(await person.press(preview, controlsOf(preview)[0].custom_id)));
    if (!/^Your data is erased[^\n]*$/.test(text)) throw new Error(`/privacy erase answered: ${text}`);
  };
  const people = Array.from({ length: ERASURES }, (_, person) => guild.addMember(nameOf(person), { id: idOf(person) }));
  const stops: number[] = [];
  try {
    for (const person of people) stops.push(await timeStopped(bot.app, erase(person)));
    await bot.idle();
    const files = [path, `${path}-wal`].map((file) => readFileSync(file));
    const traces = people
      .flatMap(({ id, name }) => [id, name])
      .filter((text) => files.some((file) => file.includes(text)));
    return {
      erasureStopMs: rounded(Math.max(...stops)),
      erasureStopsMs: stops.map(rounded),
      erasureTracesLeft: traces.length,
      erasureDatabaseMb: Math.round(statSync(path).size / 2 ** 20),
    };
  } finally {
    await bot.stop();
    await discord.close();
    store.close();
  }
}
