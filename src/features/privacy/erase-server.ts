import type { Phrase } from "../../lib/text/phrase.ts";
import type { TableStore } from "../../tables/store.ts";
import { ErasureList } from "./erasure-list.ts";
import { listOf, OWN_TABLES, PRESENCES, rewritingLogs, SERVER_ROWS } from "./holdings.ts";
import { namedAsObstacles } from "./outline.ts";

const MOST_OBSTACLES_NAMED = 10;
/** The pages that a statement changes are in memory until it ends. */
const ROWS_A_STATEMENT = 20_000;

/** What is still being played or paid on a server. */
export function openBusinessOf(store: TableStore, guildId: string): Phrase[] {
  const owing = listOf(store, `select distinct table_id from debts where ${SERVER_ROWS.debts}`, { guildId });
  const unpaid = [...store.heldStakes.onServer(guildId), ...owing.map((id) => store.tables.get(Number(id)))];
  const running = store.tables.liveOnServer(guildId).filter(({ status }) => status === "running");
  const live = store.championships.allLive().filter((championship) => championship.guildId === guildId);
  return [
    ...namedAsObstacles("game", running),
    ...namedAsObstacles("championship", live),
    ...namedAsObstacles("stake", unpaid),
  ].slice(0, MOST_OBSTACLES_NAMED);
}

/**
 * Deletes every row of a server, and what is kept of the people who are on no other. Gives how many rows went. Call it
 * inside a transaction that is not nested: SQLite keeps in memory every page that a nested one changes.
 */
export function deleteServer(store: TableStore, guildId: string): number {
  const { sqlite } = store;
  const remove = (table: string, where: string, values: Record<string, string>): number => {
    const some = sqlite.prepare(`delete from ${table} where ${where} limit ${ROWS_A_STATEMENT}`);
    for (let total = 0; ; ) {
      const { changes } = some.run(values);
      total += changes;
      if (changes < ROWS_A_STATEMENT) return total;
    }
  };
  const rulesetsIn = (where: string): string =>
    `select ruleset_hash from tables where ${where} union select ruleset_hash from championships where ${where}`;
  const people = JSON.stringify(
    listOf(store, `select distinct user from (${PRESENCES}) where guild = :guildId`, { guildId }),
  );
  const hashes = JSON.stringify(listOf(store, rulesetsIn("guild_id = :guildId"), { guildId }));
  let rows = 0;
  sqlite.pragma("defer_foreign_keys = on");
  rewritingLogs(store, () => {
    for (const [table, where] of Object.entries(SERVER_ROWS)) rows += remove(table, where, { guildId });
    remove("rulesets", `hash in (select value from json_each(:hashes)) and hash not in (${rulesetsIn("true")})`, {
      hashes,
    });
  });
  const areGone = `user_id in (select value from json_each(:people) except select user from (${PRESENCES}))`;
  for (const table of OWN_TABLES) remove(table, areGone, { people });
  store.drafts.dropUnusedUploads();
  // A question does not say which server it was asked on.
  if (rows > 0) store.confirmations.removeAll();
  return rows;
}

/** Gives how many rows went. Their traces stay in the files until `wipeFiles`. */
export function eraseServer(store: TableStore, guildId: string): number {
  return store.transaction(() => {
    const rows = deleteServer(store, guildId);
    if (rows === 0) return 0;
    const [at, key] = [store.now(), new ErasureList(store.sqlite.name).keyForWriting()];
    store.erasures.setMark(store.erasures.add(at), key.write(at, { guildId }, { isHost: true }));
    return rows;
  });
}
