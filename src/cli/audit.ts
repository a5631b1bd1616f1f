import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { GAMES } from "../games/index.ts";
import { phrase, Refusal, translate } from "../lib/text/phrase.ts";
import { type Language, type Translate, translators } from "../lib/text/translate.ts";
import { decodeUtf8 } from "../lib/text/typing.ts";
import { checkRecord, checkRecordSize } from "../record/check.ts";
import { auditPage } from "../record/page/page.ts";
import type { Audited } from "../record/page/parts.ts";
import { EXIT_STATUS, reportAsJson, reportLines } from "../record/report.ts";
import { type Report, unopenedReport } from "../record/verdict.ts";
import { holdsOtherFile } from "./page-path.ts";

export interface AuditOptions {
  json?: boolean;
  html?: string;
  lang: Language;
}

function auditFile(path: string): Audited {
  const title = basename(path);
  try {
    checkRecordSize(statSync(path).size);
    const bytes = readFileSync(path);
    // A pipe has no size until it is read.
    checkRecordSize(bytes.length);
    const text = decodeUtf8(bytes);
    return { title, text, report: checkRecord(text, Object.values(GAMES)) };
  } catch (error) {
    if (!(error instanceof Refusal) && !(error instanceof Error && "syscall" in error)) throw error;
    const cause = error instanceof Refusal ? error.phrase : phrase("record.cannotOpen", { why: error.message });
    return { title, text: "", report: unopenedReport(cause) };
  }
}

/** A page of more records would be too large to open. */
const MAX_RECORDS_ON_A_PAGE = 100;
/** Not 1, which would say that a record is illegal. */
const NO_PAGE_STATUS = 2;

/** Only an earlier page is replaced: `--html a.txt b.txt`, with the page's name forgotten, must not cost a record. */
function checkPagePath(page: string, records: string[]): void {
  if (records.length > MAX_RECORDS_ON_A_PAGE)
    throw new Refusal("report.refuse.tooMany", { most: MAX_RECORDS_ON_A_PAGE });
  if (!existsSync(page)) return;
  const target = statSync(page);
  const inputs = records.filter(existsSync).map((path) => statSync(path));
  if (inputs.some(({ dev, ino }) => dev === target.dev && ino === target.ino))
    throw new Refusal("report.refuse.isInput", { path: page });
  if (holdsOtherFile(page)) throw new Refusal("report.refuse.notAPage", { path: page });
}

function print(t: Translate, report: Report, path: string, { json, named }: { json?: boolean; named: boolean }): void {
  if (json) console.log(JSON.stringify({ ...reportAsJson(report, t), file: path }));
  else {
    const [verdict, ...rest] = reportLines(report, { withHands: true }).map((line) => translate(t, line));
    console.log([named ? `${verdict} (${path})` : verdict, ...rest.map((line) => `  ${line}`)].join("\n"));
  }
}

function writePage(t: Translate, path: string, records: Audited[]): void {
  const page = auditPage(t, records);
  try {
    writeFileSync(path, page);
  } catch (error) {
    throw error instanceof Error ? new Refusal("report.refuse.cannotWrite", { why: error.message }) : error;
  }
  console.error(t("report.written", { path }));
}

/** Prints a report for each file, and gives the highest exit status. With `html`, they all go on one page too. */
export function audit(paths: string[], { json, html, lang }: AuditOptions): number {
  const t = translators[lang];
  const forPage: Audited[] = [];
  let status = 0;
  try {
    if (html !== undefined) checkPagePath(html, paths);
    for (const path of paths) {
      const audited = auditFile(path);
      status = Math.max(status, EXIT_STATUS[audited.report.verdict]);
      print(t, audited.report, path, { json, named: paths.length > 1 });
      if (html !== undefined) forPage.push(audited);
    }
    if (html !== undefined) writePage(t, html, forPage);
    return status;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(translate(t, error.phrase));
    return NO_PAGE_STATUS;
  }
}
