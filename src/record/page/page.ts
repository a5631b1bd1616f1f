import { readFileSync } from "node:fs";
import { packageFile } from "../../lib/package-file.ts";
import { translate } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { verdictLine } from "../report.ts";
import { type Html, html } from "./html.ts";
import { outlineOf } from "./outline.ts";
import { type Audited, details, navigation, verdictBox } from "./parts.ts";

const STYLE = html([readFileSync(packageFile("src/record/page/page.css"), "utf8")]);

function recordPart(t: Translate, { title, report, text, notes = [] }: Audited, idPrefix: string): Html {
  const outline = outlineOf(t, report, text, idPrefix);
  return html`<div class="audit">${navigation(outline, text)}
${verdictBox(outline, title, notes)}${details(outline, text)}</div>`;
}

function contents(t: Translate, records: readonly Audited[], prefixOf: (index: number) => string): Html {
  const items = records.map(
    ({ title, report }, index) =>
      html`<li class="verdict ${report.verdict}"><a href="#${prefixOf(index)}verdict">${title}</a> ${translate(t, verdictLine(report))}</li>`,
  );
  return html`<ol class="contents">${items}</ol>`;
}

/** A page that needs no network and no script. It shows every hand, so it is only for those who may see them. */
export function auditPage(t: Translate, records: readonly Audited[]): string {
  const isSeveral = records.length > 1;
  const prefixOf = (index: number): string => (isSeveral ? `r${index + 1}-` : "");
  const title = isSeveral ? t("report.several", { count: records.length }) : records[0]?.title;
  return html`<!doctype html>
<html lang="${t("report.language")}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${t("report.title")}: ${title}</title>
<style>${STYLE}</style></head>
<body><main>${isSeveral && contents(t, records, prefixOf)}
${records.map((record, index) => recordPart(t, record, prefixOf(index)))}
</main></body></html>
`.source;
}
