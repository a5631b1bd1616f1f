import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { SQLiteColumn as Column, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Phrase } from "../lib/text/phrase.ts";

/** A person on one server, or with no `guildId` on all of them. */
export type Subject = { userId: string; guildId?: string };
export type PersonOnServer = Required<Subject>;
type OwnedByServer = SQLiteTable & { guildId: Column };

/** A table whose every row belongs to one server. Begin with `byGuildId` or `byParent`. */
export interface ServerTable {
  table: SQLiteTable;
  serverId: SQLWrapper;
  /** If a row's server is that of another table's row: an indexed condition for the rows of one server. */
  throughParent?(guildId: string): SQL;
  /** Columns of user ids, by what an erasure does. A row that others' games or the books rest on gets an alias. */
  alias?: Column[];
  clear?: Column[];
  deleteRow?: SQLWrapper[];
  /** The name of the person in the `alias` column, which becomes a neutral one. `shown` is how others read it. */
  name?: { column: Column; shown?: SQL };
  /** Columns in which others may have written a person's name or id: plain text, and JSON. */
  freeTexts?: Column[];
  documents?: Column[];
  /** Free text that is rewritten only for a referee or by the host: anyone can take an artist's name for a nickname. */
  signatures?: Column[];
  /** For a table too large to read through: the only rows to search for people, and an indexed way to all of one's. */
  large?: { searched: SQL; rowsOf(person: PersonOnServer): SQL };
}

/** What others wait for a person in. An erasure is refused until it is over. */
export interface Obstacles {
  /** A contest is made of games, and a debt is left by one. */
  kind: "game" | "contest" | "debt";
  /** Names one by its `number` and `channelId`. */
  text: Phrase["key"];
  of(subject: Subject): { number: number; channelId: string }[];
  onServer(guildId: string): { number: number; channelId: string }[];
  /** In a restored backup, ends those of a person who was erased since. The host gets their numbers after the label. */
  release(person: PersonOnServer): void;
  releasedLabel: string;
  /** A clause that tells the host what becomes of all the others in a restored backup. */
  restoreNote?: string;
}

/** What a person agrees to lose. If any of it differs at the press of the button, nothing is erased. */
export interface Losses {
  lines: Phrase[];
  /** What the lines do not spell out. */
  facts: unknown;
  /** For the command line: a sentence among its counts, and a line below them. */
  forHost?: { count: string; line: string };
}

/** What the core, or a feature, stores about people. A test fails if a table or a column of text is in none. */
export interface PersonalData {
  serverTables?: ServerTable[];
  /** Tables of no server. A person's rows go once no server has that person. */
  userTables?: (SQLiteTable & { userId: Column })[];
  /** Tables whose rows belong to no server and no person. */
  otherTables?: SQLiteTable[];
  /** Columns that name people, and that the feature's own code erases. */
  customColumns?: Column[];
  /** Columns of ruleset hashes. A ruleset goes with the last server that uses it. */
  rulesetHashes?: Column[];
  obstacles?: Obstacles;
  losses?(subject: Subject): Losses;
  /** Names that a person had besides those `known`. It runs first in an erasure, and may claim rows for the person. */
  formerNames?(person: PersonOnServer, known: readonly string[]): string[];
  /** Names of things. Free text keeps them, though a person was called the same. */
  reservedNames?(guildId: string): readonly string[];
  /** What else erasing a person does. It runs before the declared columns change. */
  erase?(person: PersonOnServer, neutralName: string): void;
  afterServerErased?(): void;
  /** Fields of the export, for one server and for none. Name each, so that no new column is given out by default. */
  exportOnServer?(person: PersonOnServer): object;
  exportOfUser?(userId: string): object;
}

export const byGuildId = (table: OwnedByServer): ServerTable => ({ table, serverId: table.guildId });

export function byParent(column: Column, parent: OwnedByServer & { id: Column }): ServerTable {
  return {
    table: column.table,
    serverId: sql`(select ${parent.guildId} from ${parent} where ${parent.id} = ${column})`,
    throughParent: (guildId) =>
      sql`${column} in (select ${parent.id} from ${parent} where ${parent.guildId} = ${guildId})`,
  };
}

/** The condition for the rows that have a person's id in `column`. */
export const rowsOf = ({ serverId, large }: ServerTable, column: SQLWrapper, person: PersonOnServer): SQL =>
  large?.rowsOf(person) ?? sql`${column} = ${person.userId} and ${serverId} = ${person.guildId}`;

export const isWithin = (subject: Subject) => (thing: { guildId: string }) =>
  subject.guildId === undefined || thing.guildId === subject.guildId;

export const NO_LIMIT = Number.MAX_SAFE_INTEGER;
const MOST_NAMED = 15;

export const isoTime = (at: number | null): string | null => (at === null ? null : new Date(at).toISOString());

export const shortList = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");
