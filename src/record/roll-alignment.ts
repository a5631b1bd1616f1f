import { at } from "../lib/lists.ts";

interface Die {
  sides: number;
  result: number;
}

/** Which entry of the log a written line stands for, if any. */
export interface Edit {
  line: number;
  entry: number | null;
}

/** The cost of each edit. Leaving a roll out is cheapest, so a re-roll is reported as that, not as two faults. */
const COST = { leftOut: 2, changed: 3, invented: 4 };
const MAX_CELLS = 20_000_000;
const [PAIRED, SKIPPED, INVENTED] = [0, 1, 2];

/**
 * The likeliest way in which one player's lines came from their log: an edit distance, in which the game may begin and
 * end anywhere in the log, and rolls for other things lie between for free. Of equal ones it takes the latest.
 */
export function align(
  written: readonly Die[],
  log: readonly (Die & { isOfGame: boolean })[],
): { edits: Edit[]; cost: number } {
  const offset = Math.max(0, log.length - Math.floor(MAX_CELLS / (written.length + 1)));
  const logged = log.slice(offset);
  const steps: Uint8Array[] = [];
  let costs = Array<number>(logged.length + 1).fill(0);
  for (const { sides, result } of written) {
    const next = [at(costs, 0) + COST.invented];
    const row = new Uint8Array(logged.length + 1).fill(INVENTED);
    for (const [place, roll] of logged.entries()) {
      const isSame = roll.sides === sides && roll.result === result;
      const pairing = isSame ? 0 : roll.sides === sides && roll.isOfGame ? COST.changed : Number.POSITIVE_INFINITY;
      const paired = at(costs, place) + pairing;
      const skipped = at(next, place) + (roll.isOfGame ? COST.leftOut : 0);
      const best = Math.min(paired, skipped, at(costs, place + 1) + COST.invented);
      next.push(best);
      row[place + 1] = best === paired ? PAIRED : best === skipped ? SKIPPED : INVENTED;
    }
    steps.push(row);
    costs = next;
  }

  const cost = costs.reduce((least, each) => Math.min(least, each));
  const edits: Edit[] = [];
  for (let [line, place] = [written.length - 1, costs.lastIndexOf(cost)]; line >= 0; ) {
    const step = at(steps, line)[place];
    if (step !== INVENTED) place -= 1;
    if (step !== SKIPPED) edits.push({ line: line--, entry: step === PAIRED ? offset + place : null });
  }
  return { edits: edits.reverse(), cost };
}
