import { sql } from "drizzle-orm";
import type { TableStore } from "../../tables/store.ts";
import * as rows from "./declared-rows.ts";
import { eraseRows } from "./erase-person.ts";
import { deleteServer } from "./erase-server.ts";
import { type Mark, type MarkKey, readMark } from "./marks.ts";
import { possibleNamesIn } from "./names.ts";
import { releaseFromPlay } from "./obstacles.ts";

export const dateOf = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;

function userIdsIn(store: TableStore, texts: readonly string[]): Set<string> {
  const stored = rows.userTables(store).map((table) => sql`select ${table.userId} from ${table}`);
  const ids = rows.unionOf(store, [...rows.selectUserIds(store), ...stored]);
  return new Set([...ids, ...texts.flatMap((text) => text.match(/\d+/g) ?? [])]);
}

const erasedAgain = (what: string, { at }: Mark): string => `Erased again: ${what}, as on ${dateOf(at)}.`;

const leftBehind = (store: TableStore, id: string): string[] =>
  rows.undeclaredTablesWith(store, id).map((table) => `${id} is back in ${table}, a table that no feature declares.`);

function eraseServerAgain(store: TableStore, key: MarkKey, mark: Mark): string[] {
  const guildId = rows.allServers(store).find((id) => key.isServerOf(mark, id));
  if (guildId === undefined) return [];
  deleteServer(store, guildId);
  return [erasedAgain(`server ${guildId}`, mark), ...leftBehind(store, guildId)];
}

function erasePersonAgain(store: TableStore, key: MarkKey, mark: Mark, number: number): string[] {
  const texts = rows.allFreeTexts(store);
  const userId = [...userIdsIn(store, texts)].find((id) => key.isUserOf(mark, id));
  if (userId === undefined) return [];
  const theirs = rows.serversOf(store, userId);
  const guildIds = theirs.filter((id) => mark.server === null || key.isServerOf(mark, id));
  const staysOn = theirs.filter((id) => !guildIds.includes(id));
  if (guildIds.length === 0 && staysOn.length > 0) return [];
  const report = guildIds.map((guildId) =>
    [erasedAgain(`user ${userId} on server ${guildId}`, mark), ...releaseFromPlay(store, { userId, guildId })].join(
      " ",
    ),
  );
  if (guildIds.length === 0) report.push(erasedAgain(`the settings of user ${userId}`, mark));
  const alsoCalled = key.namesOf(mark, userId, (length) => possibleNamesIn(texts, length));
  eraseRows(store, { userId, guildIds, staysOn, number }, { alsoCalled, isHost: mark.isHost });
  return [...report, ...leftBehind(store, userId)];
}

/**
 * Repeats in a restored backup the erasures that it has not had, oldest first. Each is stored even if the backup knows
 * nobody by it: whoever comes back later must not be erased by the next restore. Gives the lines for the host, and
 * the times of the erasures that the key does not fit.
 */
export function eraseAgain(store: TableStore, lines: readonly string[], key: MarkKey | undefined) {
  const done = new Set(store.erasures.marks());
  const due = [...new Set(lines)].flatMap((line) => {
    const mark = done.has(line) ? undefined : readMark(line);
    return mark ? { line, mark } : [];
  });
  const [report, unreadable]: [string[], number[]] = [[], []];
  store.transaction(() => {
    for (const { line, mark } of due.toSorted((a, b) => a.mark.at - b.mark.at)) {
      const number = store.erasures.add(mark.at);
      store.erasures.setMark(number, line);
      if (!key?.fits(mark)) unreadable.push(mark.at);
      else if (mark.user === null) report.push(...eraseServerAgain(store, key, mark));
      else report.push(...erasePersonAgain(store, key, mark, number));
    }
  });
  return { report, unreadable };
}
