import { at } from "../lib/lists.ts";
import type { Translate } from "../lib/text/translate.ts";
import { type Html, html } from "../record/page/html.ts";
import { sourceListing } from "../record/page/moves.ts";
import { type Outline, outlineOf } from "../record/page/outline.ts";
import { type Audited, details, navigation, verdictBox } from "../record/page/parts.ts";
import type { Answer, RecordSeals } from "./messages.ts";
import { proofSection } from "./proof.ts";

// A phone stands still while it lays a page out, so past these limits a report is given in brief.
const MAX_LINES = 3000;
const MAX_MARKUP = 1_500_000;
const MAX_FAULTS = 50;
const MAX_FINGERPRINTS = 20;
const LINES_AROUND_A_FAULT = 20;

type Markup = Record<"summary" | "details", Html>;

function whole(t: Translate, { title, report, text }: Audited): Markup {
  const outline = outlineOf(t, report, text, "");
  return {
    summary: verdictBox(outline, title, []),
    details: html`${proofSection(outline)}${navigation(outline, text)}${details(outline, text)}`,
  };
}

/** The verdict and its first faults, each at its line, with no moves. */
function brief(t: Translate, { title, report, text }: Audited): Markup {
  const faults = report.faults.slice(0, MAX_FAULTS);
  const outline = outlineOf(t, { ...report, faults, steps: [] }, text, "");
  const lines = faults.flatMap(({ line }) => (line > 0 ? [line] : []));
  const shows = (line: number): boolean =>
    lines.includes(line) || Math.abs(line - at(lines, 0)) <= LINES_AROUND_A_FAULT;
  return {
    summary: verdictBox(outline, title, []),
    details: html`${proofSection(outline)}<p class="verdict">${t("checker.brief")}</p>${lines.length > 0 && sourceListing(outline, text, shows)}`,
  };
}

function sealsOf({ report: { posted, checks }, name }: Outline): RecordSeals {
  const fingerprints = (posted?.fingerprints ?? [])
    .slice(0, MAX_FINGERPRINTS)
    .flatMap((value, seat) =>
      value ? [{ name: name(seat), value, isOpened: checks?.fingerprints[seat]?.checked ?? false }] : [],
    );
  return { seal: posted?.seal ?? null, isOpened: checks?.sealOpened ?? false, fingerprints };
}

export function answerFor(t: Translate, audited: Audited): Answer {
  const { text, report } = audited;
  const isShort = text.split(/\r\n|\r|\n/).length <= MAX_LINES && report.faults.length <= MAX_FAULTS;
  const tried = isShort && whole(t, audited);
  const fits = tried && tried.summary.source.length + tried.details.source.length <= MAX_MARKUP;
  const markup = fits ? tried : brief(t, audited);
  const seals = sealsOf(outlineOf(t, report, text, ""));
  return { text, summary: markup.summary.source, details: markup.details.source, seals };
}
