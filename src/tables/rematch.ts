import { phrase, Refusal } from "../lib/text/phrase.ts";
import { isErased } from "../store/people-queries.ts";
import { acceptSeating } from "./consent.ts";
import { openRecordNotes } from "./disclosure.ts";
import type { TableOptions } from "./hooks.ts";
import { addComputer, checkSeatsFree, join, openTable, reseat } from "./lobby.ts";
import { hasWholeDm, mentionsOf, oweDm, postAfter } from "./notices.ts";
import { findSeat, type Person, seatOf } from "./person.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

const rematchesOf = (store: TableStore, old: Table): Table[] =>
  store.tables.liveOnServer(old.guildId).filter(({ rematchOf }) => rematchOf === old.id);

/** The rematch that a player sits at, or else the one that they could. */
export function rematchFor(store: TableStore, old: Table, userId: string): Table | undefined {
  const rematches = rematchesOf(store, old);
  return (
    rematches.find((table) => findSeat(store, table, userId)) ?? rematches.find(({ status }) => status === "lobby")
  );
}

/** Seats one of a table's players at its rematch, if that is open. */
export function joinRematch(store: TableStore, old: Table, person: Person): Table | undefined {
  seatOf(store, old, person.userId);
  checkSeatsFree(old);
  const lobby = rematchFor(store, old, person.userId);
  if (!lobby) return undefined;
  if (findSeat(store, lobby, person.userId))
    throw new Refusal("table.refuse.rematchIsOn", { channelId: lobby.channelId });
  return store.transaction(() => {
    const table = join(store, lobby.id, person);
    // The old table's button shows nothing of the new one, so it accepts only the same game again.
    const asBefore = store.tables
      .seats(old.id)
      .map((seat) => ({ ...seat, team: old.teams > 0 ? seat.seat % old.teams : null }));
    acceptSeating(store, table, person.userId, asBefore);
    return table;
  });
}

/** The title stays. A wager does not: it has been played for, and the Rematch button seats people who see no lobby. */
export function rematchOptions(old: Table, opener: Person): TableOptions {
  const { guildId, game, mode, policy, hints, kind, pace, teams, stake, judgeId, title } = old;
  return {
    ...{ guildId, game, mode, policy, hints, kind, pace, teams, stake, title },
    rematchOf: old.id,
    judgeId: judgeId && isErased(judgeId) ? null : judgeId,
    firstUserId: old.firstUserId && opener.userId,
  };
}

/** A new lobby like an ended table's, with a new seal. Its computers sit down again, and its people are told. */
export function openRematch(store: TableStore, old: Table, opener: Person, channelId: string): Table {
  return store.transaction(() => {
    const joined = joinRematch(store, old, opener);
    if (joined) return joined;
    const { id } = openTable(store, rematchOptions(old, opener), channelId, [opener]);
    const own = seatOf(store, old, opener.userId);
    const others = store.tables.seats(old.id).filter(({ seat }) => seat !== own.seat);
    const computers = others.filter(({ userId }) => userId === null);
    for (const _ of computers) addComputer(store, id, opener);
    const teams = [own, ...computers].map(({ seat }) => (old.teams > 0 ? seat % old.teams : null));
    const seated = store.tables.seats(id).map((seat) => ({ ...seat, team: teams[seat.seat] ?? null }));
    const table = reseat(store, store.tables.get(id), seated);
    const ping = others.flatMap(({ userId }) => (userId === null || isErased(userId) ? [] : userId));
    if (ping.length === 0) return table;
    for (const { seat, userId } of hasWholeDm(old) ? others : [])
      if (ping.includes(userId ?? "")) oweDm(store, old.id, seat, "urgent");
    const invitation = phrase("table.notice.rematch", { who: mentionsOf(ping), name: own.name, channelId });
    if (channelId === old.channelId) postAfter(store, table, { text: [invitation], ping });
    // The old result's button seats them there without their seeing that lobby.
    else postAfter(store, old, { text: [invitation, ...openRecordNotes(table)], ping });
    return table;
  });
}
