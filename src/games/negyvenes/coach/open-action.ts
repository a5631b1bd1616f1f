import { at } from "../../../lib/lists.ts";
import { playMove } from "../engine.ts";
import type { Event } from "../events.ts";
import { DECLINE, type Move, picksOf, without } from "../moves.ts";
import { offeredBy } from "../questions.ts";
import type { Card } from "../ruleset.ts";
import type { State } from "../state.ts";
import type { SeatView } from "../view.ts";
import type { Seen } from "./luck.ts";

/** Events that a made-up game can be taken back through. They move no card, or only cards that the viewer knows. */
const REVERSIBLE: Event["type"][] = ["played", "used", "answered", "declined", "woke", "looked", "saw"];

function isReversible(event: Event, { own }: SeatView): boolean {
  const asked = own.question?.type;
  if (event.type === "stole") return event.seat === own.seat && (asked === "keep" || asked === "discard");
  if (event.type === "discarded") return asked === "leave" && event.cards.length === 1;
  return REVERSIBLE.includes(event.type);
}

function moveBehind(event: Event): Move | [] {
  if (event.type === "played") return { type: "play", pick: { card: event.card }, targets: event.targets };
  if (event.type === "used") return { type: "use", rank: event.rank, targets: event.targets };
  if (event.type === "answered") return { type: "answer", cards: picksOf([event.card]), seats: [] };
  return event.type === "declined" ? DECLINE : [];
}

/** Puts back the cards that an action has moved. Those that were picked blind go last, the first pick at the very end. */
function takeBack({ players }: State, events: readonly Event[], stolen: Card[]): void {
  for (const event of events.toReversed()) {
    if (event.type === "stole")
      at(players, event.from).hand.push(...stolen.splice(stolen.length - event.count).reverse());
    if (!("seat" in event)) continue;
    const player = at(players, event.seat);
    if (event.type === "used") player.spent = without(player.spent, [event.rank]);
    if (event.type === "discarded") player.hand.push(...player.pile.splice(-1));
    if (event.type === "played" || event.type === "answered") player.hand.unshift(...player.pile.splice(-1));
  }
}

/**
 * The engine goes on from a choice by running its action again, so a made-up game needs that action's past too. This
 * gives a way to add it for the viewer's choice number `index`, unless the action has moved cards unseen, or what the viewer had seen is not known.
 */
export function reopening(moves: readonly Seen[], index: number): ((world: State) => State) | undefined {
  const view = at(moves, index).before;
  const { question } = view.own;
  if (!question) return (world) => world;
  const start = moves.findLastIndex(({ before }, place) => place < index && !before.asked);
  // Players who are asked together may answer before they have seen each other's answers.
  if (moves.slice(start, index).some(({ before }) => before.asked?.later.includes(view.own.seat))) return undefined;
  const events = moves.slice(start, index).flatMap((move) => move.events);
  if (!events.every((event) => isReversible(event, view))) return undefined;
  const { actionsLeft, turn } = at(moves, start).before;
  const soFar = events.flatMap(moveBehind);
  return (world) => {
    takeBack(world, events, offeredBy(question));
    let state = { ...world, actionsLeft };
    for (const move of soFar) state = playMove(view.catalogue, state, turn, move, (_, sides) => sides).state;
    return state;
  };
}
