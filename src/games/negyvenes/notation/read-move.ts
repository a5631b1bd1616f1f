import type { Seat } from "../../../engine/rules.ts";
import { fold, unknown } from "../../../text/typing.ts";
import type { Move } from "../moves.ts";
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
  /** The first is the one that the bot writes. */
  forms: string[];
  /** How the line must look. */
  example: string;
  /** What may stand before the arrow. */
  takes: "nothing" | "anything";
  /** Undefined when the words are known, but too many or too few. */
  read(parts: Parts): Move | undefined;
}

const only = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

function bare(forms: string[], move: Move): Verb {
  return {
    type: move.type,
    forms,
    example: forms[0] ?? "",
    takes: "nothing",
    read: ({ named }) => (named.length === 0 ? move : undefined),
  };
}

function aimed(form: string, type: "koponya" | "spy"): Verb {
  const read = ({ named }: Parts): Move | undefined => only(named.map((target) => ({ type, target })));
  return { type, forms: [form], example: `${form} -> Anna`, takes: "nothing", read };
}

function withCard(type: Move["type"], form: string, example: string, make: (word: string) => Move): Verb {
  const read = ({ words, named }: Parts): Move | undefined => only(words.map(make).filter(() => named.length === 0));
  return { type, forms: [form], example: `${form} ${example}`, takes: "anything", read };
}

const VERBS: Verb[] = [
  {
    type: "draw",
    forms: ["húz", "laphúzás"],
    example: "húz 2",
    takes: "anything",
    read({ words, named }) {
      const strange = words.find((word) => !/^\d+$/.test(word));
      if (strange) throw unknown("word", strange, ["1", "2"]);
      return words.length <= 1 && named.length === 0 ? { type: "draw", count: Number(words[0] ?? 1) } : undefined;
    },
  },
  {
    type: "swap",
    forms: ["csere", "cserél", "lapcsere"],
    example: "csere 4, Dáma",
    takes: "anything",
    read: ({ words, named, extra }) =>
      named.length === 0 ? { type: "swap", cards: words.map(readPick), extra } : undefined,
  },
  {
    type: "play",
    forms: ["kijátszik", "kijátssza", "akció"],
    example: "kijátszik Dáma -> Anna",
    takes: "anything",
    read: ({ words, named }) => only(words.map((word) => ({ type: "play", pick: readPick(word), targets: named }))),
  },
  {
    type: "takeBack",
    forms: ["visszahúz"],
    example: "visszahúz -> Anna",
    takes: "nothing",
    read: ({ seat, named }) => (named.length <= 1 ? { type: "takeBack", from: named[0] ?? seat } : undefined),
  },
  aimed("koponya", "koponya"),
  bare(["pestis"], { type: "pestis" }),
  {
    type: "forty",
    forms: ["negyven", "nyerés"],
    example: "negyven",
    takes: "nothing",
    read: ({ named }) => ({ type: "forty", with: named }),
  },
  bare(["passz", "passzol"], { type: "pass" }),
  aimed("kémszem", "spy"),
  bare(["felad", "feladja"], { type: "resign" }),
  withCard("answer", "válasz", "Tükör", (word) => ({ type: "answer", pick: readPick(word) })),
  bare(["otthagy"], { type: "leave" }),
  withCard("keep", "megtart", "7", (word) => ({ type: "keep", card: readCard(word) })),
  {
    type: "discard",
    forms: ["eldob"],
    example: "eldob 3, 4",
    takes: "anything",
    read: ({ words, named }) =>
      words.length > 0 && named.length === 0 ? { type: "discard", cards: words.map(readCard) } : undefined,
  },
  {
    type: "take",
    forms: ["elvesz"],
    example: "elvesz 7 -> Anna",
    takes: "anything",
    read({ words, named }) {
      const [card, from] = [only(words.map(readCard)), only(named)];
      return card && from !== undefined ? { type: "take", card, from } : undefined;
    },
  },
  {
    type: "vandor",
    forms: ["vándor"],
    example: "vándor -> Anna, Béla",
    takes: "nothing",
    read: ({ named: [thief, victim, ...more] }) =>
      thief !== undefined && victim !== undefined && more.length === 0 ? { type: "vandor", thief, victim } : undefined,
  },
  withCard("koldus", "koldus", "7", (word) => ({ type: "koldus", card: readCard(word) })),
];

const BY_FORM = new Map(VERBS.flatMap((verb) => verb.forms.map((form) => [fold(form), verb] as const)));
const FORMS = [...VERBS.flatMap(({ forms }) => forms), "mond"];

export function readMove(text: string, seat: Seat, seatOf: (name: string) => Seat): Move {
  const [before = "", ...after] = text.split(/- ?>|→/);
  const [, form = "", rest = ""] = /^([\p{L}\p{M}]*)(.*)$/u.exec(before) ?? [];
  const verb = BY_FORM.get(fold(form));
  if (!verb) throw unknown("word", form || text, FORMS);

  const named = after
    .join("->")
    .split(",")
    .filter((name) => name.trim() !== "")
    .map(seatOf);
  const plus = verb.forms.includes("csere") ? /\+ ?(\d+)[ ,;]*$/.exec(rest) : null;
  const words = wordsOf(rest.slice(0, plus?.index));
  if (verb.takes === "nothing" && words.length > 0) throw unknown("word", before.trim(), [verb.example]);
  const misshapen: Move = { type: "misshapen", meant: verb.type, example: verb.example };
  try {
    return verb.read({ seat, words, named, extra: Number(plus?.[1] ?? 0) }) ?? misshapen;
  } catch (error) {
    if (error instanceof RankAsCard) return misshapen;
    throw error;
  }
}
