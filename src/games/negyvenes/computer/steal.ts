import type { Seat } from "../../../engine/rules.ts";
import type { Card } from "../ruleset.ts";

/** One stolen card, and as much as the viewer was told of it. */
export interface Theft {
  /** Undefined if it can be from any victim. */
  from?: Seat;
  /** Undefined if it went into no rival's hand. */
  to?: Seat;
  card?: Card;
}

/** A rival who gets stolen cards unseen, or the cards that the viewer gets. */
export interface Taker {
  to?: Seat;
  cards?: readonly Card[];
}

/** Gathers what the events of one steal tell of each of its cards. */
export class Steal {
  /** An entry for each card, in the order taken. */
  readonly victims: Seat[] = [];
  readonly thefts: Theft[] = [];
  /** The victims of the cards that were not intercepted. */
  private readonly held: Seat[] = [];

  constructor(readonly thief: Seat) {}

  get isOver(): boolean {
    return this.thefts.length >= this.victims.length;
  }

  take(victim: Seat, count: number): void {
    for (const list of [this.victims, this.held]) list.push(...Array<Seat>(count).fill(victim));
  }

  intercept(from: Seat, { to, cards }: Taker): void {
    this.held.splice(this.held.indexOf(from), 1);
    this.thefts.push({ from, to, card: cards?.[0] });
  }

  /** Kept cards arrive in the order taken, so if they are all that was held, each one's victim is known. */
  keep(count: number, { to, cards }: Taker): void {
    for (let place = 0; place < count; place += 1) {
      const from = count === this.held.length ? this.held[place] : this.onlyVictim();
      this.thefts.push({ from, to, card: cards?.[place] });
    }
  }

  reject(cards: readonly Card[]): void {
    for (const card of cards) this.thefts.push({ from: this.onlyVictim(), card });
  }

  /** The thief has not chosen yet, so the held cards are in no hand. */
  holdRest(cards: readonly Card[]): void {
    this.keep(this.held.length, { cards });
  }

  private onlyVictim(): Seat | undefined {
    return new Set(this.held).size === 1 ? this.held[0] : undefined;
  }
}
