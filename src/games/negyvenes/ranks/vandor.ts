import type { Seat } from "../../../engine/rules.ts";
import type { Card } from "../catalogue.ts";
import type { Play } from "../play.ts";

/** Lets each Vándor take one of the cards that `thief` holds aside, listed by victim. */
export function offerVandor(play: Play, thief: Seat, held: Map<Seat, Card[]>): void {
  for (const seat of play.after(thief)) {
    const victims = [...held].flatMap(([victim, cards]) => (cards.length > 0 ? [victim] : []));
    if (victims.length === 0 || !play.canOffer(seat, "Vándor")) continue;
    const choice = play.ask({ type: "vandor", seat, thief, victims });
    if (choice.type !== "vandor") continue;
    play.player(seat).spent.push("Vándor");
    play.announce({ type: "intercepted", seat, thief, victim: choice.victim });
    play.give(seat, play.rollOut(held.get(choice.victim) ?? [], 1, thief, "vándor"));
  }
}
