import type { Seat } from "../../engine/rules.ts";
import { countTo } from "../../lib/lists.ts";
import { kindOf } from "./effects.ts";
import { type Move, picksOf, type Question, type Reply } from "./moves.ts";
import { objectionTo } from "./objections.ts";
import type { Card, RankEntry } from "./ruleset.ts";
import { teammatesOf } from "./teams.ts";
import { limitOf, ranksOf, type SeatView } from "./view.ts";

/** The distinct ways to choose 1 … `most` items, each in the order of `items`. Equal items must stand together. */
export function selections<Item>(items: readonly Item[], most: number): Item[][] {
  if (most === 0) return [];
  return items.flatMap((item, index) =>
    item === items[index - 1]
      ? []
      : [[item], ...selections(items.slice(index + 1), most - 1).map((rest) => [item, ...rest])],
  );
}

const distinct = ({ catalogue }: SeatView, cards: readonly Card[]): Card[] => catalogue.sorted([...new Set(cards)]);
const seatsOf = (view: SeatView): Seat[] => view.players.map((_, seat) => seat);
const legal = <Tried extends Move>(view: SeatView, moves: Tried[]): Tried[] =>
  moves.filter((move) => objectionTo(view, move) === null);

/** How many cards more than they discard the viewer may draw in a swap. */
export const swapExtras = (view: SeatView): number[] => countTo(limitOf(view, "swapExtra"));

const targetingsOf = (view: SeatView): Seat[][] => [...selections(seatsOf(view), 2), []];

export function legalPlays(view: SeatView): Move[] {
  const playable = distinct(view, view.own.hand).filter((card) => view.catalogue.card(card).effect);
  const moves: Move[] = playable.flatMap((card) =>
    targetingsOf(view).map((targets): Move => ({ type: "play", pick: { card }, targets })),
  );
  return legal(view, moves);
}

/** A rank that gives its owner a move of its own. */
export const givesMove = ({ effect, takesBackFrom, spies }: RankEntry): boolean =>
  Boolean(effect || takesBackFrom || spies);

export function legalRankUses(view: SeatView): Move[] {
  const usable = view.catalogue.sorted(ranksOf(view)).map(view.catalogue.rank).filter(givesMove);
  if (usable.length === 0) return [];
  const uses = targetingsOf(view).flatMap((targets): Move[] => [
    ...(targets.length === 1 ? targets : []).flatMap((target): Move[] => [
      { type: "spy", target },
      { type: "takeBack", from: target },
    ]),
    ...usable.map(({ name: rank }): Move => ({ type: "use", rank, targets })),
  ]);
  return legal(view, uses);
}

export function legalCalls(view: SeatView): Move[] {
  const teammates = teammatesOf(view.teams, view.own.seat);
  const moves: Move[] = [[], ...selections(teammates, teammates.length)].map((named) => ({
    type: "forty",
    with: named,
  }));
  return legal(view, moves);
}

export function legalDraws(view: SeatView): Move[] {
  const moves: Move[] = countTo(limitOf(view, "draw")).map((count) => ({ type: "draw", count }));
  return legal(view, moves);
}

function replies(view: SeatView, { type, offers }: Question): Reply[] {
  const takes = kindOf(type).cards;
  return offers.flatMap(({ seats, cards }) => {
    if (takes === "none" || takes === "blind") return [{ type, cards: [], seats }];
    const sorted = takes === "oneHeld" ? cards : view.catalogue.sorted(cards);
    return selections(sorted, takes === "some" ? cards.length : 1).map((named) => ({
      type,
      cards: picksOf(named),
      seats,
    }));
  });
}

/** The replies to the viewer's question, other than declining. */
export function legalReplies(view: SeatView): Reply[] {
  return view.own.question ? legal(view, replies(view, view.own.question)) : [];
}
