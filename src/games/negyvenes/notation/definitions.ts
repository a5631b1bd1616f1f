import { Refusal } from "../../../lib/text/phrase.ts";
import { bare, clip, fold, unknown, visible } from "../../../lib/text/typing.ts";
import type { Aim, Card, CardEntry, Effect, RankEntry, StepEntry } from "../ruleset.ts";

// The notation of invented cards and ranks: what follows `Újlap NAME:` and `Újrang NAME:`.

export const MAX_POINTS = 30;
export const MAX_STEPS = 3;
export const MAX_STEP_COUNT = 3;
export const MAX_BONUS = 5;
export const OWN_WORD = "saját";
export const ONCE_WORD = "egyszer";

export const AIM_WORDS = { another: "másik", opponent: "ellenfél", everyoneElse: "többiek" } as const;

/** The steps that may be invented with: whom each can act on, and whether it takes a number. */
export const STEP_WORDS: readonly {
  do: StepEntry["do"];
  word: string;
  on: "targets" | "self" | "either";
  counts: boolean;
}[] = [
  { do: "draw", word: "húzás", on: "either", counts: true },
  { do: "discard", word: "dobatás", on: "either", counts: true },
  { do: "reset", word: "újrakezdés", on: "either", counts: false },
  { do: "jail", word: "kimaradás", on: "either", counts: true },
  { do: "steal", word: "elhúzás", on: "targets", counts: true },
  { do: "look", word: "megnézés", on: "targets", counts: false },
  { do: "poison", word: "passz", on: "targets", counts: false },
  { do: "act", word: "akció", on: "self", counts: true },
];

export const LIMIT_WORDS = [
  { limit: "swap", word: "cserehatár", least: 3, most: 4 },
  { limit: "draw", word: "húzáshatár", least: 2, most: 3 },
] as const;

const RESERVED = ["titkos", "alappakli"];
const LATIN_WORD = /^(?:(?=\p{L})\p{Script=Latin}\p{M}{0,2}){2,20}$/u;

export const partsOf = (text: string): string[] => text.split(";").map(bare).filter(Boolean);

function inRange(part: string, digits: string | undefined, least: number, most: number): number {
  const number = Number(digits);
  if (number >= least && number <= most) return number;
  throw new Refusal("cards.definition.range", { text: clip(part, 40), least, most });
}

/** Reads an invented name: one word, or `number` if given. `isTaken` says if a card, alias or rank has the name. */
export function readInventedName(typed: string, isTaken: (name: string) => boolean, number?: number): string {
  const name = visible(typed).normalize("NFC");
  if (!LATIN_WORD.test(name) && (number === undefined || name !== String(number)))
    throw new Refusal(/^\d+$/.test(name) ? "cards.definition.numberName" : "cards.definition.name", {
      text: clip(name, 40),
    });
  if (RESERVED.includes(fold(name)) || isTaken(name)) throw new Refusal("cards.definition.taken", { text: name });
  return name;
}

export const isAimPart = (part: string): boolean => /^cel(?!\p{L})/u.test(fold(part));

function readAim(part: string): Aim {
  const aims = ["another", "opponent", "everyoneElse"] as const;
  const aim = aims.find((candidate) => fold(writeAim(candidate)) === fold(part));
  if (!aim) throw new Refusal("cards.definition.aim", { text: clip(part, 40) });
  return aim;
}

export function readStep(part: string): StepEntry {
  const [, own, typed = "", digits] = /^(sajat )?(\D*?) ?(\d+)?$/.exec(fold(part)) ?? [];
  const step = STEP_WORDS.find(({ word }) => fold(word) === typed);
  if (!step) throw unknown("word", typed || part, [...STEP_WORDS.map(({ word }) => word), OWN_WORD, "cél"]);
  const { word, on, counts } = step;
  if (on === (own ? "targets" : "self"))
    throw new Refusal(own ? "cards.definition.notOwn" : "cards.definition.onlyOwn", { word });
  if (!counts && digits !== undefined) throw new Refusal("cards.definition.noCount", { word });
  return {
    do: step.do,
    ...(counts && { count: inRange(part, digits, 1, MAX_STEP_COUNT) }),
    ...(own && { on: "self" }),
  };
}

