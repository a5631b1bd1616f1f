import type { Seat } from "../../engine/rules.ts";
import type { Card } from "./catalogue.ts";

/** A card of a hand: the oldest of that name, or the `nth` oldest. */
export interface Pick {
  card: Card;
  nth?: number;
}

/** What a turn is spent on. */
export type Action =
  | { type: "draw"; count: number }
  | { type: "swap"; cards: Pick[]; extra: number }
  | { type: "play"; pick: Pick; targets: Seat[] }
  | { type: "takeBack"; from: Seat }
  | { type: "koponya"; target: Seat }
  | { type: "pestis" }
  | { type: "forty"; with: Seat[] }
  | { type: "pass" };

/** A reply to the question of the same name. */
export type Choice =
  | { type: "answer"; pick: Pick }
  | { type: "leave" }
  | { type: "keep"; card: Card }
  | { type: "discard"; cards: Card[] }
  | { type: "take"; card: Card; from: Seat }
  | { type: "vandor"; thief: Seat; victim: Seat }
  | { type: "koldus"; card: Card }
  | { type: "decline" };

export type Move =
  | Action
  | Choice
  | { type: "spy"; target: Seat }
  | { type: "resign" }
  /** Resigning inside an action; the table makes the real resignation when the action is over. */
  | { type: "resignLater" }
  | { type: "deal" }
  /** A record's line of known words that make no move, such as `koponya` with no name. It is always refused. */
  | { type: "misshapen"; meant: string; example: string };

export type Threat = Card | "Koponya" | "Pestis";

export type Question = { seat: Seat } & (
  | { type: "answer"; threat: Threat; from: Seat; allowed: Card[] }
  | { type: "leave"; card: Card }
  | { type: "keep"; cards: Card[] }
  | { type: "discard"; cards: Card[] }
  | { type: "take"; hands: { seat: Seat; cards: Card[] }[] }
  | { type: "vandor"; thief: Seat; victims: Seat[] }
  | { type: "koldus"; cards: Card[] }
);

export const DECLINE: Choice = { type: "decline" };
export const PASS: Action = { type: "pass" };

const CHOICE_TYPES = new Set<Move["type"]>([
  "answer",
  "leave",
  "keep",
  "discard",
  "take",
  "vandor",
  "koldus",
  "decline",
]);

export function isChoice(move: Move): move is Choice {
  return CHOICE_TYPES.has(move.type);
}

/** Where the picks stand in `cards`, in the order given, or the first pick that is not there. */
export function locate(cards: readonly Card[], picks: readonly Pick[]): number[] | Pick {
  const copiesOf = (card: Card): number[] => cards.flatMap((held, index) => (held === card ? [index] : []));
  const numbered = picks.map(({ card, nth }) => (nth === undefined ? undefined : copiesOf(card)[nth - 1]));
  const places: number[] = [];
  for (const [index, pick] of picks.entries()) {
    const place =
      pick.nth === undefined
        ? copiesOf(pick.card).find((copy) => !numbered.includes(copy) && !places.includes(copy))
        : numbered[index];
    if (place === undefined || places.includes(place)) return pick;
    places.push(place);
  }
  return places;
}

/** Splits `cards` into the picked ones, in the order given, and the rest. */
export function separate(cards: readonly Card[], picks: readonly Pick[]): { picked: Card[]; rest: Card[] } {
  const places = locate(cards, picks);
  if (!Array.isArray(places)) throw new RangeError("a move that was not checked names a card that is not there");
  return { picked: picks.map(({ card }) => card), rest: cards.filter((_, index) => !places.includes(index)) };
}

export const picksOf = (cards: readonly Card[]): Pick[] => cards.map((card) => ({ card }));

export const writePick = ({ card, nth }: Pick): string => (nth === undefined ? card : `${card}/${nth}`);
