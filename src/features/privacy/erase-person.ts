import { distinctName } from "../../record/names.ts";
import { aliasOf } from "../../store/people-queries.ts";
import { unseat } from "../../tables/lobby.ts";
import { seatOf } from "../../tables/person.ts";
import { translators } from "../../text/translate.ts";
import { contestOf, entrantOf } from "../championships/contest.ts";
import { returnAllToAcademy } from "../registry/movements.ts";
import { expireOffersOf } from "../registry/trades.ts";
import type { ServerTable, Subject } from "./holdings.ts";
import { listOf, OWN_TABLES, PERSON_COLUMNS, rewritingLogs, SERVER_ROWS, serversOf } from "./holdings.ts";
import { namesOn, scrubber } from "./names.ts";
import type { Outline } from "./outline.ts";
import { liveTablesOf, outlineErasure } from "./outline.ts";
import type { PrivacyStore } from "./store.ts";

/** The columns of free text, in which others may have named them. */
const FREE_TEXTS: readonly [table: ServerTable, column: string][] = [
  ["talk", "text"],
  ["interventions", "detail"],
  ["interventions", "reason"],
  ["unanswered_grants", "reason"],
  ["copies", "artist"],
  ["copies", "designer"],
  ["makers", "artist"],
  ["makers", "designer"],
  ["championships", "name"],
];

/** The columns of JSON that may hold such text. */
const DOCUMENTS: readonly [table: ServerTable, column: string][] = [
  ["outbox", "owed"],
  ["drafts", "draft"],
  ["unanswered_grants", '"grant"'],
];

/** These fields are the program's own words. */
const NOT_TEXT = new Set(["type", "key", "id", "kind", "action", "alert", "card", "rule"]);

/** A roll of a game by hand keeps what it counted as, which a record tells from its reason. */
const NEUTRAL_REASON = "case kind when 'deck' then 'laphúzás' when 'hand' then 'lapdobatás' else '–' end";

function letGo(store: PrivacyStore, guildId: string, userId: string): void {
  for (const table of liveTablesOf(store, { guildId, userId })) unseat(store, table, seatOf(store, table, userId));
  for (const character of store.characters.of(guildId, userId)) {
    expireOffersOf(store, character.id);
    returnAllToAcademy(store, character);
  }
  for (const kind of ["card", "rank"] as const) store.drafts.remove({ guildId, userId }, kind);
}

function renameInDraws(store: PrivacyStore, guildId: string, userId: string, name: string): void {
  const entered = `select championship_id from entrants where user_id = :userId and ${SERVER_ROWS.entrants}`;
  for (const id of listOf(store, entered, { guildId, userId }).map(Number)) {
    const contest = contestOf(store, id);
    const old = entrantOf(contest, userId)?.name;
    const rolls = contest.championship.rolls.map((roll) => (roll.name === old ? { ...roll, name } : roll));
    store.championships.update(id, { rolls });
  }
}

function eraseOnServer(
  store: PrivacyStore,
  guildId: string,
  userId: string,
  number: number,
  alsoCalled: string[],
): void {
  const { sqlite } = store;
  const names = namesOn(store, guildId, userId, alsoCalled);
  const t = translators[store.people.guild(guildId).language];
  const [alias, name] = [aliasOf(number), distinctName(t("privacy.neutralName", { number }), names.others)];
  const run = (statement: string): unknown => sqlite.prepare(statement).run({ guildId, userId, alias, name });
  const theirs = (table: ServerTable, column = "user_id"): string => `${column} = :userId and (${SERVER_ROWS[table]})`;
  const theirSeats = `from seats where ${theirs("seats")}`;

  letGo(store, guildId, userId);
  renameInDraws(store, guildId, userId, name);
  run(`delete from talk where (table_id, seat) in (select table_id, seat ${theirSeats})`);
  run(`delete from outbox where lane in (select 'hand:' || table_id || ':' || seat ${theirSeats})
       or lane = 'user:' || :userId and owed ->> 'guildId' = :guildId`);
  run(`delete from unanswered_grants where character_id in (select id from characters where ${theirs("characters")})`);
  run(`update seats set name = :name, dm_message_id = null where ${theirs("seats")}`);
  run(`update entrants set name = :name where ${theirs("entrants")}`);
  run(
    `update characters set name = :name, number = null, active = 0, retired = 1, shelved = null where ${theirs("characters")}`,
  );
  run(
    `update rolls set character = :name, reason = iif(table_id is null, ${NEUTRAL_REASON}, reason) where ${theirs("rolls")}`,
  );
  for (const [table, column, fate] of PERSON_COLUMNS)
    run(
      `${fate === "alias" ? `update ${table} set ${column} = :alias` : `delete from ${table}`} where ${theirs(table, column)}`,
    );

  const scrub = scrubber(names, name, userId, alias);
  const scrubField = (key: string, value: unknown): unknown =>
    typeof value === "string" && !NOT_TEXT.has(key) ? scrub(value) : value;
  sqlite.function("scrub", scrub);
  sqlite.function("scrub_json", (json: string) => JSON.stringify(JSON.parse(json, scrubField)));
  const rewrite = (table: ServerTable, column: string, by: string, only = "true"): unknown =>
    run(
      `update ${table} set ${column} = ${by}(${column}) where (${SERVER_ROWS[table]}) and ${only} and ${column} != ${by}(${column})`,
    );
  for (const [table, column] of FREE_TEXTS) rewrite(table, column, "scrub");
  for (const [table, column] of DOCUMENTS) rewrite(table, column, "scrub_json");
  // The audit compares a game's own reasons, which name nobody.
  rewrite("rolls", "reason", "scrub", "table_id is null");
}

/** All or nothing. `alsoCalled` are names that only Discord knows. Their traces stay in the files until `wipeFiles`. */
export function erasePerson(store: PrivacyStore, subject: Subject, alsoCalled: string[] = []): Outline {
  const { userId } = subject;
  return store.transaction(() => {
    const outline = outlineErasure(store, subject);
    const number = store.erasures.add();
    rewritingLogs(store, () => {
      for (const guildId of serversOf(store, subject)) eraseOnServer(store, guildId, userId, number, alsoCalled);
    });
    if (serversOf(store, { userId }).length > 0) return outline;
    for (const table of OWN_TABLES) store.sqlite.prepare(`delete from ${table} where user_id = ?`).run(userId);
    return outline;
  });
}
