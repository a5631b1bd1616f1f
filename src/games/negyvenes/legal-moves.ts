import type { Seat } from "../../engine/rules.ts";
import { EFFECTS } from "./cards/effects.ts";
import { type Card, inCatalogueOrder } from "./catalogue.ts";
import { DECLINE, type Move, PASS, picksOf, type Question } from "./moves.ts";
import { objectionTo, swapLimit } from "./objections.ts";
import { teammatesOf } from "./teams.ts";
import type { SeatView } from "./view.ts";

/** The distinct ways to choose 1 … `most` items, each in the order of `items`. Equal items must stand together. */
export function selections<Item>(items: readonly Item[], most: number): Item[][] {
  if (most === 0) return [];
  return items.flatMap((item, index) =>
    item === items[index - 1]
      ? []
      : [[item], ...selections(items.slice(index + 1), most - 1).map((rest) => [item, ...rest])],
  );
}

const distinct = (cards: readonly Card[]): Card[] => inCatalogueOrder([...new Set(cards)]);
const seatsOf = (view: SeatView): Seat[] => view.players.map((_, seat) => seat);
const legal = (view: SeatView, moves: Move[]): Move[] => moves.filter((move) => objectionTo(view, move) === null);

export function legalSwaps(view: SeatView): Move[] {
  const swaps = selections(inCatalogueOrder(view.own.hand), swapLimit(view)).flatMap((cards) =>
    [0, 1].map((extra): Move => ({ type: "swap", cards: picksOf(cards), extra })),
  );
  return legal(view, swaps);
}

export function legalPlays(view: SeatView): Move[] {
  const playable = distinct(view.own.hand).filter((card) => EFFECTS[card]);
  const targetings = [[], ...selections(seatsOf(view), 2)];
  return legal(
    view,
    playable.flatMap((card) => targetings.map((targets): Move => ({ type: "play", pick: { card }, targets }))),
  );
}

export function legalRankUses(view: SeatView): Move[] {
  const aimed = seatsOf(view).flatMap((target): Move[] => [
    { type: "spy", target },
    { type: "takeBack", from: target },
    { type: "koponya", target },
  ]);
  return legal(view, [...aimed, { type: "pestis" }]);
}

export function legalCalls(view: SeatView): Move[] {
  const teammates = teammatesOf(view.teams, view.own.seat);
  return legal(
    view,
    [[], ...selections(teammates, teammates.length)].map((named) => ({ type: "forty", with: named })),
  );
}

export function legalDraws(view: SeatView): Move[] {
  return legal(
    view,
    [1, 2].map((count) => ({ type: "draw", count })),
  );
}

function replies(question: Question): Move[] {
  switch (question.type) {
    case "answer":
      return question.allowed.map((card) => ({ type: "answer", pick: { card } }));
    case "leave":
      return [{ type: "leave" }];
    case "keep":
    case "koldus":
      return distinct(question.cards).map((card) => ({ type: question.type, card }));
    case "discard":
      return selections(inCatalogueOrder(question.cards), question.cards.length).map((cards) => ({
        type: "discard",
        cards,
      }));
    case "take":
      return question.hands.flatMap(({ seat, cards }) =>
        distinct(cards).map((card): Move => ({ type: "take", card, from: seat })),
      );
    case "vandor":
      return question.victims.map((victim) => ({ type: "vandor", thief: question.thief, victim }));
  }
}

/** The replies to the viewer's question, other than declining. */
export function legalReplies(view: SeatView): Move[] {
  return view.own.question ? legal(view, replies(view.own.question)) : [];
}

/** Every move open to the viewer but resigning. Moves that differ only in the order or age of their cards count once. */
export function legalMoves(view: SeatView): Move[] {
  if (view.own.question) return [...legalReplies(view), DECLINE];
  return [
    ...legalDraws(view),
    ...legalSwaps(view),
    ...legalPlays(view),
    ...legalRankUses(view),
    ...legalCalls(view),
    ...legal(view, [PASS]),
  ];
}