function readEffect(parts: readonly string[]): Effect {
  const [first = ""] = parts;
  const aim = isAimPart(first) ? readAim(first) : "nobody";
  const written = parts.slice(aim === "nobody" ? 0 : 1);
  if (written.some(isAimPart)) throw new Refusal("cards.definition.aimFirst");
  const steps = written.map(readStep);
  if (steps.length < 1 || steps.length > MAX_STEPS)
    throw new Refusal("cards.definition.stepCount", { most: MAX_STEPS });
  const twice = steps.find(
    (step, index) => steps.findIndex((other) => other.do === step.do && other.on === step.on) < index,
  );
  if (twice) throw new Refusal("cards.definition.stepTwice", { text: writeStep({ ...twice, count: undefined }) });
  const aimed = steps.find(({ on }) => on === undefined);
  if (aimed && aim === "nobody") throw new Refusal("cards.definition.needsAim", { text: writeStep(aimed) });
  if (!aimed && aim !== "nobody") throw new Refusal("cards.definition.idleAim");
  return { aim, steps };
}

export function readCardRule(text: string): Pick<CardEntry, "points" | "effect"> {
  const [first = "", ...rest] = partsOf(text);
  const digits = /^(\d+) ?pont$/.exec(fold(first))?.[1];
  if (digits === undefined) throw new Refusal("cards.definition.points", { text: clip(first, 40), most: MAX_POINTS });
  return { points: inRange(first, digits, 0, MAX_POINTS), ...(rest.length > 0 && { effect: readEffect(rest) }) };
}

/** `cardNamed` gives the card that a word names, or throws. */
export function readRankRule(
  text: string,
  cardNamed: (word: string) => Card,
): Pick<RankEntry, "limits" | "bonus" | "effect"> {
  const [first = "", ...rest] = partsOf(text);
  if (fold(first) === ONCE_WORD) return { effect: readEffect(rest) };
  const [, card, sign, points] = /^(.+?) ?([-+−–]) ?(\d+)$/.exec(first) ?? [];
  const [, typed, digits] = /^(\D*?) ?(\d+)?$/.exec(fold(first)) ?? [];
  const limit = LIMIT_WORDS.find(({ word }) => fold(word) === typed);
  if (rest.length === 0 && limit) return { limits: { [limit.limit]: inRange(first, digits, limit.least, limit.most) } };
  if (rest.length > 0 || card === undefined)
    throw new Refusal("cards.definition.rank", { text: clip(visible(text), 40) });
  return { bonus: { card: cardNamed(card), points: (sign === "+" ? 1 : -1) * inRange(first, points, 1, MAX_BONUS) } };
}

export const writeAim = (aim: keyof typeof AIM_WORDS): string => `cél ${AIM_WORDS[aim]}`;

export function writeStep({ do: name, on, count }: StepEntry): string {
  return [on && OWN_WORD, STEP_WORDS.find((step) => step.do === name)?.word, count].filter(Boolean).join(" ");
}

export function effectParts({ aim, steps }: Effect): string[] {
  const isWritten = aim === "another" || aim === "opponent" || aim === "everyoneElse";
  return [...(isWritten ? [writeAim(aim)] : []), ...steps.map(writeStep)];
}

export const writeBonus = (card: Card, points: number): string => `${card} ${points > 0 ? "+" : ""}${points}`;

export function writeCardRule({ points, effect }: CardEntry): string {
  return [`${points} pont`, ...(effect ? effectParts(effect) : [])].join("; ");
}

export function writeRankRule({ effect, bonus, limits }: RankEntry): string {
  if (effect) return [ONCE_WORD, ...effectParts(effect)].join("; ");
  if (bonus?.card) return writeBonus(bonus.card, bonus.points);
  return LIMIT_WORDS.flatMap(({ limit, word }) => (limits?.[limit] ? `${word} ${limits[limit]}` : [])).join();
}
