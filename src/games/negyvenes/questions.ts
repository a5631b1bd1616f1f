import type { Position } from "./computer/position.ts";
import type { Question, Reply } from "./moves.ts";
import type { Card } from "./ruleset.ts";

type HandChange = { gain?: Card[]; lose?: Card[] };

/** One kind of choice inside an action. Its wording is under its type in `play.json`. */
export interface QuestionKind {
  type: Question["type"];
  /** The record's word for a reply, and what might follow it. */
  word: string;
  example: string;
  /** What a reply names. A held card comes from the hand, where a copy may be named by its age. A blind one is not named. */
  cards: "none" | "blind" | "one" | "oneHeld" | "some";
  seats: number;
  /** A reply begins with the question's `from`, and one that names someone else is meant for a later question. */
  namesSender?: boolean;
  /** What a reply that names these cards does to the hand for certain. Null is declining. */
  change(question: Question, named: Card[] | null): HandChange;
  /** The computer player's score for a reply. Without this it is `plain`, the score of the change to the hand. */
  score?(position: Position, question: Question, reply: Reply | null, plain: number): number;
}

export const offeredBy = ({ offers }: Question): Card[] => offers.flatMap(({ cards }) => cards);

export function changeBy(kind: QuestionKind, question: Question, reply: Reply | null): HandChange {
  return kind.change(question, reply?.cards.map(({ card }) => card) ?? null);
}

/** Whether a reply names as many cards and players as its kind takes. */
export function fits(kind: QuestionKind, { cards, seats }: Pick<Reply, "cards" | "seats">): boolean {
  const due =
    kind.cards === "some" ? Math.max(1, cards.length) : Number(kind.cards === "one" || kind.cards === "oneHeld");
  return cards.length === due && seats.length === kind.seats;
}

export function isMeantFor(kind: QuestionKind, question: Question, { type, seats }: Reply): boolean {
  return type === question.type && (!kind.namesSender || seats[0] === question.from);
}
