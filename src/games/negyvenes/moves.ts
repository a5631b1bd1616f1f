import type { Seat } from "../../engine/rules.ts";
import type { Card, Rank } from "./ruleset.ts";

/** A card of a hand: the oldest of that name, or the `nth` oldest. */
export interface CardPick {
  card: Card;
  nth?: number;
}

/** What a turn is spent on. */
export type Action =
  | { type: "draw"; count: number }
  | { type: "swap"; cards: CardPick[]; extra: number }
  | { type: "play"; pick: CardPick; targets: Seat[] }
  | { type: "takeBack"; from: Seat }
  | { type: "use"; rank: Rank; targets: Seat[] }
  | { type: "forty"; with: Seat[] }
  | { type: "pass" };

/** A choice inside an action. */
export interface Question {
  type: "answer" | "leave" | "keep" | "discard" | "take" | "takeBlind" | "vandor" | "koldus";
  seat: Seat;
  /** The card or rank that it comes from, which is public. */
  source: Card | Rank;
  /** Who set it off: the sender of a threat, or a thief. */
  from: Seat;
  /** A reply names the players of one offer, and chooses among its cards. */
  offers: { seats: Seat[]; cards: Card[] }[];
  /** The action's further targets, who will be asked for an answer too. */
  later?: Seat[];
}

/** A reply to the question of the same type. */
export interface Reply {
  type: Question["type"];
  cards: CardPick[];
  seats: Seat[];
}

export type Choice = Reply | { type: "decline" };

export type Move =
  | Action
  | Choice
  | { type: "spy"; target: Seat }
  | { type: "resign" }
  /** Resigning inside an action; the table makes the real resignation when the action is over. */
  | { type: "resignLater" }
  | { type: "deal" }
  /** A record's line of known words that make no move, such as `megtart` with no card. It is always refused. */
  | { type: "misshapen"; meant: string; example: string };

export const DECLINE: Choice = { type: "decline" };
export const PASS: Action = { type: "pass" };

export const isReply = (move: Move): move is Reply => "seats" in move;
export const isChoice = (move: Move): move is Choice => isReply(move) || move.type === "decline";

function placesOf(cards: readonly Card[], card: Card): number[] {
  const places: number[] = [];
  for (let place = cards.indexOf(card); place >= 0; place = cards.indexOf(card, place + 1)) places.push(place);
  return places;
}

/** Where the picks stand in `cards`, in the order given, or the first pick that is not there. */
export function locate(cards: readonly Card[], picks: readonly CardPick[]): number[] | CardPick {
  const numbered = picks.map(({ card, nth }) => (nth === undefined ? undefined : placesOf(cards, card)[nth - 1]));
  const places: number[] = [];
  for (const [index, pick] of picks.entries()) {
    const place =
      pick.nth === undefined
        ? placesOf(cards, pick.card).find((copy) => !numbered.includes(copy) && !places.includes(copy))
        : numbered[index];
    if (place === undefined || places.includes(place)) return pick;
    places.push(place);
  }
  return places;
}

/** Splits `cards` into the picked ones, in the order given, and the rest. */
export function separate(cards: readonly Card[], picks: readonly CardPick[]): { picked: Card[]; rest: Card[] } {
  const places = locate(cards, picks);
  if (!Array.isArray(places)) throw new RangeError("a move that was not checked names a card that is not there");
  return { picked: picks.map(({ card }) => card), rest: cards.filter((_, index) => !places.includes(index)) };
}

export const picksOf = (cards: readonly Card[]): CardPick[] => cards.map((card) => ({ card }));

export const writePick = ({ card, nth }: CardPick): string => (nth === undefined ? card : `${card}/${nth}`);

/** `cards` less one copy of each of `gone`. */
export function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  const rest = [...cards];
  for (const card of gone) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}

/** What a draw or a swap does before its cards come. */
export interface Drawing {
  lose: readonly Card[];
  draws: number;
}

export function drawingOf(move: Move): Drawing | undefined {
  if (move.type === "draw") return { lose: [], draws: move.count };
  if (move.type !== "swap") return undefined;
  return { lose: move.cards.map(({ card }) => card), draws: move.cards.length + move.extra };
}
