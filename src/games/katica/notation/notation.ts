import { phrase } from "../../../lib/text/phrase.ts";
import type { Notation, RecordFormat } from "../../../record/notation.ts";
import { REASON } from "../engine.ts";
import { hiddenCount } from "../layout.ts";
import { RULINGS } from "../objections.ts";
import { BUG_NAMES, goalFor, TUFT_NAMES } from "../pieces.ts";
import type { KaticaTypes } from "../rules.ts";
import { readMove } from "./read-move.ts";
import { readSetup, TITLE, writeSetup } from "./setup-lines.ts";
import { tellMove, writeMove } from "./write-move.ts";

export const notation: Notation<KaticaTypes> = {
  readSetup,
  readMove,
  writeSetup,
  writeMove,
  tellMove,
  // The nagyító's choice cannot be declined, so it is always written.
  implied: () => null,

  summary: ({ players }) => ({
    goal: goalFor(players.length),
    scores: [],
    players: players.map((player) => ({
      hand: player.hand,
      total: hiddenCount(player),
      bugs: player.bugs.map((size) => BUG_NAMES[size]),
      tufts: player.tufts.map((size) => TUFT_NAMES[size]),
    })),
  }),

  explain({ code, seat, card, bug, tuft, count }, names, options) {
    const why = phrase(`katica.objection.${code}`, {
      name: names[seat ?? 0],
      card: card && phrase(`katica.name.${card}`),
      count,
      bug: bug && phrase(`katica.bug.${bug}`),
      tuft: tuft && phrase(`katica.tuft.${tuft}`),
    });
    return options?.withBasis && RULINGS.includes(code) ? phrase("katica.record.ruling", { why }) : why;
  },

  rolledOn(reason, count) {
    if (reason === REASON.starter) return phrase("record.list.seats", { count });
    if (reason === REASON.row) return phrase("katica.record.list.row", { count });
    return phrase(reason === REASON.deal ? "katica.record.list.deal" : "katica.record.list.deck", { count });
  },
};

export const format: RecordFormat<KaticaTypes> = {
  title: TITLE,
  seatWord: "Játékos",
  setupWords: [
    { word: "Játék", use: "once" },
    { word: "Játékos", use: "player" },
    { word: "Doboz", use: "once" },
  ],
  notationFor: () => notation,
};
