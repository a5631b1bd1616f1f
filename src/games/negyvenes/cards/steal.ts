import type { Seat } from "../../../engine/rules.ts";
import type { Card } from "../catalogue.ts";
import type { Play } from "../play.ts";
import { offerVandor } from "../ranks/vandor.ts";

/** Holds stolen cards aside for any Vándor, and gives what is left, in the order taken. */
export function steal(play: Play, thief: Seat, victims: Seat[], take: (victim: Seat) => Card[]): Card[] {
  const held = new Map<Seat, Card[]>();
  for (const victim of victims) {
    const cards = take(victim);
    play.announce({ type: "stole", seat: thief, from: victim, count: cards.length });
    held.set(victim, [...cards]);
  }
  offerVandor(play, thief, held);
  return [...held.values()].flat();
}

export function stealBlind(play: Play, thief: Seat, victims: Seat[], count: number): Card[] {
  return steal(play, thief, victims, (victim) => play.blindPicks(victim, count, "lapelhúzás"));
}

export function shareOut(play: Play, thief: Seat, kept: Card[], rejected: Card[]): void {
  if (kept.length > 0) play.announce({ type: "kept", seat: thief, count: kept.length });
  play.give(thief, kept);
  if (rejected.length > 0) play.discard(thief, rejected);
}
