import { getTableName, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { ServerTable } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";

// The queries that are built from every declaration of personal data.

export const serverTables = (store: TableStore) => store.personalData.flatMap((data) => data.serverTables ?? []);
export const userTables = (store: TableStore) => store.personalData.flatMap((data) => data.userTables ?? []);

/** The first column of all the queries' rows, each value once. */
export const unionOf = ({ db }: TableStore, queries: SQL[]): string[] =>
  db.values<[string]>(sql.join(queries, sql` union `)).map(([value]) => value);

export const onServer = ({ serverId, throughParent }: ServerTable, guildId: string): SQL =>
  throughParent?.(guildId) ?? sql`${serverId} = ${guildId}`;

export const searchedRows = ({ large }: ServerTable): SQL => large?.searched ?? sql`true`;

export const search = (declared: ServerTable, value: SQLWrapper, where: SQL = sql`true`): SQL =>
  sql`select ${value} from ${declared.table} where ${searchedRows(declared)} and ${where}`;

const userIdColumns = ({ alias = [], clear = [], deleteRow = [] }: ServerTable) => [...alias, ...clear, ...deleteRow];

/** Queries for the ids of the people whom one server's rows name, or any server's. */
export const selectUserIds = (store: TableStore, guildId?: string): SQL[] =>
  serverTables(store).flatMap((declared) =>
    userIdColumns(declared).map((id) => search(declared, id, guildId ? onServer(declared, guildId) : undefined)),
  );

/** The servers whose rows name a person, or mention their id in free text. */
export function serversOf(store: TableStore, userId: string): string[] {
  const mentions = (text: SQLWrapper): SQL =>
    sql`instr(${text}, ${userId}) and ' ' || ${text} || ' ' glob '*[^0-9]' || ${userId} || '[^0-9]*'`;
  const queries = serverTables(store).flatMap((declared) => [
    ...userIdColumns(declared).map((id) => search(declared, declared.serverId, sql`${id} = ${userId}`)),
    ...[...(declared.freeTexts ?? []), ...(declared.documents ?? [])].map((text) =>
      search(declared, declared.serverId, mentions(text)),
    ),
  ]);
  return unionOf(store, queries);
}

export function allServers(store: TableStore): string[] {
  const parents = serverTables(store).filter(({ throughParent }) => !throughParent);
  const queries = parents.map(({ table, serverId }) => sql`select ${serverId} from ${table}`);
  return unionOf(store, queries);
}

export function allFreeTexts(store: TableStore): string[] {
  const queries = serverTables(store).flatMap((declared) => {
    const { table, freeTexts = [], signatures = [], documents = [] } = declared;
    return [
      ...[...freeTexts, ...signatures].map((text) => search(declared, text, sql`${text} is not null`)),
      ...documents.map((json) => sql`select atom from ${table}, json_tree(${json}) node where node.type = 'text'`),
    ];
  });
  return unionOf(store, queries);
}

/** A feature that was taken out leaves its tables behind, and nothing says how to erase from those. */
export function undeclaredTablesWith(store: TableStore, id: string): string[] {
  const others = store.personalData.flatMap((data) => data.otherTables ?? []);
  const known = [...serverTables(store).map(({ table }) => table), ...userTables(store), ...others].map(getTableName);
  const undeclared = sql`select name from sqlite_master where type = 'table' and name not in ${known}`;
  return unionOf(store, [undeclared]).filter((table) => {
    const columns = unionOf(store, [sql`select name from pragma_table_info(${table}) where type like 'text'`]);
    const hasId = sql`${id} in (${sql.join(columns.map(sql.identifier), sql`, `)})`;
    return store.db.get(sql`select 1 from ${sql.identifier(table)} where ${hasId}`) !== undefined;
  });
}

/** Runs `work` with the triggers lifted that keep the logs append-only. Call it inside a transaction. */
export function rewritingLogs({ sqlite }: TableStore, work: () => void): void {
  const triggers = sqlite
    .prepare<[], { name: string; sql: string }>("select name, sql from sqlite_master where type = 'trigger'")
    .all();
  for (const { name } of triggers) sqlite.exec(`drop trigger "${name}"`);
  work();
  for (const { sql } of triggers) sqlite.exec(sql);
}
