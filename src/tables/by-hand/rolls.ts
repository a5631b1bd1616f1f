import { at } from "../../engine/rules.ts";
import { kindsNamedBy, type RollKind } from "../../record/roll-reasons.ts";
import { freshDeadline } from "../pace.ts";
import { findSeat } from "../person.ts";
import type { RollRow, SeatRow, Table } from "../schema.ts";
import type { TableStore } from "../store.ts";

type Roll = Omit<RollRow, "id">;

/** A deck after its owner's rolls. A roll with the wrong die takes no card. */
export interface Drawn {
  cards: string[];
  left: string[];
  firstWrong?: { roll: RollRow; due: number };
}

export function drawnBy({ seat, deck }: Pick<SeatRow, "seat" | "deck">, rolls: readonly RollRow[]): Drawn {
  const drawn: Drawn = { cards: [], left: [...(deck?.order ?? [])] };
  for (const roll of rolls) {
    if (roll.seat !== seat || roll.kind !== "deck") continue;
    if (roll.sides === drawn.left.length) drawn.cards.push(...drawn.left.splice(roll.result - 1, 1));
    else drawn.firstWrong ??= { roll, due: drawn.left.length };
  }
  return drawn;
}

/** The running game by hand that a person plays in a channel. */
export function playingByHand(
  store: TableStore,
  channelId: string,
  userId: string,
): { table: Table; player: SeatRow } | undefined {
  const table = store.tables.liveIn(channelId);
  const player = table?.mode === "hand" && table.status === "running" ? findSeat(store, table, userId) : undefined;
  return table && player && { table, player };
}

/** What a roll meant to its game, for the roller alone. */
export type Meaning =
  | { is: "notCounted" }
  | { is: "card"; card: string; left: number }
  | { is: "wrongDeckDie"; due: number }
  | { is: "placeInHand" | "wrongHandDie" };

function meaningOf(
  store: TableStore,
  player: SeatRow,
  earlier: readonly RollRow[],
  kind: RollKind,
  roll: Roll,
): Meaning {
  const { left } = drawnBy(player, earlier);
  if (kind === "deck")
    return roll.sides === left.length
      ? { is: "card", card: at(left, roll.result - 1), left: left.length - 1 }
      : { is: "wrongDeckDie", due: left.length };
  // The bot knows no moves, but no hand holds more than all that has been drawn.
  const inPlay = store.tables.seats(player.tableId).flatMap((seat) => drawnBy(seat, earlier).cards);
  return { is: roll.sides > inPlay.length ? "wrongHandDie" : "placeInHand" };
}

/** Inside the roll's transaction: makes it the game's if its reason says so. A reason that names both kinds goes by its die. */
export function claimRoll(
  store: TableStore,
  table: Table,
  player: SeatRow,
  roll: Roll,
): { roll: Roll; meaning: Meaning } {
  const named = kindsNamedBy(roll.reason);
  const earlier = store.log.rollsByHand(table.id);
  const kind = named.length > 1 && roll.sides !== drawnBy(player, earlier).left.length ? "hand" : named[0];
  if (!kind) return { roll, meaning: { is: "notCounted" } };
  if (!table.paused) store.tables.update(table.id, freshDeadline(store, table));
  store.outbox.owe({ type: "board", tableId: table.id, quiet: true });
  return {
    roll: { ...roll, handTableId: table.id, seat: player.seat, kind, character: player.name },
    meaning: meaningOf(store, player, earlier, kind, roll),
  };
}
