import type { Memory, Seat } from "../../../engine/rules.ts";
import { at, copiesIn } from "../../../lib/lists.ts";
import type { Event } from "../events.ts";
import { type Card, FORTY } from "../ruleset.ts";
import { countingFor } from "../total.ts";
import type { SeatView } from "../view.ts";
import { CardLayouts } from "./card-layouts.ts";
import { HandGuess } from "./hand-guess.ts";
import { type RivalHand, weighCases } from "./rival-hand.ts";
import { Steal, type Taker } from "./steal.ts";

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

/** The cards that the first of these events with that type tells the viewer of. */
const toldIn = (events: readonly Event[], type: "gained" | "lost"): Card[] =>
  events.flatMap((event) => (event.type === type ? [event.cards] : []))[0] ?? [];

/** Follows every hand through the events of this deal: where cards can be, and what totals the play suggests. */
class HandTracker {
  private readonly layouts: CardLayouts;
  private readonly guesses: HandGuess[];
  private readonly viewer: Seat;
  private steal: Steal | undefined;

  constructor(private readonly view: SeatView) {
    const { catalogue, players, own } = view;
    this.viewer = own.seat;
    this.guesses = players.map((_, seat) => new HandGuess(catalogue, countingFor(catalogue, players, seat)));
    this.layouts = new CardLayouts(players.map(() => 0));
  }

  readMove(events: readonly Event[]): void {
    const [first] = events;
    const isFree = first?.type === "used" && this.view.catalogue.rank(first.rank).spies;
    if (first && !isFree && ["drew", "swapped", "played", "used", "passed"].includes(first.type) && "seat" in first) {
      const guess = this.guessOf(first.seat);
      guess?.weigh(didNotCall);
      if (first.type === "drew") guess?.weigh(drew);
      if (first.type === "passed") guess?.weigh(passed);
    }
    for (const place of events.keys()) this.read(events, place);
  }

  /** Adds what the view shows: the cards that are still held aside, and the hand that is spied on. */
  readView(): void {
    const { own, players } = this.view;
    if (this.steal) {
      const offers = this.steal.thief === own.seat ? own.question?.offers : undefined;
      this.steal.holdRest(offers?.flatMap(({ cards }) => cards) ?? []);
      this.follow(this.steal);
    }
    for (const [seat, { handSize }] of players.entries()) {
      if (own.spied?.seat === seat) this.see(seat, own.spied.cards);
      else if (seat !== own.seat && this.layouts.sizeOf(seat) !== handSize) this.forget(seat, handSize);
    }
  }

  handAt(seat: Seat): RivalHand {
    const { catalogue, players, teams, asked } = this.view;
    const { ranks, poisoned } = at(players, seat);
    const callsAtOnce = teams.length === 0 && catalogue.rankAmong(ranks, (rank) => rank.callsOutOfTurn);
    const cannotBeForty = Boolean(callsAtOnce) && !poisoned && !asked;
    const guess = at(this.guesses, seat);
    if (cannotBeForty) guess.weigh((total) => Number(total !== FORTY));
    const { cases, totals } = weighCases(guess, this.layouts.holdingsOf(seat));
    const isKnownWhole = cases.length === 1 && at(cases, 0).guess.unknown === 0;
    return { cases, totals, cannotBeForty, isExact: this.layouts.isExact || isKnownWhole };
  }

  /** Undefined for the viewer's own hand, which needs no guessing. */
  private guessOf(seat: Seat): HandGuess | undefined {
    return seat === this.viewer ? undefined : this.guesses[seat];
  }

  private forget(seat: Seat, size: number): void {
    at(this.guesses, seat).become([], size);
    this.layouts.replace(seat, [], size);
  }

  private see(seat: Seat, cards: readonly Card[]): void {
    this.guessOf(seat)?.become(cards);
    this.layouts.see(seat, cards);
  }

  private draw(seat: Seat, count: number): void {
    this.guessOf(seat)?.gainUnknown(count);
    this.layouts.draw(seat, count);
  }

  private receive(seat: Seat, cards: readonly Card[]): void {
    if (seat === this.viewer) return;
    at(this.guesses, seat).receive(cards);
    this.layouts.receive(seat, cards);
  }

