import type { Roll } from "../engine/driver.ts";
import type { Seat } from "../engine/rules.ts";
import type { Phrase } from "../lib/text/phrase.ts";
import type { Fault } from "./fault.ts";
import type { HouseRule, Summary } from "./notation.ts";
import type { SealChecks } from "./seals.ts";
import type { PlayerLine } from "./sheet.ts";

export type Verdict = "clean" | "unfinished" | "partial" | "illegal" | "unreadable";

/** A deal, or a written move with the choices that were declined after it. */
export interface ReportStep {
  /** The move's line; null for a deal. */
  move: PlayerLine | null;
  /** The move, for a reader of either language. */
  told?: Phrase | null;
  /** `line` is null for a d1 that was taken as rolled. */
  rolls: (Roll & { line: number | null })[];
  /** The hands after the step; null if a fault stopped it. */
  after: Summary | null;
}

export interface Report {
  verdict: Verdict;
  /** Every unreadable line, or else the first fault. */
  faults: Fault[];
  names: string[];
  /** What the record says was posted before the deal, whether or not it holds. Fingerprints are by seat. */
  posted?: { seal?: string; fingerprints: (string | undefined)[] };
  /** Which seals were checked; null unless the check reached them and they held. */
  checks: SealChecks | null;
  /** For a record with no seed that was checked in Discord: how many of its rolls the roll log bore out, if it knew the players. */
  inLog?: number | null;
  houseRules: HouseRule[];
  steps: ReportStep[];
  winners: Seat[];
  /** Where the replay got to. */
  summary: Summary | null;
}

export function emptyReport(names: string[]): Report {
  return { verdict: "illegal", faults: [], names, checks: null, houseRules: [], steps: [], winners: [], summary: null };
}

/** The report on a file that gave no text to check. */
export function unopenedReport(cause: Phrase): Report {
  return { ...emptyReport([]), verdict: "unreadable", faults: [{ code: "syntax", line: 0, cause }] };
}
