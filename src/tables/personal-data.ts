import { isNull, type SQL, sql } from "drizzle-orm";
import { phrase } from "../lib/text/phrase.ts";
import { kindsNamedBy, type SettledKind } from "../record/roll-reasons.ts";
import type { PersonalData, PersonOnServer, ServerTable, Subject } from "../store/personal-data.ts";
import { byGuildId, byParent, isoTime, isWithin, NO_LIMIT, rowsOf } from "../store/personal-data.ts";
import { type OutboxRow, outbox } from "../store/schema/outbox.ts";
import { dmChannels, guilds } from "../store/schema/people.ts";
import { mayKnowResult } from "./disclosure.ts";
import { abandon } from "./ending.ts";
import { findSeat, seatOf } from "./person.ts";
import { rulesAt } from "./rules.ts";
import { absences, clockReadings, interventions, moves, rolls, rulesets, seats, tables, talk } from "./schema.ts";
import type { TableStore } from "./store.ts";

const SEATS: ServerTable = { ...byParent(seats.tableId, tables), alias: [seats.userId], name: { column: seats.name } };

export const seatsOf = (person: PersonOnServer): SQL => rowsOf(SEATS, seats.userId, person);

export const freeRollsOf = ({ guildId, userId }: PersonOnServer): SQL =>
  sql`${rolls.guildId} = ${guildId} and ${rolls.userId} = ${userId} and ${rolls.tableId} is null`;

/** The roll log has no index by person, so the rolls of a person's games are found through their seats. */
const rollsOf = (person: PersonOnServer): SQL =>
  sql`${rolls.id} in (select ${rolls.id} from ${rolls} where ${freeRollsOf(person)}
    union all select ${rolls.id} from ${seats} cross join ${rolls} on ${rolls.tableId} = ${seats.tableId}
    where ${seatsOf(person)} and ${rolls.userId} = ${person.userId})`;

const OWED_ON = sql`coalesce(${outbox.owed} ->> 'guildId',
  (select ${tables.guildId} from ${tables} where ${tables.id} = ${outbox.owed} ->> 'tableId'))`;

const SERVER_TABLES: ServerTable[] = [
  // Rolls get the alias before the seats, through which they are found.
  {
    ...byGuildId(rolls),
    alias: [rolls.userId],
    name: { column: rolls.character },
    freeTexts: [rolls.reason],
    // A game's own rolls name only those who sit at it, and the audit compares their reasons.
    large: { searched: isNull(rolls.tableId), rowsOf: rollsOf },
  },
  SEATS,
  byParent(moves.tableId, tables),
  { ...byParent(talk.tableId, tables), freeTexts: [talk.text] },
  {
    table: outbox,
    serverId: OWED_ON,
    throughParent: (guildId) => sql`${OWED_ON} = ${guildId}`,
    deleteRow: [sql`${outbox.owed} ->> '$.to.userId'`],
    documents: [outbox.owed],
  },
  {
    ...byGuildId(interventions),
    alias: [interventions.refereeId],
    freeTexts: [interventions.detail, interventions.reason],
    documents: [interventions.facts],
  },
  {
    ...byGuildId(tables),
    alias: [tables.firstUserId],
    clear: [tables.judgeId],
    freeTexts: [tables.title, tables.wager],
  },
  { table: guilds, serverId: guilds.id },
];

/** A roll of a game by hand keeps what it counted as, which a record tells from its reason. */
function neutralReason(reason: string, counted: SettledKind | null): string {
  const kind = counted ?? kindsNamedBy(reason)[0];
  return kind ? { deck: "laphúzás", hand: "lapdobatás" }[kind] : "–";
}

/** Drops the undelivered messages that quote a person, or are for their eyes. */
function dropOwed(store: TableStore, { guildId, userId }: PersonOnServer): void {
  const isTheirs = ({ owed }: OutboxRow): boolean => {
    if (owed.type === "post")
      return owed.guildId === guildId && `${"userId" in owed.to ? owed.to.userId : owed.ping}` === userId;
    if (owed.type !== "dm" && owed.type !== "notice") return false;
    const table = store.tables.get(owed.tableId);
    const seat = table.guildId === guildId ? findSeat(store, table, userId) : undefined;
    if (!seat || owed.type === "dm") return "seat" in owed && owed.seat === seat?.seat;
    const [first] = owed.text;
    return (
      (first?.key === "table.notice.said" || first?.key === "table.notice.says") && first.values?.name === seat.name
    );
  };
  for (const lane of store.outbox.lanes()) store.outbox.remove(store.outbox.inLane(lane).filter(isTheirs));
}

