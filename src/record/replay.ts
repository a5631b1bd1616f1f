import { drive } from "../engine/driver.ts";
import type { Rules, Seat, SeatMove } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { clip } from "../lib/text/typing.ts";
import { type Fault, FaultFound } from "./fault.ts";
import type { Notation } from "./notation.ts";
import type { PlayerLine, RollLine, Sheet } from "./sheet.ts";
import type { Report, ReportStep } from "./verdict.ts";

/** Hands a record's rolls to the rules: each player's in file order, wherever they stand. */
export class RollFeed {
  /** Each seat's unused rolls, with the next one last. */
  private readonly waiting: RollLine[][];

  constructor(
    private readonly sheet: Sheet,
    /** With a seed, every d1 is written and all rolls stand in the order of play. */
    private readonly strict: boolean,
  ) {
    this.waiting = sheet.names.map((_, seat) => sheet.rolls.filter((roll) => roll.seat === seat).reverse());
  }

  /** The unused roll that stands first in the file. */
  earliest(): RollLine | undefined {
    return this.waiting.flatMap((rolls) => rolls.slice(-1)).sort((a, b) => a.number - b.number)[0];
  }

  /** The owner's next roll; null for a d1 that nobody wrote down. `blamed` is the line to name if it is missing. */
  take(owner: Seat, sides: number, list: Phrase, blamed: number): RollLine | null {
    const name = at(this.sheet.names, owner);
    const roll = at(this.waiting, owner).at(-1);
    if (sides === 1 && !this.strict && roll?.sides !== 1) return null;

    const fault = (code: Fault["code"], line: number, cause: Phrase): FaultFound =>
      new FaultFound({ code, line, cause });
    if (!roll) throw fault("missing-roll", blamed, phrase("record.fault.missingRoll", { name, sides, list }));
    const { number, result } = roll;
    if (roll.sides !== sides)
      throw fault("wrong-die", number, phrase("record.fault.wrongDie", { name, sides: roll.sides, list }));
    if (result < 1 || result > sides)
      throw fault("wrong-die", number, phrase("record.fault.outOfRange", { name, sides, result }));
    const earlier = this.strict ? this.earliest() : roll;
    if (earlier !== roll)
      throw fault("seal", number, phrase("record.fault.outOfOrder", { name, earlier: earlier?.number }));
    at(this.waiting, owner).pop();
    return roll;
  }
}

/** A record that has been read. */
export interface ParsedRecord {
  rules: Rules;
  notation: Notation;
  sheet: Sheet;
  moves: (SeatMove<unknown> & { line: PlayerLine })[];
  feed: RollFeed;
}

/** Plays a record's moves with its rolls. It fills in `report` as it goes, so that a fault leaves the steps before it. */
export function replay({ rules, notation, sheet, moves, feed }: ParsedRecord, setup: unknown, report: Report): void {
  const start = rules.start(setup);
  report.summary = notation.summary(start);
  const step = (): ReportStep => at(report.steps, report.steps.length - 1);
  let read = 0;

  const state = drive(rules, start, {
    next(now) {
      const next = moves[read];
      const isDealDue = !rules.outcome(now) && !rules.waitingFor(now);
      if (isDealDue && !next && !feed.earliest()) return null;
      const unwritten = isDealDue ? rules.automatic(now) : notation.implied(now, next);
      if (unwritten && !isDealDue) step().after = null;
      else if (unwritten) report.steps.push({ move: null, rolls: [], after: null });
      else if (next) {
        report.steps.push({
          move: next.line,
          told: notation.tellMove(next.move, next.seat, sheet.names),
          rolls: [],
          after: null,
        });
        read += 1;
      }
      return unwritten ?? next ?? null;
    },
    die(owner, sides, reason) {
      const blamed = (step().move ?? at(sheet.seatLines, owner)).number;
      const roll = feed.take(owner, sides, notation.rolledOn(reason, sides), blamed);
      step().rolls.push({ line: roll?.number ?? null, seat: owner, sides, result: roll?.result ?? 1, reason });
      return roll?.result ?? 1;
    },
    refuse(objection, { seat }): never {
      const { number, body } = step().move ?? at(sheet.seatLines, seat);
      const why = notation.explain(objection, sheet.names, { withBasis: true });
      const cause = phrase("record.fault.move", { name: at(sheet.names, seat), move: clip(body, 80), why });
      throw new FaultFound({ code: "move", line: number, cause });
    },
    played(_, played) {
      report.summary = notation.summary(played.state);
      step().after = report.summary;
    },
  });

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
