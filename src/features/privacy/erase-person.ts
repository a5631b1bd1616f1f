import { eq, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { Refusal } from "../../lib/text/phrase.ts";
import { translators } from "../../lib/text/translate.ts";
import { distinctName } from "../../record/names.ts";
import { aliasOf } from "../../store/people-queries.ts";
import { isWithin, type PersonOnServer, rowsOf, type Subject } from "../../store/personal-data.ts";
import { unseat } from "../../tables/lobby.ts";
import { seatOf } from "../../tables/person.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { onServer, rewritingLogs, searchedRows, serverTables, userTables } from "./declared-rows.ts";
import { ErasureList } from "./erasure-list.ts";
import { confirmationsAbout, gatherNames, scrubber } from "./names.ts";
import { type ErasurePreview, previewErasure } from "./preview.ts";

interface ErasureOptions {
  /** Names that only Discord knows. */
  alsoCalled?: string[];
  /** The host is trusted with signatures, as whoever has been a referee is. */
  isHost?: boolean;
  /** What the person agreed to. If anything is different now, nothing is erased. */
  shown?: ErasurePreview;
}

/** These fields are the program's own words. */
const NOT_TEXT = new Set(["type", "key", "id", "kind", "action", "alert", "card", "rule"]);

const set = (column: SQLiteColumn, value: unknown): SQL => sql`${sql.identifier(column.name)} = ${value}`;

function replaceIds(store: TableStore, person: PersonOnServer, alias: string, neutralName: string): void {
  const { db } = store;
  for (const declared of serverTables(store)) {
    const { table, name } = declared;
    const update = (id: SQLiteColumn, change: SQL) =>
      db.run(sql`update ${table} set ${change} where ${rowsOf(declared, id, person)}`);
    const andName = name && sql`, ${set(name.column, neutralName)}`;
    for (const id of declared.alias ?? []) update(id, sql`${set(id, alias)}${andName}`);
    for (const id of declared.clear ?? []) update(id, set(id, null));
    for (const id of declared.deleteRow ?? []) db.run(sql`delete from ${table} where ${rowsOf(declared, id, person)}`);
  }
}

function rewriteTexts(store: TableStore, guildId: string, scrub: (text: string) => string, maySign: boolean): void {
  const scrubField = (key: string, value: unknown): unknown =>
    typeof value === "string" && !NOT_TEXT.has(key) ? scrub(value) : value;
  store.sqlite.function("scrub", (text: string | null) => text && scrub(text));
  store.sqlite.function("scrub_json", (json: string) => JSON.stringify(JSON.parse(json, scrubField)));
  for (const declared of serverTables(store)) {
    const { table, freeTexts = [], signatures = [], documents = [] } = declared;
    const rows = sql`${onServer(declared, guildId)} and ${searchedRows(declared)}`;
    const rewrite = (column: SQLiteColumn, clean: SQL) =>
      store.db.run(sql`update ${table} set ${set(column, clean)} where ${rows} and ${column} != ${clean}`);
    for (const column of [...freeTexts, ...(maySign ? signatures : [])]) rewrite(column, sql`scrub(${column})`);
    for (const column of documents) rewrite(column, sql`scrub_json(${column})`);
  }
}

/** Gives the names that the person had on the server. */
function eraseOnServer(store: TableStore, person: PersonOnServer, number: number, options: ErasureOptions): string[] {
  const { guildId, userId } = person;
  const names = gatherNames(store, person, options.alsoCalled ?? []);
  const t = translators[store.people.guild(guildId).language];
  const [alias, name] = [aliasOf(number), distinctName(t("privacy.neutralName", { number }), names.others)];
  const maySign = options.isHost || store.log.interventions(guildId, { refereeId: userId }, 1).length > 0;
  for (const lobby of store.tables.liveOf(userId).filter(isWithin(person)))
    unseat(store, lobby, seatOf(store, lobby, userId));
  for (const data of store.personalData) data.erase?.(person, name);
  replaceIds(store, person, alias, name);
  rewriteTexts(store, guildId, scrubber(names, name, userId, alias), maySign);
  return names.own;
}

/** Takes a person out of these servers, as erasure `number`, and gives their names. Call it inside a transaction. */
export function eraseRows(
  store: TableStore,
  { userId, guildIds, staysOn, number }: { userId: string; guildIds: string[]; staysOn: string[]; number: number },
  options: ErasureOptions,
): string[] {
  const names = [...(options.alsoCalled ?? [])];
  rewritingLogs(store, () => {
    for (const guildId of guildIds) names.push(...eraseOnServer(store, { guildId, userId }, number, options));
  });
  for (const { id } of confirmationsAbout(store, userId, names)) store.confirmations.remove(id);
  if (staysOn.length === 0)
    for (const table of userTables(store)) store.db.delete(table).where(eq(table.userId, userId)).run();
  return names;
}

/** All or nothing. The person's traces stay in the files until `wipeFiles`. */
export function erasePerson(store: TableStore, subject: Subject, options: ErasureOptions = {}): ErasurePreview {
  const { userId } = subject;
  return store.transaction(() => {
    const preview = previewErasure(store, subject);
    if (options.shown && !sameData(options.shown, preview)) throw new Refusal("privacy.refuse.changed");
    if (preview.isEmpty && confirmationsAbout(store, userId).length === 0) return preview;
    const [at, key] = [store.now(), new ErasureList(store.sqlite.name).keyForWriting()];
    const number = store.erasures.add(at);
    const names = eraseRows(store, { ...preview, userId, number }, options);
    store.erasures.setMark(number, key.write(at, subject, options.isHost ?? false, names));
    return preview;
  });
}