  private lose(seat: Seat, cards: readonly Card[]): void {
    if (seat === this.viewer) return;
    at(this.guesses, seat).lose(cards);
    this.layouts.lose(seat, cards);
  }

  /** Kémszem's looks are not events, so what they showed of cards that pass between rivals is not remembered. */
  private noteMovesBetween(seats: readonly Seat[]): void {
    const rivals = new Set(seats.filter((seat) => seat !== this.viewer));
    const { spyingOn } = at(this.view.players, this.viewer);
    if (spyingOn !== null && rivals.has(spyingOn) && rivals.size > 1) this.layouts.isExact = false;
  }

  private exchange(one: Seat, other: Seat, later: readonly Event[]): void {
    if (one === this.viewer || other === this.viewer) {
      const partner = one === this.viewer ? other : one;
      this.lose(partner, toldIn(later, "gained"));
      this.receive(partner, toldIn(later, "lost"));
    } else {
      at(this.guesses, one).exchangeWith(at(this.guesses, other));
      this.layouts.exchange(one, other);
      this.noteMovesBetween([one, other]);
    }
  }

  private takerAt(seat: Seat, later: readonly Event[]): Taker {
    return seat === this.viewer ? { cards: toldIn(later, "gained") } : { to: seat };
  }

  /** A steal is followed as a whole, since each of its cards tells something of the others. */
  private follow({ thief, victims, thefts }: Steal): void {
    this.steal = undefined;
    const loot = this.layouts.steal(victims, thefts);
    const takers = thefts.flatMap(({ to }) => to ?? []);
    for (const [seat, guess] of this.guesses.entries()) {
      if (seat === this.viewer) continue;
      const named = thefts.flatMap(({ from, card }) => (from === seat && card ? card : []));
      const unnamed = copiesIn(victims, seat) - named.length;
      guess.lose(named);
      if (unnamed > 0) guess.become([], Math.max(0, guess.size - unnamed));
      guess.receive(at(loot, seat), copiesIn(takers, seat));
    }
    this.noteMovesBetween([...victims, ...takers]);
    // The thief's question listed the cards in their victims' order, which no event keeps.
    if (thief === this.viewer && this.layouts.isInDoubt && thefts.some(({ from }) => from === undefined))
      this.layouts.isExact = false;
  }

  private read(events: readonly Event[], place: number): void {
    const event = at(events, place);
    switch (event.type) {
      case "dealt":
        for (const seat of this.guesses.keys()) this.forget(seat, 2);
        break;
      case "drew":
        this.draw(event.seat, event.count);
        break;
      case "swapped":
        this.lose(event.seat, event.cards);
        this.guessOf(event.seat)?.weigh(leftBySwap(event.count));
        this.draw(event.seat, event.count);
        break;
      case "played":
      case "answered":
        this.lose(event.seat, [event.card]);
        break;
      case "tookFromPile":
        this.receive(event.seat, [event.card]);
        break;
      case "saw":
        this.see(event.hand.seat, event.hand.cards);
        break;
      case "exchanged":
        this.exchange(at(event.targets, 0), at(event.targets, 1), events.slice(place));
        break;
      case "stole":
        if (event.count === 0) break;
        this.steal ??= new Steal(event.seat);
        this.steal.take(event.from, event.count);
        if (event.from === this.viewer)
          this.layouts.replace(event.from, toldIn(events.slice(0, place).reverse(), "lost"));
        break;
      case "intercepted":
        this.steal?.intercept(event.victim, this.takerAt(event.seat, events.slice(place)));
        break;
      case "kept":
        this.steal?.keep(event.count, this.takerAt(event.seat, events.slice(place)));
        break;
      case "discarded":
        if (this.steal) this.steal.reject(event.cards);
        else this.lose(event.seat, event.cards);
    }
    if (this.steal?.isOver) this.follow(this.steal);
  }
}

/** Each seat's hand as the viewer can tell it: from what was shown, laid down and taken, and from how they played. */
export function guessHands(view: SeatView, memory: Memory<Event>): RivalHand[] {
  const dealtAt = memory.findLastIndex((events) => events.some(({ type }) => type === "dealt"));
  const tracker = new HandTracker(view);
  for (const events of dealtAt < 0 ? [] : memory.slice(dealtAt)) tracker.readMove(events);
  tracker.readView();
  return view.players.map((_, seat) => tracker.handAt(seat));
}
