import { plainFile } from "../../../discord/messages/plain-file.ts";
import type { Phrase } from "../../../lib/text/phrase.ts";
import { type Language, translators } from "../../../lib/text/translate.ts";
import type { Job } from "../../../work/job.ts";

/** Words the thousands of lines of a long Swiss, as a file. */
export const wordingJob: Job<{ language: Language; lines: Phrase[]; stem: string }, { name: string; data: string }> = {
  name: "wordChampionship",
  run: ({ language, lines, stem }) => plainFile(translators[language], lines, stem),
};
