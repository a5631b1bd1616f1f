import type { Memory, Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import type { Event } from "../events.ts";
import { FORTY } from "../ruleset.ts";
import { countingFor } from "../total.ts";
import type { SeatView } from "../view.ts";
import { HandGuess } from "./hand-guess.ts";
import { type Loot, lootOf, type Steal } from "./loot.ts";

/** How often a player does what their total gives no reason for. */
const UNEXPLAINED_CHANCE = 0.05;
const HIGHEST_DRAW = 10;

// How well each total explains a move.
const didNotCall = (total: number): number => (total === FORTY ? UNEXPLAINED_CHANCE / 5 : 1);
const drew = (total: number): number => (total < FORTY ? 1 : UNEXPLAINED_CHANCE);
const passed = (total: number): number => Math.max(UNEXPLAINED_CHANCE, 0.6 ** Math.abs(total - FORTY));
export const explainsPass = (total: number): number => didNotCall(total) * passed(total);
/** A swap leaves a gap that its draws can fill. */
const leftBySwap = (draws: number) => (total: number) =>
  total <= FORTY - draws && total >= FORTY - draws * HIGHEST_DRAW ? 1 : 3 * UNEXPLAINED_CHANCE;

/** Follows every hand through the events of this deal. */
class HandTracker {
  readonly hands: HandGuess[];
  /** Those who stole in this action. What they discard comes out of their loot, not their hand. */
  private readonly thieves = new Set<Seat>();
  /** In an exchange with the viewer, the hand that gets the cards which the viewer is about to be told of losing. */
  private exchangePartner: HandGuess | undefined;
  /** Of the latest steal, if the viewer was told it. */
  private loot: Loot | undefined;

  constructor(
    private readonly view: SeatView,
    private readonly ofDeal: Memory<Event>,
  ) {
    const { catalogue, players } = view;
    this.hands = players.map((_, seat) => new HandGuess(catalogue, countingFor(catalogue, players, seat)));
  }

  readMove(events: readonly Event[]): void {
    const [first] = events;
    const isFree = first?.type === "used" && this.view.catalogue.rank(first.rank).spies;
    if (first && !isFree && ["drew", "swapped", "played", "used", "passed"].includes(first.type) && "seat" in first) {
      this.thieves.clear();
      this.exchangePartner = undefined;
      const hand = this.handOf(first.seat);
      hand?.weigh(didNotCall);
      if (first.type === "drew") hand?.weigh(drew);
      if (first.type === "passed") hand?.weigh(passed);
    }
    for (const event of events) this.read(event);
  }

  /** The guess of a seat's hand; undefined for the viewer's own, which needs no guessing. */
  private handOf(seat: Seat): HandGuess | undefined {
    return seat === this.view.own.seat ? undefined : this.hands[seat];
  }

  private readSteal(steal: Steal): void {
    const victim = this.handOf(steal.from);
    this.loot = lootOf(steal, this.ofDeal.flat(), this.view.own.seat);
    if (this.loot) victim?.lose(this.loot.taken);
    else {
      if (!victim || victim.known.length > 0) for (const each of this.hands) each.isVague = true;
      victim?.become([], Math.max(0, victim.size - steal.count));
    }
  }

  private read(event: Event): void {
    const hand = "seat" in event ? this.handOf(event.seat) : undefined;
    switch (event.type) {
      case "dealt":
        for (const each of this.hands) each.become([], 2);
        break;
      case "drew":
        hand?.gainUnknown(event.count);
        break;
      case "kept":
        if (!this.loot) hand?.gainUnknown(event.count);
        for (const card of this.loot?.kept ?? []) hand?.receive(card);
        break;
      case "intercepted":
        hand?.gainUnknown(1);
        break;
      case "swapped":
        hand?.lose(event.cards);
        hand?.weigh(leftBySwap(event.count));
        hand?.gainUnknown(event.count);
        break;
      case "played":
      case "answered":
        hand?.lose([event.card]);
        break;
      case "discarded":
        if (!this.thieves.has(event.seat)) hand?.lose(event.cards);
        break;
      case "tookFromPile":
        hand?.receive(event.card);
        break;
      case "saw": {
        const seen = this.handOf(event.hand.seat);
        seen?.become(event.hand.cards);
        if (seen) seen.isVague = false;
        break;
      }
      case "stole":
        this.thieves.add(event.seat);
        if (event.count > 0) this.readSteal(event);
        break;
      case "exchanged": {
        const [one, other] = event.targets.flatMap((seat) => this.handOf(seat) ?? []);
        if (other) one?.exchangeWith(other);
        else this.exchangePartner = one;
        this.exchangePartner?.become([]);
        break;
      }
      case "lost":
        this.exchangePartner?.become(event.cards);
        this.exchangePartner = undefined;
    }
  }
}

/** Each seat's hand as the viewer can tell it: from what was shown, laid down and taken, and from how they played. */
export function guessHands(view: SeatView, memory: Memory<Event>): HandGuess[] {
  const dealtAt = memory.findLastIndex((events) => events.some(({ type }) => type === "dealt"));
  const ofDeal = dealtAt < 0 ? [] : memory.slice(dealtAt);
  const tracker = new HandTracker(view, ofDeal);
  for (const events of ofDeal) tracker.readMove(events);
  const { spied } = view.own;
  for (const [seat, hand] of tracker.hands.entries()) {
    const { handSize, ranks, poisoned } = at(view.players, seat);
    if (spied?.seat === seat) hand.become(spied.cards);
    else if (hand.size !== handSize) hand.become([], handSize);
    const callsAtOnce = view.teams.length === 0 && view.catalogue.rankAmong(ranks, (rank) => rank.callsOutOfTurn);
    if (callsAtOnce && !poisoned && !view.asked) hand.weigh((total) => Number(total !== FORTY));
  }
  return tracker.hands;
}
