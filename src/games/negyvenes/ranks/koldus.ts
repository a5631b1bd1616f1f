import type { Seat } from "../../../engine/rules.ts";
import type { Play } from "../play.ts";

/** After an action, lets each Koldus take a card that it put on a pile. */
export function offerKoldus(play: Play, actor: Seat): void {
  if (play.laid.length === 0) return;
  for (const seat of play.from(actor)) {
    if (play.laid.length === 0 || !play.canOffer(seat, "Koldus")) continue;
    const choice = play.ask({ type: "koldus", seat, cards: [...new Set(play.laid.map(({ card }) => card))] });
    const laid = choice.type === "koldus" && play.laid.findLast(({ card }) => card === choice.card);
    if (!laid) continue;
    play.player(seat).spent.push("Koldus");
    play.takeFromPile(seat, laid.card, laid.seat, "Koldus");
  }
}
