import { type Die, type Seat, seatsFrom, type Told } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Event, PrivateEvent, PublicEvent } from "./events.ts";
import { type CardPick, type Choice, isReply, type Question, type Reply, separate } from "./moves.ts";
import type { Card } from "./ruleset.ts";
import type { Player, State } from "./state.ts";
import { shownHand } from "./total.ts";

/** Thrown to stop an action at a question that has no reply yet. */
export class Unanswered {
  constructor(readonly question: Question) {}
}

/** One move being played on a draft of the state: the verbs that cards and ranks are written in. */
export class Play {
  readonly events: Told<Event>[] = [];
  /** Cards that went on a pile in this action and still lie there, oldest first. */
  readonly laid: { seat: Seat; card: Card }[] = [];
  drewAny = false;
  private choicesUsed = 0;

  constructor(
    readonly catalogue: Catalogue,
    readonly state: State,
    readonly roll: Die,
    private readonly duringSteal: (play: Play, thief: Seat, held: Map<Seat, Card[]>) => void,
    private readonly choices: readonly Choice[] = [],
  ) {}

  player(seat: Seat): Player {
    return at(this.state.players, seat);
  }

  /** The players still in, in seat order from `seat`. */
  from(seat: Seat): Seat[] {
    return seatsFrom(seat, this.state.players.length).filter((other) => !this.player(other).resigned);
  }

  after(seat: Seat): Seat[] {
    return this.from(seat).filter((other) => other !== seat);
  }

  announce(event: PublicEvent): void {
    this.events.push({ to: "table", event });
  }

  whisper(seat: Seat, event: PrivateEvent): void {
    this.events.push({ to: [seat], event });
  }

  /** The reply to a question, or null if it was declined. With no choice made yet, this stops the action. */
  ask(question: Question): Reply | null {
    const choice = this.choices[this.choicesUsed++];
    if (!choice) throw new Unanswered(question);
    if (isReply(choice)) return choice;
    this.announce({ type: "declined", seat: question.seat, question: question.type });
    return null;
  }

  give(seat: Seat, cards: Card[]): void {
    if (cards.length === 0) return;
    this.player(seat).hand.push(...cards);
    this.whisper(seat, { type: "gained", cards });
  }

  /** Draws what the deck can give, and says how many that was. */
  draw(seat: Seat, count: number, reason: string): number {
    const cards = this.rollOut(this.player(seat).deck, count, seat, reason);
    this.drewAny ||= cards.length > 0;
    this.give(seat, cards);
    return cards.length;
  }

  drawAloud(seat: Seat, count: number): void {
    this.announce({ type: "drew", seat, count: this.draw(seat, count, "laphúzás") });
  }

  /** Takes up to `count` entries out of `list`, one roll each. */
  rollOut<Item>(list: Item[], count: number, owner: Seat, reason: string): Item[] {
    const taken: Item[] = [];
    while (taken.length < count && list.length > 0) {
      taken.push(...list.splice(this.roll(owner, list.length, reason) - 1, 1));
    }
    return taken;
  }

  blindPicks(victim: Seat, count: number, reason: string): Card[] {
    return this.lose(victim, this.rollOut(this.player(victim).hand, count, victim, reason));
  }

  /** Takes cards out of a hand by name. */
  remove(seat: Seat, picks: readonly CardPick[]): Card[] {
    const { picked, rest } = separate(this.player(seat).hand, picks);
    this.player(seat).hand = rest;
    if (picked.length > 0) this.wake(seat);
    return picked;
  }

  /** Tells a player of cards that someone else took out of their hand. */
  lose(seat: Seat, cards: Card[]): Card[] {
    if (cards.length > 0) {
      this.whisper(seat, { type: "lost", cards });
      this.wake(seat);
    }
    return cards;
  }

  lay(seat: Seat, cards: readonly Card[]): void {
    this.player(seat).pile.push(...cards);
    this.laid.push(...cards.map((card) => ({ seat, card })));
  }

  discard(seat: Seat, cards: Card[]): void {
    this.lay(seat, cards);
    this.announce({ type: "discarded", seat, cards });
  }

  /** Discards every card of a hand that passes the test, in catalogue order. */
  discardAll(seat: Seat, goes: (card: Card) => boolean): void {
    const player = this.player(seat);
    const going = this.catalogue.sorted(player.hand.filter(goes));
    player.hand = player.hand.filter((card) => !goes(card));
    this.discard(seat, this.lose(seat, going));
  }

  reset(seat: Seat): void {
    this.discardAll(seat, () => true);
    this.drawAloud(seat, 2);
  }

  /** Moves the latest `card` of a pile to a hand. */
  takeFromPile(seat: Seat, card: Card, from: Seat, by: string): void {
    const { pile } = this.player(from);
    pile.splice(pile.lastIndexOf(card), 1);
    const place = this.laid.findLastIndex((entry) => entry.seat === from && entry.card === card);
    if (place >= 0) this.laid.splice(place, 1);
    this.announce({ type: "tookFromPile", seat, card, from, by });
    this.give(seat, [card]);
  }

  /** Holds stolen cards aside for others' triggers, and gives what is left, in the order taken. */
  steal(thief: Seat, victims: Seat[], take: (victim: Seat) => Card[]): Card[] {
    const held = new Map<Seat, Card[]>();
    for (const victim of victims) {
      const cards = take(victim);
      this.announce({ type: "stole", seat: thief, from: victim, count: cards.length });
      held.set(victim, [...cards]);
    }
    this.duringSteal(this, thief, held);
    return [...held.values()].flat();
  }

  shareOut(thief: Seat, kept: Card[], rejected: Card[]): void {
    if (kept.length > 0) this.announce({ type: "kept", seat: thief, count: kept.length });
    this.give(thief, kept);
    if (rejected.length > 0) this.discard(thief, rejected);
  }

  look(seat: Seat, targets: Seat[]): void {
    this.announce({ type: "looked", seat, targets });
    for (const target of targets)
      this.whisper(seat, { type: "saw", hand: shownHand(this.catalogue, this.state, target) });
  }

  private wake(seat: Seat): void {
    if (!this.player(seat).passed) return;
    this.player(seat).passed = false;
    this.announce({ type: "woke", seat });
  }
}
