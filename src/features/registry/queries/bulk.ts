import { createHash } from "node:crypto";
import type Sqlite from "better-sqlite3";
import type { Receipt } from "../schema.ts";
import { type Heirs, heirsAsJson } from "./merges.ts";

export type NewCharacter = [userId: string, name: string, number: string | null, active: boolean, retired: boolean];
/** A negative owner is a new character: -1 is the first. */
export type NewCopy = [card: string, serial: number | null, artist: string, designer: string, ownerId: number];

/** JSON lists, which cost nothing to take from a worker and hand to SQLite. A purse is an owner and its gold. */
export interface ImportRows {
  characters: string;
  copies: string;
  purses: string;
}

const ownerAt = (place: number): string =>
  `iif(value ->> ${place} < 0, :lastCharacter - (value ->> ${place}), value ->> ${place})`;

const applyToPurses = (receiptId: string): string =>
  `update characters set gold = gold + net from (
     select party, sum(change) as net from (
       select to_id as party, gold as change from ledger where receipt_id = ${receiptId}
       union all select from_id, -gold from ledger where receipt_id = ${receiptId})
     group by party)
   where party = id`;

const heirIn = (column: string): string => `coalesce(:heirs ->> ('$."' || ${column} || '"'), ${column})`;

/** A receipt's rows the other way round. Nothing goes back between two characters that have become one. */
const reversed = (table: string, what: string): string =>
  `select :reversalId, ${heirIn("to_id")} as giver, ${heirIn("from_id")} as taker, ${what} from ${table}
   where receipt_id = :receiptId and giver is not taker order by id`;

/** Every table waits while the write lock is held, so an import or its reversal is a few statements at any size. */
export class BulkQueries {
  constructor(private readonly sqlite: Sqlite.Database) {}

  /** Changes with the server's characters, and with each import. */
  importBasis(guildId: string): string {
    const query = `select
      (select group_concat(format('%d %s %s %s %d %d', id, user_id, name, number, active, retired)) from characters where guild_id = :guildId),
      (select max(number) from receipts where guild_id = :guildId and kind = 'import')`;
    const found = this.sqlite.prepare(query).raw().get({ guildId });
    return createHash("sha256").update(JSON.stringify(found)).digest("hex");
  }

  import({ id: receiptId, guildId }: Receipt, rows: ImportRows): void {
    const last = { lastCharacter: this.lastId("characters"), lastCopy: this.lastId("copies") };
    this.run({ receiptId, guildId, ...rows, ...last }, [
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
    ]);
  }

  /** Pays back all the gold of `receipt`. */
  reverseEntries(receipt: Receipt, reversal: Receipt, heirs: Heirs): void {
    this.run({ receiptId: receipt.id, reversalId: reversal.id, heirs: heirsAsJson(heirs) }, [
      `insert into ledger (receipt_id, from_id, to_id, gold) ${reversed("ledger", "gold")}`,
      applyToPurses(":reversalId"),
    ]);
  }

  /** Hands back every copy of `receipt`. */
  reverseTransfers(receipt: Receipt, reversal: Receipt, heirs: Heirs): void {
    this.run({ receiptId: receipt.id, reversalId: reversal.id, heirs: heirsAsJson(heirs) }, [
      `insert into transfers (receipt_id, from_id, to_id, copy_id) ${reversed("transfers", "copy_id")}`,
      "update copies set owner_id = to_id from transfers where receipt_id = :reversalId and copy_id = copies.id",
    ]);
  }

  private run(values: object, statements: string[]): void {
    for (const statement of statements) this.sqlite.prepare(statement).run(values);
  }

  private lastId(table: string): number {
    return (
      this.sqlite.prepare<[string], number>("select seq from sqlite_sequence where name = ?").pluck().get(table) ?? 0
    );
  }
}
