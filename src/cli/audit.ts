import { readFileSync, statSync } from "node:fs";
import { GAMES } from "../games.ts";
import { checkRecord, checkRecordSize, emptyReport, type Report } from "../record/check.ts";
import { EXIT_STATUS, reportAsJson, reportLines } from "../record/report.ts";
import { phrase, Refusal, word } from "../text/phrase.ts";
import { type Language, translators } from "../text/translate.ts";
import { decodeUtf8 } from "../text/typing.ts";

export interface AuditOptions {
  json?: boolean;
  lang: Language;
}

function auditFile(path: string): Report {
  try {
    checkRecordSize(statSync(path).size);
    const bytes = readFileSync(path);
    // A pipe has no size until it is read.
    checkRecordSize(bytes.length);
    return checkRecord(decodeUtf8(bytes), Object.values(GAMES));
  } catch (error) {
    if (!(error instanceof Refusal) && !(error instanceof Error && "syscall" in error)) throw error;
    const cause = error instanceof Refusal ? error.phrase : phrase("record.cannotOpen", { why: error.message });
    return { ...emptyReport([]), verdict: "unreadable", faults: [{ code: "syntax", line: 0, cause }] };
  }
}

/** Prints a report for each file, and gives the highest exit status. */
export function audit(paths: string[], { json, lang }: AuditOptions): number {
  const t = translators[lang];
  let status = 0;
  for (const path of paths) {
    const report = auditFile(path);
    status = Math.max(status, EXIT_STATUS[report.verdict]);
    if (json) console.log(JSON.stringify({ ...reportAsJson(report, t), file: path }));
    else {
      const [verdict, ...rest] = reportLines(report, { withHands: true }).map((line) => word(t, line));
      console.log([paths.length > 1 ? `${verdict} (${path})` : verdict, ...rest.map((line) => `  ${line}`)].join("\n"));
    }
  }
  return status;
}
