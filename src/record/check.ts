import { at, type Die, type Seat, type SeatMove } from "../engine/rules.ts";
import { phrase, Refusal } from "../text/phrase.ts";
import { clip, fold } from "../text/typing.ts";
import { type Fault, FaultFound } from "./fault.ts";
import type { RecordedGame, Summary } from "./notation.ts";
import { RollFeed } from "./roll-feed.ts";
import { checkSeals, readSeals, type SealChecks } from "./seals.ts";
import { COMMON_SETUP_WORDS, type PlayerLine, Sheet } from "./sheet.ts";

export const MAX_RECORD_BYTES = 1024 * 1024;

export type Verdict = "clean" | "unfinished" | "partial" | "illegal" | "unreadable";

/** A deal, or a written move with the choices that were declined after it. */
export interface ReportStep {
  /** Null for a deal. */
  move: PlayerLine | null;
  /** `line` is null for a d1 that was taken as rolled. */
  rolls: { line: number | null; seat: Seat; sides: number; result: number; reason: string }[];
  /** Null for the step that a fault stopped. */
  after: Summary | null;
}

export interface Report {
  verdict: Verdict;
  /** Every unreadable line, or else the first fault. */
  faults: Fault[];
  names: string[];
  /** Null unless the seals were reached, and held. */
  checks: SealChecks | null;
  steps: ReportStep[];
  winners: Seat[];
  /** Where the replay got to. */
  summary: Summary | null;
}

export function emptyReport(names: string[]): Report {
  return { verdict: "illegal", faults: [], names, checks: null, steps: [], winners: [], summary: null };
}

export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new Refusal("record.tooLarge");
}

function gameOf(text: string, games: readonly RecordedGame[]): RecordedGame {
  const heads = text.split(/[\r\n]/).filter((line) => /^\s*j/i.test(line));
  const titles = heads.map((line) => /^jatek ?: ?(.*)$/.exec(fold(line))?.[1]);
  const titled = games.find(({ notation }) => notation.title !== null && titles.includes(fold(notation.title)));
  return (
    titled ??
    at(
      games.filter(({ notation }) => notation.title === null),
      0,
    )
  );
}

/** Checks a record of any of `games`. */
export function checkRecord(text: string, games: readonly RecordedGame[]): Report {
  const game = gameOf(text, games);
  const { rules, notation } = game;
  const sheet = new Sheet(text, notation.seatWord, [...notation.setupWords, ...COMMON_SETUP_WORDS]);
  sheet.value("Változat", (body) => {
    if (body !== String(rules.version))
      throw new Refusal("record.version", { text: clip(body, 20), known: rules.version });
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
    replay(game, rules.start(setup), sheet, moves, new RollFeed(sheet, seals.seed !== undefined), report);
  } catch (error) {
    if (!(error instanceof FaultFound)) throw error;
    report.faults = [error.fault];
  }
  return report;
}

type MoveLine = SeatMove<unknown> & { line: PlayerLine };

/** Fills in `report` as it goes, so that a fault leaves the steps before it. */
function replay(
  { rules, notation }: RecordedGame,
  start: unknown,
  sheet: Sheet,
  moves: MoveLine[],
  feed: RollFeed,
  report: Report,
): void {
  let state = start;
  report.summary = notation.summary(state);

  const begin = (move: PlayerLine | null): void => {
    report.steps.push({ move, rolls: [], after: null });
  };
  const play = ({ seat, move }: SeatMove<unknown>): void => {
    const step = at(report.steps, report.steps.length - 1);
    const die: Die = (owner, sides, reason) => {
      const blamed = (step.move ?? at(sheet.seatLines, owner)).number;
      const roll = feed.take(owner, sides, notation.rolledOn(reason, sides), blamed);
      step.rolls.push({ line: roll?.number ?? null, seat: owner, sides, result: roll?.result ?? 1, reason });
      return roll?.result ?? 1;
    };
    step.after = null;
    state = rules.play(state, seat, move, die).state;
    step.after = notation.summary(state);
    report.summary = step.after;
  };

  for (let index = 0; ; ) {
    const next = moves[index];
    const dealDue = !rules.outcome(state) && !rules.waitingFor(state);
    const unwritten = dealDue
      ? rules.automatic(state, () => ({ answers: "ask", rankPrompts: true }))
      : notation.implied(state, next);
    if (unwritten) {
      if (dealDue && !next && !feed.earliest()) break;
      if (dealDue) begin(null);
      play(unwritten);
      continue;
    }
    if (!next) break;
    begin(next.line);
    const objection = rules.objection(state, next.seat, next.move);
    if (objection !== null) {
      const values = {
        name: at(sheet.names, next.seat),
        move: clip(next.line.body, 80),
        why: notation.explain(objection, sheet.names, { withBasis: true }),
      };
      throw new FaultFound({ code: "move", line: next.line.number, cause: phrase("record.fault.move", values) });
    }
    play(next);
    index += 1;
  }

  const surplus = feed.earliest();
  if (surplus) {
    const cause = phrase("record.fault.surplusRoll", {
      name: at(sheet.names, surplus.seat),
      sides: surplus.sides,
      result: surplus.result,
    });
    throw new FaultFound({ code: "surplus-roll", line: surplus.number, cause });
  }
  const outcome = rules.outcome(state);
  report.verdict = outcome ? "clean" : "unfinished";
  report.winners = outcome?.winners ?? [];
}
