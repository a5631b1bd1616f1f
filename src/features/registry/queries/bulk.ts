import type Sqlite from "better-sqlite3";
import type { Receipt } from "../schema.ts";
import { type Heirs, heirsAsJson } from "./merges.ts";

export const applyToPurses = (receiptId: string): string =>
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

/** Every table waits while the write lock is held, so a reversal is a few statements at any size. */
export class BulkQueries {
  constructor(private readonly sqlite: Sqlite.Database) {}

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
}
