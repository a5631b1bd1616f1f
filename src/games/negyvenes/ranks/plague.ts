import type { Seat } from "../../../engine/rules.ts";
import { askForAnswer } from "../cards/answers.ts";
import type { Play } from "../play.ts";

/** Koponya and Pestis: the actor is reset, then each victim who did not answer with Élet. */
export function resetTogether(play: Play, actor: Seat, rank: "Koponya" | "Pestis", victims: Seat[]): void {
  play.player(actor).spent.push(rank);
  play.announce({ type: "used", seat: actor, rank, targets: rank === "Koponya" ? victims : [] });
  const struck = victims.filter((victim) => !askForAnswer(play, victim, rank, actor, ["Élet"]));
  for (const seat of [actor, ...struck]) play.reset(seat);
}
