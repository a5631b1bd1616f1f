import { createHash } from "node:crypto";
import type Sqlite from "better-sqlite3";
import { applyToPurses } from "../../registry/queries/bulk.ts";
import type { Receipt } from "../../registry/schema.ts";

export type NewCharacter = [userId: string, name: string, number: string | null, active: boolean, retired: boolean];
/** A negative owner is a new character: -1 is the first. */
export type NewCopy = [card: string, serial: number | null, artist: string, designer: string, ownerId: number];

/** JSON lists, which cost nothing to take from a worker and hand to SQLite. Purses and hints begin with their character. */
export interface ImportRows {
  characters: string;
  copies: string;
  purses: string;
  hints: string;
}

const ownerAt = (place: number): string =>
  `iif(value ->> ${place} < 0, :lastCharacter - (value ->> ${place}), value ->> ${place})`;

/** Every table waits while the write lock is held, so an import is a few statements at any size. */
export class ImportQueries {
  constructor(private readonly sqlite: Sqlite.Database) {}

  /** Changes with the server's characters, and with each import. */
  basis(guildId: string): string {
    const query = `select
      (select group_concat(format('%d %s %s %s %d %d', id, user_id, name, number, active, retired)) from characters where guild_id = :guildId),
      (select max(number) from receipts where guild_id = :guildId and kind = 'import')`;
    const found = this.sqlite.prepare(query).raw().get({ guildId });
    return createHash("sha256").update(JSON.stringify(found)).digest("hex");
  }

  add({ id: receiptId, guildId }: Receipt, rows: ImportRows): void {
    const last = { lastCharacter: this.lastId("characters"), lastCopy: this.lastId("copies") };
    const statements = [
      `insert into characters (id, guild_id, user_id, name, number, active, retired)
       select :lastCharacter + key + 1, :guildId, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
       from json_each(:characters)`,
      `insert into copies (guild_id, card, serial, artist, designer, owner_id)
       select :guildId, value ->> 0, value ->> 1, value ->> 2, value ->> 3,
         ${ownerAt(4)}
       from json_each(:copies)`,
      `insert into transfers (receipt_id, copy_id, from_id, to_id)
       select :receiptId, id, null, owner_id from copies where id > :lastCopy order by id`,
      `insert into ledger (receipt_id, from_id, to_id, gold)
       select :receiptId, null, ${ownerAt(0)}, value ->> 1 from json_each(:purses)`,
      applyToPurses(":receiptId"),
      `insert or replace into player_hints (character_id, player) select ${ownerAt(0)}, value ->> 1 from json_each(:hints)`,
    ];
    for (const statement of statements) this.sqlite.prepare(statement).run({ receiptId, guildId, ...rows, ...last });
  }

  private lastId(table: string): number {
    return (
      this.sqlite.prepare<[string], number>("select seq from sqlite_sequence where name = ?").pluck().get(table) ?? 0
    );
  }
}