function exportGame(store: TableStore, id: number, userId: string): object {
  const table = store.tables.get(id);
  const { number, game, kind, mode, status, stake, channelId, openedAt, endedAt } = table;
  const { seat, name, deck, won, tied } = seatOf(store, table, userId);
  const { notation } = rulesAt(store, table);
  const players = store.tables.seats(id).map((player) => player.name);
  const made = store.log.moves(id);
  const rolled = store.log.rolls(id).filter((roll) => roll.userId === userId);
  return {
    ...{ number, game, kind, mode, status, stake, channelId, openedAt: isoTime(openedAt), endedAt: isoTime(endedAt) },
    ...{ players, seat, name, won, tied, title: table.title, wager: table.wager },
    deck: deck && { order: deck.order, ranks: deck.ranks, salt: deck.salt, fingerprint: deck.fingerprint },
    moves: made.flatMap(({ seat: mover, move, madeBy, at }) => {
      const written = mover === seat ? notation.writeMove(move, seat, players) : null;
      return written === null ? [] : { move: written, madeBy, at: isoTime(at) };
    }),
    toldInPrivate: made.flatMap(({ events }) =>
      events.flatMap(({ to, event }) => (to !== "table" && to.includes(seat) ? [event] : [])),
    ),
    rolls: rolled.map((roll) => {
      const result = mayKnowResult(store, roll, table, userId) ? roll.result : null;
      return { sides: roll.sides, result, reason: roll.reason, at: isoTime(roll.at) };
    }),
    talk: store.log.talk(id).flatMap((said) => (said.seat === seat ? said.text : [])),
  };
}

const runningGamesOf = (store: TableStore, subject: Subject) =>
  store.tables.liveOf(subject.userId).filter((table) => isWithin(subject)(table) && table.status === "running");

export const corePersonalData = (store: TableStore): PersonalData => ({
  serverTables: SERVER_TABLES,
  userTables: [dmChannels, absences],
  otherTables: [rulesets, clockReadings],
  rulesetHashes: [tables.rulesetHash],
  obstacles: {
    kind: "game",
    text: "table.erasureObstacle",
    of: (subject) => runningGamesOf(store, subject),
    onServer: (guildId) => store.tables.liveOnServer(guildId).filter(({ status }) => status === "running"),
    release(person) {
      for (const game of runningGamesOf(store, person))
        abandon(store, game, "void", phrase("table.notice.erasedSince"));
    },
    releasedLabel: "Games voided",
  },
  erase(person) {
    const { db, sqlite } = store;
    dropOwed(store, person);
    const theirSeats = db.select({ tableId: seats.tableId, seat: seats.seat }).from(seats).where(seatsOf(person));
    db.delete(talk).where(sql`(${talk.tableId}, ${talk.seat}) in ${theirSeats}`).run();
    db.update(seats).set({ dmMessageId: null }).where(seatsOf(person)).run();
    sqlite.function("neutral_reason", neutralReason);
    const reason = sql`neutral_reason(${rolls.reason}, ${rolls.kind})`;
    db.update(rolls).set({ reason }).where(freeRollsOf(person)).run();
  },
  exportOnServer({ guildId, userId }) {
    const sat = store.db.select({ id: seats.tableId }).from(seats).where(seatsOf({ guildId, userId }));
    const inOrder = sat.orderBy(seats.tableId).all();
    return {
      games: inOrder.map(({ id }) => exportGame(store, id, userId)),
      freeRolls: store.log.freeRolls(guildId, { userId }, NO_LIMIT).map((roll) => {
        const { channelId, character: name, sides, result, reason, at } = roll;
        return { channelId, name, sides, result, reason, at: isoTime(at) };
      }),
      // What a referee did to whom is other people's business, and the person may be no referee any more.
      refereeActions: store.log
        .interventions(guildId, { refereeId: userId }, NO_LIMIT)
        .map(({ action, reason, at }) => ({ action, reason, at: isoTime(at) })),
    };
  },
  exportOfUser(userId) {
    const { wanted, channelId } = store.people.dm(userId);
    const away = store.absences.endingAfter(userId, 0);
    return {
      dms: { wanted, channelId },
      absences: away.map(({ from, until }) => ({ from: isoTime(from), until: isoTime(until) })),
    };
  },
});
