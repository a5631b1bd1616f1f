import type { Store } from "../../store/store.ts";

// Where a server's and a person's data lie. A test fails if a table or a column of user ids is missing here.

const OF_GUILD = "guild_id = :guildId";
const under = (column: string, parent: string): string => `${column} in (select id from ${parent} where ${OF_GUILD})`;
const OF_TABLE = under("table_id", "tables");

/** Each table's rows of one server. A table comes before those that its condition reads. */
export const SERVER_ROWS = {
  outbox: `owed ->> 'guildId' = :guildId or ${under("owed ->> 'tableId'", "tables")}`,
  seats: OF_TABLE,
  moves: OF_TABLE,
  talk: OF_TABLE,
  holds: OF_TABLE,
  debts: OF_TABLE,
  held_stakes: OF_TABLE,
  ledger: under("receipt_id", "receipts"),
  transfers: under("receipt_id", "receipts"),
  entry_holds: under("character_id", "characters"),
  unanswered_grants: under("character_id", "characters"),
  trades: under("proposer_id", "characters"),
  former_names: under("character_id", "characters"),
  merges: under("from_id", "characters"),
  entrants: under("championship_id", "championships"),
  matches: under("championship_id", "championships"),
  rolls: OF_GUILD,
  interventions: OF_GUILD,
  looks: OF_GUILD,
  receipts: OF_GUILD,
  entries: OF_GUILD,
  copies: OF_GUILD,
  makers: OF_GUILD,
  characters: OF_GUILD,
  championships: OF_GUILD,
  tables: OF_GUILD,
  members: OF_GUILD,
  tallies: OF_GUILD,
  ratings: OF_GUILD,
  rated_servers: OF_GUILD,
  academies: OF_GUILD,
  inventions: OF_GUILD,
  drafts: OF_GUILD,
  guilds: "id = :guildId",
} as const;

export type ServerTable = keyof typeof SERVER_ROWS;

/** The columns that name a person on a server. A row that others' games or the books rest on gets their alias. */
export const PERSON_COLUMNS: readonly [table: ServerTable, column: string, fate: "alias" | "clear" | "delete"][] = [
  ["seats", "user_id", "alias"],
  ["rolls", "user_id", "alias"],
  ["characters", "user_id", "alias"],
  ["entrants", "user_id", "alias"],
  ["entries", "user_id", "alias"],
  ["tallies", "user_id", "alias"],
  ["ratings", "user_id", "alias"],
  ["tables", "first_user_id", "alias"],
  ["tables", "judge_id", "clear"],
  ["interventions", "referee_id", "alias"],
  ["championships", "announcer_id", "alias"],
  ["championships", "referee_id", "alias"],
  ["looks", "referee_id", "alias"],
  ["looks", "user_id", "alias"],
  ["members", "user_id", "delete"],
  ["drafts", "user_id", "delete"],
  ["unanswered_grants", "referee_id", "delete"],
];

/** The columns of free text, in which others may have named them. */
export const FREE_TEXTS: readonly [table: ServerTable, column: string][] = [
  ["talk", "text"],
  ["interventions", "detail"],
  ["interventions", "reason"],
  ["unanswered_grants", "reason"],
  ["championships", "name"],
];

/** A signature is what makes someone else's copy genuine, and anyone can take an artist's name for a nickname. */
export const SIGNATURES = (["copies", "makers"] as const).flatMap((table) =>
  ["artist", "designer"].map((column) => [table, column] as const),
);

/** The columns of JSON that may hold free text. */
export const DOCUMENTS: readonly [table: ServerTable, column: string][] = [
  ["outbox", "owed"],
  ["drafts", "draft"],
  ["interventions", "facts"],
];

/** These have a `user_id`, and belong to no server. So does `confirmations`, which counts as nobody's data. */
export const OWN_TABLES = ["dm_channels", "absences"] as const;

/** A person on one server, or with no `guildId` on all of them. */
export interface Subject {
  userId: string;
  guildId?: string;
}

type Values = Record<string, string | number | null>;

/** The first column of each row. */
export const listOf = ({ sqlite }: Store, query: string, values: Values = {}): string[] =>
  sqlite.prepare<Values, string>(query).pluck().all(values);

const GUILD_OF: Partial<Record<ServerTable, string>> = {
  seats: "(select guild_id from tables where id = table_id)",
  talk: "(select guild_id from tables where id = table_id)",
  entrants: "(select guild_id from championships where id = championship_id)",
  unanswered_grants: "(select guild_id from characters where id = character_id)",
};

/** A game's own rolls name only those who sit at it, and are too many to read through. */
const searched = (table: ServerTable): string =>
  table === "rolls" ? "(select * from rolls where table_id is null)" : table;

/** Where others may have written a name or an id. */
const WRITTEN = [...FREE_TEXTS, ["rolls", "reason"] as const];

/** Every server with each person whom its rows name. */
export const PRESENCES = [
  ...PERSON_COLUMNS.map(
    ([table, column]) => `select ${GUILD_OF[table] ?? "guild_id"} as guild, ${column} as user from ${searched(table)}`,
  ),
  "select owed ->> 'guildId', owed ->> '$.to.userId' from outbox where owed ->> 'type' = 'post'",
].join(" union all ");

export function serversOf(store: Store, userId: string): string[] {
  const mentions = [...WRITTEN, ["interventions", "facts"] as const].map(
    ([table, column]) =>
      `select ${GUILD_OF[table] ?? "guild_id"} from ${searched(table)}
       where instr(${column}, :userId) and ' ' || ${column} || ' ' glob '*[^0-9]' || :userId || '[^0-9]*'`,
  );
  return listOf(store, [`select guild from (${PRESENCES}) where user = :userId`, ...mentions].join(" union "), {
    userId,
  });
}

export function allServers(store: Store): string[] {
  const tables = Object.entries(SERVER_ROWS).flatMap(([table, rows]) => (rows === OF_GUILD ? table : []));
  return listOf(
    store,
    ["select id from guilds", ...tables.map((table) => `select guild_id from ${table}`)].join(" union "),
  );
}

/** All free text, on every server. */
export function writtenTexts(store: Store): string[] {
  const queries = [
    ...[...WRITTEN, ...SIGNATURES].map(([table, column]) => `select ${column} from ${searched(table)}`),
    ...DOCUMENTS.map(([table, column]) => `select atom from ${table}, json_tree(${column}) where type = 'text'`),
  ];
  return listOf(store, queries.join(" union "));
}

/** Runs `work` with the triggers lifted that keep the logs append-only. Call it inside a transaction. */
export function rewritingLogs({ sqlite }: Store, work: () => void): void {
  const triggers = sqlite
    .prepare<[], { name: string; sql: string }>("select name, sql from sqlite_master where type = 'trigger'")
    .all();
  for (const { name } of triggers) sqlite.exec(`drop trigger "${name}"`);
  work();
  for (const { sql } of triggers) sqlite.exec(sql);
}
