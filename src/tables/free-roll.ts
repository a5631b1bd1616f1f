import { freeRoll } from "../engine/dice.ts";
import type { RollRow } from "./schema.ts";
import type { TableStore } from "./store.ts";

export type FreeRoll = Omit<RollRow, "id">;

type Wanted = Pick<RollRow, "guildId" | "channelId" | "userId" | "character" | "sides" | "reason" | "kind"> &
  Partial<Pick<RollRow, "handTableId" | "seat">>;

/** Rolls an unsealed die, and logs it. What the roll counts as is settled before this, so no result can sway that. */
export function logFreeRoll(store: TableStore, wanted: Wanted): FreeRoll {
  const unset = { tableId: null, number: null, moveNumber: null, seat: null, handTableId: null };
  const roll = { ...unset, ...wanted, result: freeRoll(wanted.sides), at: store.now() };
  store.log.addRoll(roll);
  return roll;
}
