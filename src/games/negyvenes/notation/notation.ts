import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import type { Notation, RecordFormat } from "../../../record/notation.ts";
import { HOUSE_RULES_VERSION } from "../../../record/sheet.ts";
import { catalogueOf } from "../catalogue.ts";
import { kindOf } from "../effects.ts";
import { houseRulesFor, houseRulesOf } from "../house-rules.ts";
import { DECLINE, isReply } from "../moves.ts";
import type { Objection } from "../objections.ts";
import { isMeantFor } from "../questions.ts";
import type { NegyvenesTypes } from "../rules.ts";
import { FORTY, type Ruleset } from "../ruleset.ts";
import { totalAt } from "../total.ts";
import { alternatives, differences, listHouseRules, readRuleset } from "./house-lines.ts";
import { moveReader } from "./read-move.ts";
import { readSetup, writeSetup } from "./setup-lines.ts";
import { tellMove, writeMove } from "./write-move.ts";

const LIST_BY_ROLL_REASON: Record<string, "seats" | "deck" | "hand"> = {
  kezdés: "seats",
  osztás: "deck",
  laphúzás: "deck",
  lapcsere: "deck",
  lapdobatás: "hand",
  lapelhúzás: "hand",
};

export function explain(
  { code, basis, seat, card, count }: Objection,
  names: readonly string[],
  options?: { withBasis: boolean },
): Phrase {
  const why = phrase(`play.objection.${code}`, { name: names[seat ?? 0], card, count });
  return basis && options?.withBasis ? phrase(`play.basis.${basis}`, { why }) : why;
}

function notationFor(ruleset: Ruleset, version = HOUSE_RULES_VERSION): Notation<NegyvenesTypes> {
  const catalogue = catalogueOf(ruleset);
  return {
    readSetup: (sheet) => readSetup(catalogue, sheet),
    readMove: moveReader(catalogue, version),
    writeSetup,
    writeHouseRules({ players }, shows) {
      const named = players.flatMap(({ deck, ranks }, seat) => (shows(seat) ? [...deck, ...ranks] : ranks));
      return listHouseRules(houseRulesFor(ruleset, named)).map(({ line }) => line);
    },
    writeMove: (move, seat, names) => writeMove(catalogue, move, seat, names),

    tellMove: (move, seat, names) => tellMove(catalogue, move, seat, names),
    implied({ pending }, next) {
      if (!pending) return null;
      const { question } = pending;
      const move = next?.seat === question.seat ? next.move : undefined;
      const replies =
        move?.type === "misshapen"
          ? move.meant === question.type
          : move && isReply(move) && isMeantFor(kindOf(question.type), question, move);
      return replies ? null : { seat: question.seat, move: DECLINE };
    },

    summary: (state) => ({
      goal: FORTY,
      scores: state.scores,
      players: state.players.map(({ hand, pile, deck }, seat) => ({
        hand,
        total: totalAt(catalogue, state, seat),
        pile,
        deckSize: deck.length,
      })),
    }),

    explain,
    rolledOn: (reason, count) => phrase(`record.list.${LIST_BY_ROLL_REASON[reason] ?? "held"}`, { count }),
  };
}

export const format: RecordFormat<NegyvenesTypes> = {
  title: null,
  seatWord: "Pakli",
  setupWords: [
    { word: "Pakli", use: "player" },
    { word: "Rang", use: "player" },
    { word: "Csapat", use: "many" },
    { word: "Lenyomat", use: "player" },
    { word: "Só", use: "player" },
    { word: "Házirend", use: "once", since: HOUSE_RULES_VERSION },
    { word: "Újlap", use: "named", since: HOUSE_RULES_VERSION },
    { word: "Újrang", use: "named", since: HOUSE_RULES_VERSION },
  ],
  houseRules: {
    read: readRuleset,
    list: (ruleset) => listHouseRules(houseRulesOf(ruleset)),
    differences,
    alternatives,
  },
  notationFor,
};
