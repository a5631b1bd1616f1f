import { existsSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { REST, RequestMethod, Routes } from "discord.js";
import { and, eq, or, sql } from "drizzle-orm";
import * as z from "zod";
import { connectionFailure } from "../discord/rest/login.ts";
import { isLongWait, send } from "../discord/rest/send.ts";
import { ErasureList } from "../features/privacy/erasure-list.ts";
import { readMark } from "../features/privacy/marks.ts";
import { checkBooks } from "../features/registry/books.ts";
import { StartupError } from "../lib/startup-error.ts";
import { openStore } from "../open-store.ts";
import { checkWritable, isSound, migrationCounts } from "../store/database.ts";
import { diskRoomAt, MEGABYTE } from "../store/disk.ts";
import { exposedFilesOf } from "../store/private-files.ts";
import { nodeTakesNewerSqlite, sqliteLibrary } from "../store/sqlite.ts";
import { auditTable } from "../tables/audit.ts";
import { type Table, tables } from "../tables/schema.ts";
import { replayedState, sameData, stateOf } from "../tables/state.ts";
import type { TableStore } from "../tables/store.ts";
import { explainingFiles, withExistingDatabase } from "./files.ts";
import { readSettings, type Settings } from "./settings.ts";

const TOKEN_PATIENCE_MS = 15_000;

const OVERDUE_MS = 10 * 60 * 1000;

type Finding = [status: "ok" | "note" | "FAIL", text: string];

const failuresOr = (failures: string[], allWell: string): Finding[] =>
  failures.length > 0 ? failures.map((text) => ["FAIL", text]) : [["ok", allWell]];

/** Asks who the bot is. That is no login, so it does not count towards Discord's 1,000 a day. */
async function token({ DISCORD_TOKEN: token, DISCORD_API_URL: api }: Settings): Promise<Finding[]> {
  if (!token) return [["note", "DISCORD_TOKEN is not set, so `negyvenes start` runs the sandbox."]];
  const rest = new REST({ ...(api ? { api } : {}), rejectOnRateLimit: isLongWait }).setToken(token);
  try {
    const bot = await send(rest, { method: RequestMethod.Get, fullRoute: Routes.user() }, TOKEN_PATIENCE_MS);
    return [["ok", `Discord knows it as ${z.object({ username: z.string() }).parse(bot).username}.`]];
  } catch (error) {
    throw connectionFailure(error, rest.options.api);
  }
}

/** npm leaves an optional dependency out without a word if it cannot install it. */
function library(): Finding[] {
  const loaded = `better-sqlite3 ${sqliteLibrary} on Node ${process.versions.node}.`;
  if (sqliteLibrary === 13 || !nodeTakesNewerSqlite) return [["ok", loaded]];
  return [["note", `${loaded} Version 13 is safer on this Node: install Python, and run \`npm ci\` again.`]];
}

function file(sqlite: Sqlite.Database): Finding[] {
  const { applied, known } = migrationCounts(sqlite);
  if (!isSound(sqlite)) return [["FAIL", `${sqlite.name} is damaged. Restore a backup.`]];
  const orphans = sqlite.prepare("pragma foreign_key_check").all().length;
  if (orphans > 0) return [["FAIL", `Rows that refer to missing ones: ${orphans}. Restore a backup.`]];
  checkWritable(sqlite);
  if (applied < known) return [["note", `${sqlite.name} is sound. The next start backs it up and migrates it.`]];
  return [["ok", `${sqlite.name} is sound, writable and up to date.`]];
}

function privacy(store: TableStore): Finding[] {
  const path = store.sqlite.name;
  const list = new ErasureList(path);
  const [key, marks] = [list.key(), new Set(store.erasures.marks())];
  const undone = list.lines().filter((line) => !marks.has(line) && readMark(line) !== undefined).length;
  const unreadable = [...marks].flatMap((line) => readMark(line) ?? []).filter((mark) => !key?.fits(mark)).length;
  const findings = exposedFilesOf(path).map((name): Finding => ["FAIL", `Other users have rights to ${name}.`]);
  if (undone > 0)
    findings.push([
      "FAIL",
      `Erasures in ${list.path} that this database has not had: ${undone}. Put an old copy back only with \`negyvenes restore\`.`,
    ]);
  if (unreadable > 0)
    findings.push([
      "note",
      `Erasures that a restore could not repeat: ${unreadable}. Their key is not in ${list.keyPath}.`,
    ]);
  return findings;
}

/** A backup and a migration need room for a copy of the database. */
function disk(path: string): Finding[] {
  const { freeBytes, copies } = diskRoomAt(path);
  const isEnough = copies >= 1;
  return [[isEnough ? "ok" : "FAIL", `${Math.round(freeBytes / MEGABYTE)} MB free${isEnough ? "" : ", too little"}.`]];
}

/**
 * Running games are replayed, and held to their stored state. A finished one was audited as it ended, and has its
 * verdict. A fault in a game by hand is its players', not the database's.
 */
function games(store: TableStore): Finding[] {
  const endedBadly = sql`${tables.status} = 'finished' and ${tables.verdict} is not 'clean'`;
  const found = store.db
    .select()
    .from(tables)
    .where(and(eq(tables.mode, "bot"), or(eq(tables.status, "running"), endedBadly)))
    .all();
  const isFaulty = (table: Table): boolean =>
    auditTable(store, table).faults.length > 0 || !sameData(stateOf(store, table), replayedState(store, table));
  const failures = found
    .filter((table) => table.status === "finished" || isFaulty(table))
    .map(({ number, guildId }) => `Table ${number} of server ${guildId} fails its audit.`);
  return failuresOr(failures, `Running: ${found.length}. None fails its audit.`);
}

function messages(store: TableStore): Finding[] {
  const overdue = store.outbox.lanes().filter((lane) => {
    const [oldest] = store.outbox.inLane(lane);
    return oldest && oldest.at < store.now() - OVERDUE_MS;
  });
  if (overdue.length === 0) return [["ok", "None is overdue."]];
  return [["note", `Channels and DMs that have waited for over ten minutes: ${overdue.length}.`]];
}

/** Prints a line a finding, and gives 1 if any is a failure. It changes no data, and the bot may be running. */
export async function doctor(): Promise<number> {
  let status = 0;
  const report = (subject: string, findings: Finding[]): boolean => {
    for (const [verdict, text] of findings) console.log(`${verdict.padEnd(4)}  ${subject.padEnd(8)}  ${text}`);
    if (findings.some(([verdict]) => verdict === "FAIL")) status = 1;
    return findings.every(([verdict]) => verdict === "ok");
  };
  const asFailure = (error: unknown): Finding[] => {
    if (!(error instanceof StartupError)) throw error;
    return [["FAIL", error.message]];
  };

  let settings: Settings;
  try {
    settings = readSettings();
  } catch (error) {
    report("settings", asFailure(error));
    return status;
  }
  report("settings", [["ok", "All are valid."]]);
  report("sqlite", library());
  report("token", await token(settings).catch(asFailure));

  const path = settings.DATABASE_PATH;
  const check = (subject: string, find: () => Finding[]): boolean => {
    try {
      return report(subject, explainingFiles(`Cannot use ${path}`, find));
    } catch (error) {
      return report(subject, asFailure(error));
    }
  };
  if (!existsSync(path)) {
    report("database", [["note", `There is none at ${path}. The first start with a token makes it.`]]);
    return status;
  }
  check("disk", () => disk(path));
  if (!check("database", () => withExistingDatabase(path, file))) return status;

  const store = openStore(path);
  // One snapshot, so that a move made meanwhile cannot look like a fault.
  store.sqlite.transaction(() => {
    check("games", () => games(store));
    check("books", () => failuresOr(checkBooks(store), "Gold, cards and stakes add up."));
    check("messages", () => messages(store));
    check("privacy", () => privacy(store));
  })();
  store.close();
  return status;
}
