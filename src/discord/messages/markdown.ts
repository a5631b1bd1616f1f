import { type Phrase, translate } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { oneLine } from "../../lib/text/typing.ts";

/** Users' text as text: no formatting, mention, link, emoji code or placeholder. */
export function plain(text: string): string {
  return oneLine(text).replace(/[\\*_~`|<>#@:[\]{-]|(?<=^\d+)\./g, "\\$&");
}

export const bold = (text: string): string => `**${plain(text)}**`;

/** Discord's small grey print. */
export const small = (markdown: string): string => `-# ${markdown}`;

export const markdownOf = (t: Translate, phrase: Phrase): string => translate(t, phrase, plain);

export const lines = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter((part) => typeof part === "string").join("\n");

/** As many whole lines as fit, with an ellipsis for the rest. */
export function fitLines(all: readonly string[], length: number): string {
  let used = 2;
  const fitting = all.filter((line) => {
    used += line.length + 1;
    return used <= length;
  });
  return [...fitting, ...(fitting.length < all.length ? ["…"] : [])].join("\n");
}
