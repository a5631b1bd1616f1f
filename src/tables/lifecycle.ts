import type { Payment } from "../engine/rules.ts";
import type { TextKey } from "../lib/text/translate.ts";
import type { Entrant, TableOptions } from "./hooks.ts";
import type { SeatRow, Table } from "./schema.ts";

/** How a table runs, from its opening to its payments: the bot plays the game, or its players play it by hand. */
export interface Lifecycle<Store> {
  /** The bot knows the game's moves, so it can make, time and coach them. */
  knowsMoves: boolean;
  openedNotice: TextKey;
  checkOptions?(options: TableOptions): void;
  checkEntrant?(entrant: Entrant): void;
  /** Who starts if nobody was named. */
  drawFirstSeat(seats: number): number | "roll";
  /** The table has just been dealt. */
  begin(store: Store, table: Table, first: number | "roll", starter: SeatRow | undefined): Table;
  /** The whole time for what a running table now waits for. */
  allowance(store: Store, table: Table): number | undefined;
  /** The table waits for the bot itself, so its clock does nothing yet. */
  isBusy?(store: Store, table: Table): boolean;
  remind(store: Store, table: Table): void;
  timeOut(store: Store, table: Table): void;
  /** Who pays whom, once its result counts. */
  payments(store: Store, table: Table): Payment[];
}
