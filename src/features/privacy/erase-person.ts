import { Refusal } from "../../lib/text/phrase.ts";
import { translators } from "../../lib/text/translate.ts";
import { distinctName } from "../../record/names.ts";
import type { SettledKind } from "../../record/roll-reasons.ts";
import { kindsNamedBy } from "../../record/roll-reasons.ts";
import { aliasOf } from "../../store/people-queries.ts";
import type { OutboxRow } from "../../store/schema/outbox.ts";
import { unseat } from "../../tables/lobby.ts";
import { findSeat, seatOf } from "../../tables/person.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { contestOf, entrantOf } from "../championships/contest.ts";
import { returnAllToAcademy } from "../registry/movements.ts";
import { expireOffersOf } from "../registry/trades.ts";
import { ErasureList } from "./erasure-list.ts";
import type { ServerTable, Subject } from "./holdings.ts";
import {
  DOCUMENTS,
  FREE_TEXTS,
  listOf,
  OWN_TABLES,
  PERSON_COLUMNS,
  rewritingLogs,
  SERVER_ROWS,
  SIGNATURES,
} from "./holdings.ts";
import { gatherNames, scrubber } from "./names.ts";
import type { Outline } from "./outline.ts";
import { liveTablesOf, outlineErasure } from "./outline.ts";
import { questionsAbout } from "./questions.ts";

export interface Eraser {
  /** Names that only Discord knows. */
  alsoCalled?: string[];
  /** The host is trusted with signatures, as whoever has been a referee is. */
  isHost?: boolean;
  /** What they agreed to. If anything is different now, nothing is erased. */
  shown?: Outline;
}

/** These fields are the program's own words. */
const NOT_TEXT = new Set(["type", "key", "id", "kind", "action", "alert", "card", "rule"]);

/** A roll of a game by hand keeps what it counted as, which a record tells from its reason. */
function neutralReason(reason: string, counted: SettledKind | null): string {
  const kind = counted ?? kindsNamedBy(reason)[0];
  return kind ? { deck: "laphúzás", hand: "lapdobatás" }[kind] : "–";
}

