import { unixSeconds } from "../../lib/text/amounts.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Asker, Rivalry } from "../../tables/hooks.ts";
import { DAY } from "../../tables/pace.ts";
import { peopleAt } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { fullName, NO_ACCOUNT } from "./characters.ts";
import { rivalriesOn } from "./referee-rights.ts";
import type { Character, Look } from "./schema.ts";

// A referee who has seen someone's cards has an edge over them. So each look is logged, keeps the referee out of
// whatever that person is waiting to play, and is told for a week to whoever would play the referee.

const TOLD_FOR_MS = 7 * DAY;
const MAX_NAMED = 8;

export const tableKey = ({ id }: Pick<Table, "id">): string => `table:${id}`;

interface LookAtSecrets {
  action: "collection" | "copy" | "export" | "import" | "audit" | "log";
  /** The user ids of those whose secrets are shown. */
  of: readonly string[] | "everyone";
  /** Of the character or the copy, for the referees' log. */
  name?: string;
  tableId?: number;
  isRefusal?: boolean;
}

type Looker = Pick<Asker, "guildId" | "userId">;

/** The official lobbies and the other contests of a server, with who is in each. */
function contestsOn(store: TableStore, guildId: string): Pick<Rivalry, "key" | "userIds" | "isOpen">[] {
  const lobbies = store.tables
    .liveOnServer(guildId)
    .filter((table) => table.status === "lobby" && table.policy.hasStakes)
    .map((table) => ({ key: tableKey(table), userIds: peopleAt(store, table), isOpen: true }));
  return [...lobbies, ...rivalriesOn(store, guildId)];
}

/** Those whom a referee could still join in an official lobby or a sign-up. */
export const waitingOn = (store: TableStore, guildId: string): Set<string> =>
  new Set(contestsOn(store, guildId).flatMap(({ isOpen, userIds }) => (isOpen ? userIds : [])));

/** For a look that is in the referees' log already. */
export function rememberLook(store: TableStore, { guildId, userId: refereeId }: Looker, of: LookAtSecrets["of"]): void {
  const contests = contestsOn(store, guildId);
  const others = of === "everyone" ? [null] : [...new Set(of)].filter((id) => id !== refereeId && id !== NO_ACCOUNT);
  for (const userId of others) {
    const bars = contests.filter(({ userIds }) => userIds.some((id) => id !== refereeId && id === (userId ?? id)));
    store.looks.add({ guildId, refereeId, userId, bars: bars.map(({ key }) => key), at: store.now() });
  }
}

/** Call it before the secret is sent. It is a note and no change: if the answer is lost, the look may be repeated. */
export function logLook(store: TableStore, looker: Looker, look: LookAtSecrets): void {
  const { action, of, name, tableId, isRefusal } = look;
  const { guildId, userId: refereeId } = looker;
  const facts = [phrase(`registry.logged.look.${isRefusal ? "refused" : action}`, { name })];
  store.unflushed(() => {
    store.log.addIntervention({ guildId, refereeId, action, tableId, facts, reason: "", at: store.now() });
    rememberLook(store, looker, of);
  });
}

/**
 * Runs, as one transaction, an order whose answer tells what these characters have. One that goes through logs itself.
 * A refusal tells as much, so it is logged once the transaction is undone. Check the referee's right first.
 */
export function lookingAt<Result>(
  store: TableStore,
  looker: Looker,
  characters: readonly Character[],
  order: () => Result,
): Result {
  const others = characters.filter(({ userId }) => userId !== looker.userId);
  const of = others.map(({ userId }) => userId);
  try {
    return store.transaction(() => {
      rememberLook(store, looker, of);
      return order();
    });
  } catch (error) {
    const name = [...others.slice(0, MAX_NAMED).map(fullName), ...(others.length > MAX_NAMED ? ["…"] : [])].join(", ");
    if (error instanceof Refusal && name) logLook(store, looker, { action: "collection", of, name, isRefusal: true });
    throw error;
  }
}

export type RecentLook = Pick<Look, "refereeId" | "userId" | "at">;

/** Who among these people has lately looked at whose secrets, each pair once. */
export function recentLooksAmong(store: TableStore, guildId: string, userIds: readonly string[]): RecentLook[] {
  const among = store.looks
    .since(guildId, store.now() - TOLD_FOR_MS)
    .filter(({ refereeId, userId }) => userIds.includes(refereeId) && (userId === null || userIds.includes(userId)));
  return [...new Map(among.map((look) => [`${look.refereeId} ${look.userId}`, look])).values()];
}

export const lookWarning = ({ refereeId, userId, at }: RecentLook): Phrase =>
  phrase(`registry.look.${userId === null ? "atEveryone" : "atOne"}`, {
    refereeId,
    userId: userId ?? undefined,
    at: unixSeconds(at),
  });

export const isLookAt = ({ refereeId, userId }: RecentLook, personId: string): boolean =>
  personId !== refereeId && personId === (userId ?? personId);
