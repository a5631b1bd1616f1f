import type { TextKey, Translate } from "./translate.ts";

/** A function stands for text that is costly to work out and may never be shown. */
export type PhraseValue = string | number | Phrase | Phrase[] | (() => Phrase);

/** A sentence before its language and its medium are known. Its string values are plain text. */
export interface Phrase {
  key: TextKey;
  values?: Record<string, PhraseValue | undefined>;
}

export const phrase = (key: TextKey, values?: Phrase["values"]): Phrase => ({ key, values });

/** `quote` makes plain text safe for the medium. A list of phrases is joined with semicolons. */
export function translate(
  t: Translate,
  { key, values = {} }: Phrase,
  quote: (text: string) => string = String,
): string {
  const worded = (value: PhraseValue = ""): string | number => {
    if (typeof value === "number") return value;
    if (typeof value === "string") return quote(value);
    if (typeof value === "function") return translate(t, value(), quote);
    return [value]
      .flat()
      .map((part) => translate(t, part, quote))
      .join("; ");
  };
  return t(key, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, worded(value)])));
}

/** The same with its costly parts worked out, which makes it plain data that can leave a worker. */
export function settled({ key, values = {} }: Phrase): Phrase {
  const plain = (value: PhraseValue | undefined): PhraseValue | undefined => {
    if (typeof value === "function") return settled(value());
    if (typeof value !== "object") return value;
    return Array.isArray(value) ? value.map(settled) : settled(value);
  };
  return { key, values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, plain(value)])) };
}

/** Input that is turned down: the person is told why, and nothing changes. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  constructor(key: TextKey, values?: Phrase["values"]) {
    super(key);
    this.phrase = { key, values };
  }

  static of({ key, values }: Phrase): Refusal {
    return new Refusal(key, values);
  }
}

/** Gives what `work` gives, or else the refusal that it throws. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function sentences(t: Translate, phrases: readonly Phrase[]): string {
  return phrases.map((sentence) => translate(t, sentence)).join(" ");
}
