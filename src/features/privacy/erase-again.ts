import type { TableStore } from "../../tables/store.ts";
import { eraseRows } from "./erase-person.ts";
import { deleteServer } from "./erase-server.ts";
import { allServers, listOf, OWN_TABLES, PRESENCES, serversOf, writtenTexts } from "./holdings.ts";
import type { Mark, MarkKey } from "./marks.ts";
import { readMark } from "./marks.ts";
import { possibleNamesIn } from "./names.ts";
import type { Released } from "./release.ts";
import { releaseFromPlay } from "./release.ts";

export interface ErasedAgain {
  at: number;
  /** Null for a whole server. */
  userId: string | null;
  servers: { guildId: string; released?: Released }[];
}

function userIdsIn(store: TableStore, texts: readonly string[]): Set<string> {
  const stored = [`select user from (${PRESENCES})`, ...OWN_TABLES.map((table) => `select user_id from ${table}`)];
  return new Set([...listOf(store, stored.join(" union ")), ...texts.flatMap((text) => text.match(/\d+/g) ?? [])]);
}

function eraseServerAgain(store: TableStore, key: MarkKey, mark: Mark): ErasedAgain | undefined {
  const guildId = allServers(store).find((id) => key.isServerOf(mark, id));
  if (guildId === undefined) return undefined;
  deleteServer(store, guildId);
  return { at: mark.at, userId: null, servers: [{ guildId }] };
}

function erasePersonAgain(store: TableStore, key: MarkKey, mark: Mark, number: number): ErasedAgain | undefined {
  const texts = writtenTexts(store);
  const userId = [...userIdsIn(store, texts)].find((id) => key.isUserOf(mark, id));
  if (userId === undefined) return undefined;
  const theirs = serversOf(store, userId);
  const guildIds = theirs.filter((id) => mark.server === null || key.isServerOf(mark, id));
  const staysOn = theirs.filter((id) => !guildIds.includes(id));
  if (guildIds.length === 0 && staysOn.length > 0) return undefined;
  const servers = guildIds.map((guildId) => ({ guildId, released: releaseFromPlay(store, { userId, guildId }) }));
  const alsoCalled = key.namesOf(mark, userId, (length) => possibleNamesIn(texts, length));
  eraseRows(store, { userId, guildIds, staysOn, number }, { alsoCalled, isHost: mark.isHost });
  return { at: mark.at, userId, servers };
}

/**
 * Repeats in a restored backup the erasures that it has not had, oldest first. Each is stored even if the backup knows
 * nobody by it: whoever comes back later must not be erased by the next restore. Gives those that found something, and
 * the times of those that the key does not fit.
 */
export function eraseAgain(
  store: TableStore,
  lines: readonly string[],
  key: MarkKey | undefined,
): { erased: ErasedAgain[]; unreadable: number[] } {
  const done = new Set(store.erasures.marks());
  const due = [...new Set(lines)].flatMap((line) => {
    const mark = done.has(line) ? undefined : readMark(line);
    return mark ? { line, mark } : [];
  });
  const [erased, unreadable]: [ErasedAgain[], number[]] = [[], []];
  store.transaction(() => {
    for (const { line, mark } of due.toSorted((a, b) => a.mark.at - b.mark.at)) {
      const number = store.erasures.add(mark.at);
      store.erasures.setMark(number, line);
      if (!key?.fits(mark)) {
        unreadable.push(mark.at);
        continue;
      }
      const found =
        mark.user === null ? eraseServerAgain(store, key, mark) : erasePersonAgain(store, key, mark, number);
      if (found) erased.push(found);
    }
  });
  return { erased, unreadable };
}
