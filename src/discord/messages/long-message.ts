import type { Phrase } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { fitLines, markdownOf } from "./markdown.ts";
import { MAX_TEXT, type Message } from "./message.ts";
import { plainFile } from "./plain-file.ts";

/** As many of the lines as fit, and all of them in a file if that is not all. */
export function longMessage(t: Translate, all: readonly Phrase[], stem: string): Message {
  const marked = all.map((line) => markdownOf(t, line));
  const text = fitLines(marked, MAX_TEXT);
  if (text === marked.join("\n")) return { text };
  return { text, files: [plainFile(t, all, stem)] };
}
