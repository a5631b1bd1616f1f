import { at } from "../engine/rules.ts";
import { Refusal } from "../text/phrase.ts";
import { clip, fold } from "../text/typing.ts";
import type { RecordedGame } from "./notation.ts";
import { RECORD_VERSION } from "./notation.ts";
import { replay } from "./replay.ts";
import { RollFeed } from "./roll-feed.ts";
import { checkSeals, readSeals } from "./seals.ts";
import { COMMON_SETUP_WORDS, Sheet } from "./sheet.ts";
import type { Report } from "./verdict.ts";
import { emptyReport, FaultFound } from "./verdict.ts";

export const MAX_RECORD_BYTES = 1024 * 1024;

export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new Refusal("record.tooLarge");
}

function gameOf(text: string, games: readonly RecordedGame[]): RecordedGame {
  const heads = text.split(/[\r\n]/).filter((line) => /^\s*j/i.test(line));
  const titles = heads.map((line) => /^jatek ?: ?(.*)$/.exec(fold(line))?.[1]);
  const titled = games.find(({ format }) => format.title !== null && titles.includes(fold(format.title)));
  const untitled = games.filter(({ format }) => format.title === null);
  return titled ?? at(untitled, 0);
}

/** Checks a record of any of `games`. */
export function checkRecord(text: string, games: readonly RecordedGame[]): Report {
  const game = gameOf(text, games);
  const { format, standardRuleset } = game;
  const [rules, notation] = [game.rulesFor(standardRuleset), format.notationFor(standardRuleset)];
  const sheet = new Sheet(text, format.seatWord, [...format.setupWords, ...COMMON_SETUP_WORDS]);
  sheet.value("Változat", (body) => {
    if (body !== String(RECORD_VERSION))
      throw new Refusal("record.version", { text: clip(body, 20), known: RECORD_VERSION });
  });
  const seals = readSeals(sheet);
  const { setup, fault, orders } = notation.readSetup(sheet);
  const moves = sheet.moves.flatMap(
    (line) =>
      sheet.attempt(line, () => ({
        line,
        seat: line.seat,
        move: notation.readMove(line.body, line.seat, sheet.seatOf),
      })) ?? [],
  );

  const report = emptyReport(sheet.names);
  if (sheet.unreadable.length > 0) {
    return { ...report, verdict: "unreadable", faults: sheet.unreadable.toSorted((a, b) => a.line - b.line) };
  }
  if (fault) return { ...report, faults: [fault] };
  try {
    report.checks = checkSeals(sheet, seals, orders);
    if (setup === null) return { ...report, verdict: "partial" };
    replay({ rules, notation, sheet, moves, feed: new RollFeed(sheet, seals.seed !== undefined) }, setup, report);
  } catch (error) {
    if (!(error instanceof FaultFound)) throw error;
    report.faults = [error.fault];
  }
  return report;
}
