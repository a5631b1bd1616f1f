import type { Payment } from "../engine/rules.ts";
import type { TextKey } from "../lib/text/translate.ts";
import type { Entrant, TableOptions } from "./hooks.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** How a table runs, from its opening to its payments: the bot plays the game, or its players play it by hand. */
export interface Lifecycle {
  /** The bot knows the game's moves, so it can make, time and coach them. */
  knowsMoves: boolean;
  openedNotice: TextKey;
  checkOptions?(options: TableOptions): void;
  checkEntrant?(entrant: Entrant): void;
  /** Who starts if nobody was named. */
  drawFirstSeat(seats: number): number | "roll";
  /** The table has just been dealt. */
  begin(store: TableStore, table: Table, first: number | "roll", starter: SeatRow | undefined): Table;
  /** The whole time for what a running table now waits for. */
  allowance(store: TableStore, table: Table): number | undefined;
  /** The table waits for the bot itself, so its clock does nothing yet. */
  isBusy?(store: TableStore, table: Table): boolean;
  remind(store: TableStore, table: Table): void;
  timeOut(store: TableStore, table: Table): void;
  /** Who pays whom, once its result counts. */
  payments(store: TableStore, table: Table): Payment[];
}
