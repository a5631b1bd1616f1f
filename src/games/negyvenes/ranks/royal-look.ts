import type { Seat } from "../../../engine/rules.ts";
import { shareOut, steal } from "../cards/steal.ts";
import { inCatalogueOrder } from "../catalogue.ts";
import type { Play } from "../play.ts";

/** Dáma and Király: a look at hands, from which the owner of `rank` may then steal one chosen card. */
export function royalLook(play: Play, seat: Seat, targets: Seat[], rank: "Császárnő" | "Császár"): void {
  play.look(seat, targets);
  const hands = targets
    .map((target) => ({ seat: target, cards: inCatalogueOrder(play.player(target).hand) }))
    .filter(({ cards }) => cards.length > 0);
  if (!play.has(seat, rank) || hands.length === 0) return;
  const choice = play.ask({ type: "take", seat, hands });
  if (choice.type !== "take") return;
  const stolen = steal(play, seat, [choice.from], (victim) =>
    play.lose(victim, play.remove(victim, [{ card: choice.card }])),
  );
  shareOut(play, seat, stolen, []);
}
