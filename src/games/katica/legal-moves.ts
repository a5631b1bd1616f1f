import type { CardMove, Return, Trade } from "./moves.ts";
import { objectionTo } from "./objections.ts";
import { CARDS, type Card, SIZES } from "./pieces.ts";
import type { SeatView } from "./view.ts";

const NEW_SMALL: Trade = { from: 0, to: 1 };
const TO_MEDIUM: Trade = { from: 1, to: 2 };
const TO_LARGE: Trade = { from: 2, to: 3 };

/** Every way to grow by one step or two. Pairs of trades that end just as a double step does are left out. */
const GROWTHS: Trade[][] = [
  [NEW_SMALL, NEW_SMALL],
  [{ from: 0, to: 2 }],
  [{ from: 1, to: 3 }],
  [TO_MEDIUM, TO_MEDIUM],
  [TO_LARGE, TO_LARGE],
  [NEW_SMALL, TO_LARGE],
  [NEW_SMALL],
  [TO_MEDIUM],
  [TO_LARGE],
];

function effectsOf(card: Card, view: SeatView): CardMove[] {
  switch (card) {
    case "egy bogár":
    case "három bogár":
      return [1, 2, 3].map((place) => ({ type: "take", card, place }));
    case "egy fűcsomó":
    case "két fűcsomó":
      return GROWTHS.map((trades) => ({ type: "grow", card, trades }));
    case "olló":
      return view.players.flatMap((_, target) => SIZES.map((tuft) => ({ type: "cut", card, target, tuft })));
    case "nagyító":
      return [];
  }
}

/** The viewer's legal plays, card by card. A card's fullest uses come first, and its discard last. */
export function legalPlays(view: SeatView): CardMove[] {
  return CARDS.filter((card) => view.own.hand.includes(card))
    .flatMap((card): CardMove[] => [...effectsOf(card, view), { type: "discard", card }])
    .filter((move) => objectionTo(view, move) === null);
}

export function legalReturns(view: SeatView): Return[] {
  return SIZES.map((bug): Return => ({ type: "return", bug })).filter((move) => objectionTo(view, move) === null);
}

export const legalMoves = (view: SeatView): (CardMove | Return)[] => [...legalPlays(view), ...legalReturns(view)];
