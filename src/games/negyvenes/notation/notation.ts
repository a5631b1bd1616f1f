import type { Notation } from "../../../record/notation.ts";
import { phrase } from "../../../text/phrase.ts";
import { FORTY } from "../catalogue.ts";
import { DECLINE } from "../moves.ts";
import type { NegyvenesTypes } from "../rules.ts";
import { totalAt } from "../total.ts";
import { readMove } from "./read-move.ts";
import { readSetup, writeSetup } from "./setup-lines.ts";
import { writeMove } from "./write-move.ts";

export const notation: Notation<NegyvenesTypes> = {
  title: null,
  seatWord: "Pakli",
  setupWords: [
    { word: "Pakli", use: "player" },
    { word: "Rang", use: "player" },
    { word: "Csapat", use: "many" },
    { word: "Lenyomat", use: "player" },
    { word: "Só", use: "player" },
  ],
  readSetup,
  readMove,
  writeSetup,
  writeMove,

  implied({ pending }, next) {
    if (!pending) return null;
    const { question } = pending;
    const move = next?.seat === question.seat ? next.move : undefined;
    const sameWord = (move?.type === "misshapen" ? move.meant : move?.type) === question.type;
    const otherThief = move?.type === "vandor" && question.type === "vandor" && move.thief !== question.thief;
    return sameWord && !otherThief ? null : { seat: question.seat, move: DECLINE };
  },

  summary: (state) => ({
    goal: FORTY,
    scores: state.scores,
    players: state.players.map(({ hand, pile, deck }, seat) => ({
      hand,
      total: totalAt(state, seat),
      pile,
      deckSize: deck.length,
    })),
  }),

  explain({ code, basis, seat, card, count }, names, options) {
    const why = phrase(`play.objection.${code}`, { name: names[seat ?? 0], card, count });
    return basis && options?.withBasis ? phrase(`play.basis.${basis}`, { why }) : why;
  },

  rolledOn(reason, count) {
    if (reason === "kezdés") return phrase("record.list.seats", { count });
    if (reason === "vándor") return phrase("record.list.held", { count });
    return phrase(reason === "lapdobatás" || reason === "lapelhúzás" ? "record.list.hand" : "record.list.deck", {
      count,
    });
  },
};
