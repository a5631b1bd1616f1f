import { randomInt } from "node:crypto";
import type { Store } from "./store.ts";

/** More than one run of the bot uses up, and of a size that no other run will have picked. */
export const randomGap = (): number => randomInt(1e6, 1e8);

/**
 * Buttons and nonces carry row ids, and outlive the rows when a database is put back to an older copy. Nothing in
 * the file need show that, so every start skips ahead: a new row never takes the id of a lost one.
 */
export function leaveIdGap(store: Store, gap: number = randomGap()): void {
  store.transaction(() => {
    store.sqlite.exec(
      `insert into sqlite_sequence select name, 0 from sqlite_master
       where type = 'table' and sql like '%autoincrement%' and name not in (select name from sqlite_sequence)`,
    );
    store.sqlite.prepare("update sqlite_sequence set seq = seq + ?").run(BigInt(gap));
  });
}
