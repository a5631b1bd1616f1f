import type { Seat } from "../../../engine/rules.ts";
import type { Card } from "../catalogue.ts";
import type { Threat } from "../moves.ts";
import type { Play } from "../play.ts";

/** Everyone with a card in hand is asked, whatever they hold, so that being asked shows nothing. */
export function askForAnswer(play: Play, seat: Seat, threat: Threat, from: Seat, allowed: Card[]): Card | null {
  if (!play.state.setup.asksForAnswers || play.player(seat).hand.length === 0) return null;
  const choice = play.ask({ type: "answer", seat, threat, from, allowed });
  if (choice.type !== "answer") return null;
  play.announce({ type: "answered", seat, card: choice.pick.card });
  play.lay(seat, play.remove(seat, [choice.pick]));
  return choice.pick.card;
}

/** One player's exchange of answers with the actor. Gives whom the card points at in the end, or null if cancelled. */
export function exchangeAnswers(play: Play, actor: Seat, target: Seat, card: Card, allowed: Card[]): Seat | null {
  let [pointsAt, sender] = [target, actor];
  for (;;) {
    const answer = askForAnswer(play, pointsAt, card, sender, allowed);
    if (answer === null) return pointsAt;
    if (answer === "Élet") return null;
    [pointsAt, sender] = [sender, pointsAt];
  }
}
