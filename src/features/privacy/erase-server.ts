import { type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Phrase } from "../../lib/text/phrase.ts";
import { rulesets } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { onServer, rewritingLogs, selectUserIds, serverTables, unionOf, userTables } from "./declared-rows.ts";
import { ErasureList } from "./erasure-list.ts";
import { checkAllDeclared, nameObstacles } from "./obstacles.ts";

const MOST_OBSTACLES_NAMED = 10;
/** The pages that a statement changes are in memory until it ends. */
const ROWS_A_STATEMENT = 20_000;

/** What is still being played or paid on a server. */
export const obstaclesOnServer = (store: TableStore, guildId: string): Phrase[] =>
  nameObstacles(store, (kind) => kind.onServer(guildId)).slice(0, MOST_OBSTACLES_NAMED);

/**
 * Deletes every row of a server, and what is kept of the people who are on no other. Gives how many rows went. Call it
 * inside a transaction that is not nested: SQLite keeps in memory every page that a nested one changes.
 */
export function deleteServer(store: TableStore, guildId: string): number {
  const remove = (table: SQLiteTable, where: SQL): number => {
    for (let total = 0; ; ) {
      const { changes } = store.db.run(sql`delete from ${table} where ${where} limit ${ROWS_A_STATEMENT}`);
      total += changes;
      if (changes < ROWS_A_STATEMENT) return total;
    }
  };
  /** Reads what `before` selects now. Gives a subquery for those values that `after` no longer selects when it runs. */
  const noLongerIn = (before: SQL[], after: SQL[]): SQL =>
    sql`(select value from json_each(${JSON.stringify(unionOf(store, before))}) except ${sql.join(after, sql` except `)})`;
  const hashes = store.personalData.flatMap((data) => data.rulesetHashes ?? []);
  const usedRulesets = hashes.map((hash) => sql`select ${hash} from ${hash.table}`);
  const unusedRulesets = noLongerIn(usedRulesets, usedRulesets);
  const goneUsers = noLongerIn(selectUserIds(store, guildId), selectUserIds(store));
  const childrenFirst = serverTables(store).toSorted((a, b) => Number(!a.throughParent) - Number(!b.throughParent));
  let rows = 0;
  store.sqlite.pragma("defer_foreign_keys = on");
  rewritingLogs(store, () => {
    for (const declared of childrenFirst) rows += remove(declared.table, onServer(declared, guildId));
    remove(rulesets, sql`${rulesets.hash} in ${unusedRulesets}`);
  });
  for (const table of userTables(store)) remove(table, sql`${table.userId} in ${goneUsers}`);
  for (const data of store.personalData) data.afterServerErased?.();
  // A question does not say which server it was asked on.
  if (rows > 0) store.confirmations.removeAll();
  return rows;
}

/** Gives how many rows went. Their traces stay in the files until `wipeFiles`. */
export function eraseServer(store: TableStore, guildId: string): number {
  return store.transaction(() => {
    checkAllDeclared(store, guildId);
    const rows = deleteServer(store, guildId);
    if (rows === 0) return 0;
    const [at, key] = [store.now(), new ErasureList(store.sqlite.name).keyForWriting()];
    store.erasures.setMark(store.erasures.add(at), key.write(at, { guildId }, true));
    return rows;
  });
}
