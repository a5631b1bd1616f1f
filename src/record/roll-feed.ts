import type { Seat } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { type Fault, FaultFound } from "./fault.ts";
import type { RollLine, Sheet } from "./sheet.ts";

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
