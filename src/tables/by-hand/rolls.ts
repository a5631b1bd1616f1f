import { at } from "../../lib/lists.ts";
import { NOT_OF_A_GAME, ROLL_KINDS, type RollKind, type SettledKind } from "../../record/roll-reasons.ts";
import { type FreeRoll, logFreeRoll } from "../free-roll.ts";
import { freshDeadline } from "../pace.ts";
import { findSeat, type Person, personaOf } from "../person.ts";
import type { RollRow, SeatRow, Table } from "../schema.ts";
import type { TableStore } from "../store.ts";
import { readingOf } from "./reasons.ts";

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

export interface Playing {
  table: Table;
  player: SeatRow;
}

/** The running game by hand that a person plays in a channel. */
export function playingByHand(store: TableStore, channelId: string, userId: string): Playing | undefined {
  const table = store.tables.liveIn(channelId);
  const player = table?.mode === "hand" && table.status === "running" ? findSeat(store, table, userId) : undefined;
  return table && player && { table, player };
}

/** What a player's next roll can pick from. */
export interface Dice {
  /** Their deck as it is left. */
  deck: string[];
  drawn: number;
  /** The bot knows no moves, but no hand holds more than all that has been drawn. */
  mostInHand: number;
}

export function diceOf(store: TableStore, { table, player }: Playing): Dice {
  const rolls = store.log.rollsByHand(table.id);
  const { cards, left } = drawnBy(player, rolls);
  const inPlay = store.tables.seats(table.id).flatMap((seat) => drawnBy(seat, rolls).cards);
  return { deck: left, drawn: cards.length, mostInHand: inPlay.length };
}

const fits = ({ deck, mostInHand }: Dice, kind: RollKind, sides: number): boolean =>
  kind === "deck" ? sides === deck.length : sides <= mostInHand;

/** What a player's typed roll is, by its reason and its die. Undefined where only the roller can say. */
export function kindOfTyped(
  store: TableStore,
  playing: Playing,
  sides: number,
  reason: string,
): SettledKind | undefined {
  const { kinds, wording } = readingOf(reason, playing.player.name);
  const dice = diceOf(store, playing);
  const fitting = ROLL_KINDS.filter((kind) => fits(dice, kind, sides));
  if (kinds.length === 0 && fitting.length === 0) return NOT_OF_A_GAME;
  if (wording === "story") return undefined;
  // The game's own terms count with a wrong die too, so that the audit catches a repeated roll.
  const [kind, another] =
    wording === "terms" && fitting.length === 0 ? kinds : kinds.filter((named) => fitting.includes(named));
  return another ? undefined : kind;
}

export interface Rolled {
  roll: FreeRoll;
  /** What it meant to its game, for the roller alone. */
  meaning:
    | { is: "card"; card: string; left: number }
    | { is: "wrongDeckDie"; due: number }
    | { is: "placeInHand" | "wrongHandDie" | "notCounted" };
}

function meaningOf(dice: Dice, kind: RollKind, { sides, result }: FreeRoll): Rolled["meaning"] {
  const isRight = fits(dice, kind, sides);
  if (kind === "hand") return { is: isRight ? "placeInHand" : "wrongHandDie" };
  if (!isRight) return { is: "wrongDeckDie", due: dice.deck.length };
  return { is: "card", card: at(dice.deck, result - 1), left: sides - 1 };
}

/** Call it inside a transaction. */
export function rollAtTable(
  store: TableStore,
  playing: Playing,
  person: Person,
  { kind, sides, reason }: { kind: SettledKind; sides: number; reason: string },
): Rolled {
  const { table, player } = playing;
  const { guildId, channelId } = table;
  const wanted = { guildId, channelId, userId: person.userId, kind, sides, reason };
  if (kind === NOT_OF_A_GAME) {
    const character = personaOf(store, guildId, person).name;
    return { roll: logFreeRoll(store, { ...wanted, character }), meaning: { is: "notCounted" } };
  }
  const dice = diceOf(store, playing);
  const roll = logFreeRoll(store, { ...wanted, character: player.name, handTableId: table.id, seat: player.seat });
  if (!table.paused) store.tables.update(table.id, freshDeadline(store, table));
  store.outbox.owe({ type: "board", tableId: table.id, quiet: true });
  return { roll, meaning: meaningOf(dice, kind, roll) };
}
