import type { Seat } from "../../../engine/rules.ts";
import type { Card } from "../catalogue.ts";
import type { Pick } from "../moves.ts";
import type { Play } from "../play.ts";
import { exchangeAnswers } from "./answers.ts";
import { EFFECTS } from "./effects.ts";

/** The card goes on the pile, those it is aimed at may answer, and then its effect happens. */
export function resolveCard(play: Play, actor: Seat, pick: Pick, named: Seat[]): void {
  const effect = EFFECTS[pick.card];
  if (!effect) throw new RangeError("a move that was not checked plays a card with no effect");
  play.announce({ type: "played", seat: actor, card: pick.card, targets: named });
  play.lay(actor, play.remove(actor, [pick]));

  // In the order that the standing choice "always" prefers them.
  const allowed: Card[] = effect.answer ? [effect.answer, "Tükör"] : ["Tükör"];
  const struck = named.includes(actor) ? [actor] : [];
  const turnedBack: Seat[] = [];
  for (const target of play.after(actor)) {
    if (effect.aim !== "everyoneElse" && !named.includes(target)) continue;
    const pointsAt = exchangeAnswers(play, actor, target, pick.card, allowed);
    if (pointsAt === target) struck.push(target);
    if (pointsAt === actor) turnedBack.push(target);
  }

  if (effect.aim === "pair") {
    const pair = named.map((seat) => (turnedBack.includes(seat) ? actor : seat));
    effect.apply(play, actor, pair);
    return;
  }
  if (struck.length > 0 || effect.aim === "nobody") effect.apply(play, actor, struck);
  for (const seat of turnedBack) effect.apply(play, seat, [actor]);
}
