import { at } from "../lib/lists.ts";
import { type Phrase, phrase, translate } from "../lib/text/phrase.ts";
import type { Translate } from "../lib/text/translate.ts";
import { describeFault } from "./fault.ts";
import { handNames } from "./hand-names.ts";
import type { Report, Verdict } from "./verdict.ts";

export const EXIT_STATUS: Record<Verdict, number> = { clean: 0, unfinished: 0, partial: 0, illegal: 1, unreadable: 2 };

const isReplayed = ({ verdict }: Report): boolean => verdict === "clean" || verdict === "unfinished";

/** The object that `negyvenes audit --json` prints. */
export function reportAsJson(report: Report, t: Translate): object {
  const { verdict, names, summary, checks } = report;
  const faults = report.faults.map((fault) => ({
    code: fault.code,
    line: fault.line,
    message: translate(t, describeFault(fault)),
  }));
  const house = report.houseRules.length > 0 && { houseRules: report.houseRules.map(({ line }) => line) };
  if (faults.length > 0) return { verdict, fault: faults[0], faults, ...house };
  if (!isReplayed(report) || !summary) return { verdict, checks, ...house };
  return {
    verdict,
    winners: report.winners.map((seat) => at(names, seat)),
    scores: summary.scores,
    players: summary.players.map((player, seat) => ({ name: at(names, seat), ...player })),
    checks,
    ...house,
  };
}

export function verdictLine({ verdict, faults, inLog }: Report): Phrase {
  const line = phrase(`record.verdict.${verdict}`);
  return inLog === null && faults.length === 0 ? phrase("record.log.unverified", { verdict: line }) : line;
}

export function resultLines(report: Report): Phrase[] {
  if (!isReplayed(report)) return [];
  const names = report.winners.map((seat) => at(report.names, seat)).join(", ");
  const scores = report.summary?.scores ?? [];
  return [
    ...(report.verdict === "clean" ? [phrase(names ? "record.winners" : "record.noWinner", { names })] : []),
    ...(scores.length > 0 ? [phrase("record.scores", { scores: scores.join(" : ") })] : []),
  ];
}

/** Each player's hand and total, which are secret unless the whole record may be shown. */
export function handLines(report: Report): Phrase[] {
  const players = isReplayed(report) ? (report.summary?.players ?? []) : [];
  return players.map((player, seat) =>
    phrase("record.hand", {
      name: at(report.names, seat),
      total: player.total,
      goal: report.summary?.goal,
      cards: handNames(player),
    }),
  );
}

/** What was checked and what was skipped. */
export function checkLines({ checks, names, inLog }: Report): Phrase[] {
  if (!checks) return [];
  const { seal, sealOpened, rollsChecked, fingerprints } = checks;
  const listed = (key: "checked" | "unchecked", checked: boolean): Phrase[] => {
    const owners = names.filter((_, seat) => (fingerprints[seat]?.checked ?? false) === checked);
    return owners.length > 0 ? [phrase(`record.check.fingerprints.${key}`, { names: owners.join(", ") })] : [];
  };
  const fingerprintLines = fingerprints.some(Boolean)
    ? [...listed("checked", true), ...listed("unchecked", false)]
    : [phrase("record.check.noFingerprints")];
  return [
    seal === null
      ? phrase("record.check.noSeal")
      : phrase(sealOpened ? "record.check.sealHolds" : "record.check.sealUnopened", { seal }),
    rollsChecked === null
      ? phrase(inLog ? "record.log.holds" : "record.check.rollsSkipped", { count: inLog ?? 0 })
      : phrase("record.check.rolls", { count: rollsChecked }),
    ...(fingerprints.length > 0 ? fingerprintLines : []),
  ];
}

/** The report for people, verdict first. */
export function reportLines(report: Report, { withHands }: { withHands: boolean }): Phrase[] {
  return [
    verdictLine(report),
    ...report.faults.map(describeFault),
    ...resultLines(report),
    ...(withHands ? handLines(report) : []),
    ...report.houseRules.map(({ line }) => phrase("record.houseRule", { line })),
    ...checkLines(report),
  ];
}
