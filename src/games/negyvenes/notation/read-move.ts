import type { Seat } from "../../../engine/rules.ts";
import { fold, unknown, visible } from "../../../lib/text/typing.ts";
import type { Notation } from "../../../record/notation.ts";
import { HOUSE_RULES_VERSION } from "../../../record/sheet.ts";
import type { Catalogue } from "../catalogue.ts";
import { questionKindsIn } from "../effects.ts";
import type { CardPick, Move } from "../moves.ts";
import { fits, type QuestionKind } from "../questions.ts";
import type { NegyvenesTypes } from "../rules.ts";
import { NAMED, type RankEntry } from "../ruleset.ts";
import { RankAsCard, readCard, readPick, wordsOf } from "./card-words.ts";

/** A move line after its verb. */
interface Parts {
  seat: Seat;
  words: string[];
  named: Seat[];
  /** The number after `+`. */
  extra: number;
}

interface Verb {
  type: Move["type"];
  /** The verb's spellings. The bot writes the first. */
  forms: string[];
  /** An example of what follows the verb. */
  example: string;
  /** Whether words may stand before the arrow. */
  takesWords?: boolean;
  /** Undefined when the words are known, but too many or too few. */
  read(parts: Parts): Move | undefined;
}

const only = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

function bare(forms: string[], move: Move): Verb {
  const read = ({ named }: Parts): Move | undefined => (named.length === 0 ? move : undefined);
  return { type: move.type, forms, example: "", read };
}

/** A rank whose effect has a word of its own. */
function rankVerb({ name: rank, word, effect }: RankEntry): Verb[] {
  if (!word || !effect) return [];
  const due = NAMED[effect.aim];
  const read = ({ named }: Parts): Move | undefined =>
    named.length === due ? { type: "use", rank, targets: named } : undefined;
  return [{ type: "use", forms: [word], example: due > 0 ? "-> Anna" : "", read }];
}

/** `használ` is for the ranks that have no word of their own. Anything but a rank after it cannot be read. */
function useVerb(catalogue: Catalogue): Verb {
  const read = ({ words, named }: Parts): Move => {
    const rank = catalogue.find(words.join(" "));
    if (!rank || !catalogue.isRank(rank)) throw unknown("rank", words.join(" "), catalogue.ranks);
    const [own] = rankVerb(catalogue.rank(rank));
    return own ? misshapen(own) : { type: "use", rank, targets: named };
  };
  return { type: "use", forms: ["használ"], example: "", takesWords: true, read };
}

const exampleOf = ({ forms, example }: Verb): string => `${forms[0]} ${example}`.trim();
const misshapen = (verb: Verb): Move => ({ type: "misshapen", meant: verb.type, example: exampleOf(verb) });

function replyVerb(catalogue: Catalogue, kind: QuestionKind): Verb {
  const { type, word, example } = kind;
  const pickOf = (typed: string): CardPick =>
    kind.cards === "oneHeld" ? readPick(catalogue, typed) : { card: readCard(catalogue, typed) };
  const read = ({ words, named }: Parts): Move | undefined => {
    const reply = { type, cards: words.map(pickOf), seats: named };
    return fits(kind, reply) ? reply : undefined;
  };
  return { type, forms: [word], example, takesWords: kind.cards !== "none", read };
}

function verbsOf(catalogue: Catalogue): Verb[] {
  const pickOf = (word: string): CardPick => readPick(catalogue, word);
  return [
    {
      type: "draw",
      forms: ["húz", "laphúzás"],
      example: "2",
      takesWords: true,
      read({ words, named }) {
        const strange = words.find((word) => !/^\d+$/.test(word));
        if (strange) throw unknown("word", strange, ["1", "2"]);
        return words.length <= 1 && named.length === 0 ? { type: "draw", count: Number(words[0] ?? 1) } : undefined;
      },
    },
    {
      type: "swap",
      forms: ["csere", "cserél", "lapcsere"],
      example: "4, Dáma",
      takesWords: true,
      read: ({ words, named, extra }) =>
        named.length === 0 ? { type: "swap", cards: words.map(pickOf), extra } : undefined,
    },
    {
      type: "play",
      forms: ["kijátszik", "kijátssza", "akció"],
      example: "Dáma -> Anna",
      takesWords: true,
      read: ({ words, named }) => only(words.map((word) => ({ type: "play", pick: pickOf(word), targets: named }))),
    },
    {
      type: "takeBack",
      forms: ["visszahúz"],
      example: "-> Anna",
      read: ({ seat, named }) => (named.length <= 1 ? { type: "takeBack", from: named[0] ?? seat } : undefined),
    },
    ...catalogue.ruleset.ranks.flatMap(rankVerb),
    {
      type: "forty",
      forms: ["negyven", "nyerés"],
      example: "",
      read: ({ named }) => ({ type: "forty", with: named }),
    },
    bare(["passz", "passzol"], { type: "pass" }),
    {
      type: "spy",
      forms: ["kémszem"],
      example: "-> Anna",
      read: ({ named }) => only(named.map((target) => ({ type: "spy", target }))),
    },
    bare(["felad", "feladja"], { type: "resign" }),
    ...questionKindsIn(catalogue).map((kind) => replyVerb(catalogue, kind)),
  ];
}

export function moveReader(catalogue: Catalogue, version: number): Notation<NegyvenesTypes>["readMove"] {
  const verbs = [...verbsOf(catalogue), ...(version >= HOUSE_RULES_VERSION ? [useVerb(catalogue)] : [])];
  const byForm = new Map(verbs.flatMap((verb) => verb.forms.map((form) => [fold(form), verb] as const)));
  const forms = [...verbs.flatMap((verb) => verb.forms), "mond"];

  return (text, seat, seatOf) => {
    const [before = "", ...after] = text.split(/- ?>|→/);
    const [, form = "", rest = ""] = /^([\p{L}\p{M}]*)[.:!?…]*(.*)$/u.exec(visible(before)) ?? [];
    const verb = byForm.get(fold(form));
    if (!verb) throw unknown("word", form || text, forms);

    const named = after
      .join("->")
      .split(",")
      .filter((name) => name.trim() !== "")
      .map(seatOf);
    const plus = verb.type === "swap" ? /\+ ?(\d+)[ ,;.!?…]*$/.exec(rest) : null;
    const words = wordsOf(rest.slice(0, plus?.index));
    if (!verb.takesWords && words.length > 0) throw unknown("word", before.trim(), [exampleOf(verb)]);
    try {
      return verb.read({ seat, words, named, extra: Number(plus?.[1] ?? 0) }) ?? misshapen(verb);
    } catch (error) {
      if (error instanceof RankAsCard) return misshapen(verb);
      throw error;
    }
  };
}
