import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GAMES } from "../../src/games/index.ts";
import { translate } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { checkRecord } from "../../src/record/check.ts";
import { reportAsJson, reportLines } from "../../src/record/report.ts";

export const samplePath = (file) => fileURLToPath(new URL(`../fixtures/records/${file}`, import.meta.url));
export const sample = (file) => readFileSync(samplePath(file), "utf8");
export const EXPECTED = sample("expected.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const audited = (text) => reportAsJson(checkRecord(text, Object.values(GAMES)), translators.en);

export const reportText = (text) =>
  reportLines(checkRecord(text, Object.values(GAMES)), { withHands: true })
    .map((line) => translate(translators.en, line))
    .join("\n");