/** What still waits to be posted of their own words, or for their eyes. */
function dropOwed(store: TableStore, guildId: string, userId: string): void {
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

function letGo(store: TableStore, guildId: string, userId: string): void {
  for (const table of liveTablesOf(store, { guildId, userId })) unseat(store, table, seatOf(store, table, userId));
  for (const character of store.characters.of(guildId, userId)) {
    expireOffersOf(store, character.id);
    returnAllToAcademy(store, character);
  }
  for (const kind of ["card", "rank"] as const) store.drafts.remove({ guildId, userId }, kind);
}

function renameInDraws(store: TableStore, guildId: string, userId: string, name: string): void {
  const entered = `select championship_id from entrants where user_id = :userId and ${SERVER_ROWS.entrants}`;
  for (const id of listOf(store, entered, { guildId, userId }).map(Number)) {
    const contest = contestOf(store, id);
    const old = entrantOf(contest, userId)?.name;
    const rolls = contest.championship.rolls.map((roll) => (roll.name === old ? { ...roll, name } : roll));
    store.championships.update(id, { rolls });
  }
}

/** Conditions that find a person's rows without reading all of the server's. The roll log has no index by person. */
const SHORTCUTS: Partial<Record<ServerTable, string>> = {
  seats: "user_id = :userId and (select guild_id from tables where id = table_id) = :guildId",
  rolls: `id in (select id from rolls where guild_id = :guildId and user_id = :userId and table_id is null
    union all select rolls.id from seats cross join rolls using (table_id)
    where seats.user_id = :userId and rolls.user_id = :userId and guild_id = :guildId)`,
};

/** Gives the names that they had there. */
function eraseOnServer(
  store: TableStore,
  guildId: string,
  userId: string,
  number: number,
  { alsoCalled = [], isHost }: Eraser,
): string[] {
  const { sqlite } = store;
  const names = gatherNames(store, guildId, userId, alsoCalled);
  const t = translators[store.people.guild(guildId).language];
  const [alias, name] = [aliasOf(number), distinctName(t("privacy.neutralName", { number }), names.others)];
  const run = (statement: string): unknown => sqlite.prepare(statement).run({ guildId, userId, alias, name });
  const theirs = (table: ServerTable, column = "user_id"): string =>
    SHORTCUTS[table] ?? `${column} = :userId and (${SERVER_ROWS[table]})`;
  const theirSeats = `from seats where ${theirs("seats")}`;

  letGo(store, guildId, userId);
  dropOwed(store, guildId, userId);
  renameInDraws(store, guildId, userId, name);
  const maySign = isHost || store.log.interventions(guildId, { refereeId: userId }, 1).length > 0;
  sqlite.function("neutral_reason", neutralReason);
  run(`delete from talk where (table_id, seat) in (select table_id, seat ${theirSeats})`);
  for (const table of ["unanswered_grants", "former_names"])
    run(`delete from ${table} where character_id in (select id from characters where ${theirs("characters")})`);
  run(`update seats set name = :name, dm_message_id = null where ${theirs("seats")}`);
  run(`update entrants set name = :name where ${theirs("entrants")}`);
  run(
    `update characters set name = :name, number = null, active = 0, retired = 1, shelved = null where ${theirs("characters")}`,
  );
  // Their rolls get the alias before their seats, through which they are found.
  run(
    `update rolls set user_id = :alias, character = :name, reason = iif(table_id is null, neutral_reason(reason, kind), reason) where ${theirs("rolls")}`,
  );
  for (const [table, column, fate] of PERSON_COLUMNS) {
    const change = {
      alias: `update ${table} set ${column} = :alias`,
      clear: `update ${table} set ${column} = null`,
      delete: `delete from ${table}`,
    }[fate];
    run(`${change} where ${theirs(table, column)}`);
  }

  const scrub = scrubber(names, name, userId, alias);
  const scrubField = (key: string, value: unknown): unknown =>
    typeof value === "string" && !NOT_TEXT.has(key) ? scrub(value) : value;
  sqlite.function("scrub", scrub);
  sqlite.function("scrub_json", (json: string) => JSON.stringify(JSON.parse(json, scrubField)));
  const rewrite = (table: ServerTable, column: string, by: string, only = "true"): unknown =>
    run(
      `update ${table} set ${column} = ${by}(${column}) where (${SERVER_ROWS[table]}) and ${only} and ${column} != ${by}(${column})`,
    );
  for (const [table, column] of [...FREE_TEXTS, ...(maySign ? SIGNATURES : [])]) rewrite(table, column, "scrub");
  for (const [table, column] of DOCUMENTS) rewrite(table, column, "scrub_json");
  // The audit compares a game's own reasons, which name nobody.
  rewrite("rolls", "reason", "scrub", "table_id is null");
  return names.own;
}

/** Takes a person out of these servers, as erasure `number`, and gives their names. Call it inside a transaction. */
export function eraseRows(
  store: TableStore,
  { userId, guildIds, staysOn, number }: Pick<Outline, "guildIds" | "staysOn"> & { userId: string; number: number },
  eraser: Eraser,
): string[] {
  const names = [...(eraser.alsoCalled ?? [])];
  rewritingLogs(store, () => {
    for (const guildId of guildIds) names.push(...eraseOnServer(store, guildId, userId, number, eraser));
  });
  for (const { id } of questionsAbout(store, userId, names)) store.confirmations.remove(id);
  if (staysOn.length === 0)
    for (const table of OWN_TABLES) store.sqlite.prepare(`delete from ${table} where user_id = ?`).run(userId);
  return names;
}

/** All or nothing. Their traces stay in the files until `wipeFiles`. */
export function erasePerson(store: TableStore, subject: Subject, eraser: Eraser = {}): Outline {
  const { userId } = subject;
  return store.transaction(() => {
    const outline = outlineErasure(store, subject);
    if (eraser.shown && !sameData(eraser.shown, outline)) throw new Refusal("privacy.refuse.changed");
    if (outline.isEmpty && questionsAbout(store, userId).length === 0) return outline;
    const [at, key] = [store.now(), new ErasureList(store.sqlite.name).keyForWriting()];
    const number = store.erasures.add(at);
    const alsoCalled = eraseRows(store, { ...outline, userId, number }, eraser);
    store.erasures.setMark(number, key.write(at, subject, { ...eraser, alsoCalled }));
    return outline;
  });
}
