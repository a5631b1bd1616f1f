import { type Phrase, translate } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";

/** The lines without their markdown. */
export const plainFile = (t: Translate, all: readonly Phrase[], stem: string): { name: string; data: string } => ({
  name: `${stem}.txt`,
  data: all.map((line) => `${translate(t, line).replace(/\*\*|^-# /g, "")}\n`).join(""),
});
