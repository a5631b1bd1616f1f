import { type Phrase, phrase } from "../lib/text/phrase.ts";

export interface Fault {
  /** `stored` is for the bot's own games: the database disagrees with a replay. `log` is for the roll log. */
  code: "syntax" | "setup" | "seal" | "move" | "wrong-die" | "missing-roll" | "surplus-roll" | "stored" | "log";
  /** 0 when no line is to blame. */
  line: number;
  cause: Phrase;
}

/** Carries a fault out of the middle of a replay. */
export class FaultFound extends Error {
  constructor(readonly fault: Fault) {
    super(fault.code);
  }
}

export function describeFault({ line, cause }: Fault): Phrase {
  return line === 0 ? cause : phrase("record.atLine", { line, cause });
}
