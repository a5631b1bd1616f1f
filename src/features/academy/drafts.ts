import { createHash } from "node:crypto";
import { catalogueOf } from "../../games/negyvenes/catalogue.ts";
import { houseRulesOf, withHouseRules } from "../../games/negyvenes/house-rules.ts";
import { readCard } from "../../games/negyvenes/notation/card-words.ts";
import {
  effectParts,
  MAX_POINTS,
  partsOf,
  readCardRule,
  readInventedName,
  readRankRule,
  writeRankRule,
} from "../../games/negyvenes/notation/definitions.ts";
import type { CardEntry, RankEntry, Ruleset } from "../../games/negyvenes/ruleset.ts";
import { readAmount } from "../../lib/text/amounts.ts";
import { orRefusal, type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { clip, fold, oneLine } from "../../lib/text/typing.ts";
import { findItem, MAX_GOLD, type Makers } from "../registry/goods.ts";
import { readMaker } from "../registry/issuing.ts";
import type { Draft } from "./schema.ts";
import { isCardEntry } from "./store.ts";

export const MAX_PRINT_RUN = 10_000;
export const MAX_FLAVOUR = 150;
export const MAX_INVENTIONS = { card: 100, rank: 50 };
export const DRAWINGS = ["star", "flame", "moon", "shield", "tower", "tree", "key", "potion"] as const;

export function blankDraft(kind: Draft["kind"]): Draft {
  const texts = { name: "", points: "", printRun: "", price: "", rule: "", artist: "", designer: "", flavour: "" };
  return { kind, ...texts, emblem: { drawing: DRAWINGS[0] } };
}

export function draftFrom(entry: CardEntry | RankEntry, makers: Makers): Draft {
  const { name, printRun, price, effect, flavour = "", emblem = { drawing: DRAWINGS[0] } } = entry;
  const common = {
    corrects: name,
    name,
    printRun: String(printRun),
    price: String(price ?? ""),
    flavour,
    emblem,
    ...makers,
  };
  if (!isCardEntry(entry)) return { ...common, kind: "rank", points: "", rule: writeRankRule(entry) };
  return { ...common, kind: "card", points: String(entry.points), rule: effect ? effectParts(effect).join("; ") : "" };
}

/** A rule may be typed as a record has it, with a card's points or the whole `Újlap NAME:` line. */
export function withTypedRule(draft: Draft, typed: string): Draft {
  const [, name, body = ""] =
    /^(?:[uú]j ?(?:lap|rang) (.*?) ?:)?(.*)$/i.exec(oneLine(typed.normalize("NFC").replace(/\n/g, ";"))) ?? [];
  const parts = partsOf(body);
  const points = draft.kind === "card" ? /^(\d+) ?pont$/.exec(fold(parts[0] ?? ""))?.[1] : undefined;
  return {
    ...draft,
    name: name ?? draft.name,
    points: points ?? draft.points,
    rule: parts.slice(points ? 1 : 0).join("; "),
  };
}

const markOf = (value: object): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 12);

/** Stands for all that a draft says, so that a button can tell if it is still what was shown. */
export const draftMark = (draft: Draft): string => markOf(draft);

/** Stands for all that a trial's games depend on, the server's other house rules included. */
export const trialMark = ({ entry, ruleset }: Finished): string => markOf([entry.name, ruleset]);

/** A draft that can be issued. */
export interface Finished {
  entry: CardEntry | RankEntry;
  makers: Partial<Makers>;
  /** The server's ruleset, were it issued. */
  ruleset: Ruleset;
}

function readNumber(field: "points" | "printRun" | "price", typed: string, least: number, most: number): number {
  const text = oneLine(typed.normalize("NFKC"));
  if (text === "") throw new Refusal(`academy.missing.${field}`);
  const number = readAmount(text) ?? Number.NaN;
  if (number >= least && number <= most) return number;
  throw new Refusal(`academy.range.${field}`, { text: clip(text, 20), least, most });
}

/** The finished card or rank, or else all that is wrong with the draft. */
export function finishDraft(ruleset: Ruleset, draft: Draft): Finished | { problems: Phrase[] } {
  const problems: Phrase[] = [];
  const attempt = <Value>(read: () => Value): Value | undefined => {
    const value = orRefusal(read);
    if (!(value instanceof Refusal)) return value;
    problems.push(value.phrase);
    return undefined;
  };
  const catalogue = catalogueOf(ruleset);
  const house = houseRulesOf(ruleset);
  const isCard = draft.kind === "card";

  const points = isCard ? attempt(() => readNumber("points", draft.points, 0, MAX_POINTS)) : undefined;
  const name = attempt(() => {
    if (oneLine(draft.name) === "") throw new Refusal("academy.missing.name");
    const isTaken = (word: string): boolean => (findItem(catalogue, word) ?? draft.corrects) !== draft.corrects;
    const read = readInventedName(draft.name, isTaken, draft.rule === "" ? points : undefined);
    if (read !== (draft.corrects ?? read)) throw new Refusal("academy.keepsName", { name: draft.corrects });
    return read;
  });
  const rule = attempt(() => {
    if (isCard) return readCardRule(`${points ?? 0} pont; ${draft.rule}`);
    if (draft.rule === "") throw new Refusal("academy.missing.rule");
    return readRankRule(draft.rule, (word) => readCard(catalogue, word));
  });
  const printRun = attempt(() => readNumber("printRun", draft.printRun, 1, MAX_PRINT_RUN));
  const price = /^[-–]?$/.test(oneLine(draft.price))
    ? undefined
    : attempt(() => readNumber("price", draft.price, 1, MAX_GOLD));
  const makers = { artist: attempt(() => readMaker(draft.artist)), designer: attempt(() => readMaker(draft.designer)) };
  const flavour = oneLine(draft.flavour.normalize("NFC"));
  if (flavour.length > MAX_FLAVOUR) problems.push(phrase("academy.range.flavour", { most: MAX_FLAVOUR }));
  const most = MAX_INVENTIONS[draft.kind];
  if (!draft.corrects && (isCard ? house.cards : house.ranks).length >= most)
    problems.push(phrase(`academy.full.${draft.kind}`, { most }));
  if (name === undefined || !rule || problems.length > 0) return { problems };

  const entry = {
    name,
    ...rule,
    printRun,
    ...(price && { price }),
    invented: true,
    ...(flavour && { flavour }),
    emblem: draft.emblem,
  };
  const placed = <Entry extends { name: string }>(entries: Entry[], added: Entry): Entry[] =>
    draft.corrects ? entries.map((other) => (other.name === name ? added : other)) : [...entries, added];
  const changed = isCardEntry(entry) ? { cards: placed(house.cards, entry) } : { ranks: placed(house.ranks, entry) };
  return { entry, makers, ruleset: withHouseRules(ruleset, { ...house, ...changed }) };
}
