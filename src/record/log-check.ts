import { at, bestOf, groupBy } from "../lib/lists.ts";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { plainName } from "../lib/text/typing.ts";
import type { Fault } from "./fault.ts";
import { recordName } from "./names.ts";
import { align, type Edit } from "./roll-alignment.ts";
import { kindsNamedBy, NOT_OF_A_GAME, type SettledKind } from "./roll-reasons.ts";
import type { RollLine, Sheet } from "./sheet.ts";
import { clockTime } from "./times.ts";

export interface LoggedRoll {
  id: number;
  userId: string | null;
  character: string;
  /** The roller's name is gone, so the roll may belong to any player whom the log does not know. */
  isNameless?: boolean;
  sides: number;
  result: number;
  reason: string;
  kind: SettledKind | null;
  at: number;
}

type Entry = LoggedRoll & { isOfGame: boolean };

/** One player's lines against one person's rolls. */
interface Match {
  name: string;
  written: RollLine[];
  logged: Entry[];
  edits: Edit[];
  cost: number;
}

const isOfGame = ({ kind, reason }: LoggedRoll): boolean =>
  kind === null ? kindsNamedBy(reason).length > 0 : kind !== NOT_OF_A_GAME;

const unnumbered = (name: string): string => plainName(name).replace(/ ?#\d+$/, "");

const byRoller = (rolls: LoggedRoll[]): LoggedRoll[][] => [...groupBy(rolls, ({ userId }) => userId).values()];

/** The rolls of each person who has rolled under this name. A character's number may be left off on either side. */
function rollersCalled(name: string, log: readonly LoggedRoll[]): LoggedRoll[][] {
  const spellings = [...new Set(log.map(({ character }) => character))];
  const exact = spellings.filter((spelling) => plainName(recordName(spelling)) === plainName(name));
  const isAlike = (spelling: string): boolean =>
    unnumbered(spelling) === plainName(name) || plainName(spelling) === unnumbered(name);
  const called = new Set([...exact, ...spellings.filter(isAlike)]);
  return byRoller(log.filter(({ character }) => called.has(character)));
}

function bestMatch(name: string, written: RollLine[], rollers: LoggedRoll[][]): Match {
  const matches = (rollers.length > 0 ? rollers : [[]]).map((rolls): Match => {
    const logged = rolls.map((roll) => ({ ...roll, isOfGame: isOfGame(roll) }));
    return { name, written, logged, ...align(written, logged) };
  });
  return bestOf(matches, ({ cost }) => -cost);
}

const fault = (line: number, cause: Phrase): Fault => ({ code: "log", line, cause });
const logFacts = ({ sides, result, reason, at: time }: LoggedRoll) => ({
  sides,
  result,
  reason,
  time: clockTime(time),
});

function wrongLines({ name, written, logged, edits }: Match): Fault[] {
  return edits.flatMap(({ line, entry }) => {
    const { number, sides, result } = at(written, line);
    const real = entry === null ? undefined : at(logged, entry);
    if (!real) return fault(number, phrase("record.log.invented", { name, sides, result }));
    if (real.result === result) return [];
    return fault(number, phrase("record.log.changed", { name, written: result, ...logFacts(real) }));
  });
}

/** Game rolls in the span of the game that no line stands for. Each is blamed on its roller's next line. */
function leftOut({ name, written, logged, edits }: Match, first: number, last: number): Fault[] {
  const used = new Set(edits.map(({ entry }) => entry));
  return logged.flatMap((roll, index) => {
    if (!roll.isOfGame || used.has(index) || roll.id < first || roll.id > last) return [];
    const next = edits.find(({ entry }) => entry !== null && entry > index) ?? edits.at(-1);
    return fault(next ? at(written, next.line).number : 0, phrase("record.log.leftOut", { name, ...logFacts(roll) }));
  });
}

/**
 * Holds a record's rolls to the free rolls of its channel, which come oldest first. Gives the first fault, if there is
 * one; null if the log has nothing of these players. Nobody rolls a d1, so those are passed over.
 */
export function compareWithLog(
  sheet: Sheet,
  channelLog: readonly LoggedRoll[],
): { fault?: Fault; count: number; firstId?: number } | null {
  const log = channelLog.filter(({ sides }) => sides > 1);
  const rollers = sheet.names.map((name) => rollersCalled(name, log));
  if (rollers.every(({ length }) => length === 0)) return null;
  const strangers = byRoller(log.filter(({ isNameless }) => isNameless));
  const matches = sheet.names.map((name, seat) =>
    bestMatch(
      name,
      sheet.rolls.filter((roll) => roll.seat === seat && roll.sides > 1),
      at(rollers, seat).length > 0 ? at(rollers, seat) : strangers,
    ),
  );
  const ids = matches
    .flatMap(({ logged, edits }) => edits.flatMap(({ entry }) => (entry === null ? [] : at(logged, entry).id)))
    .sort((a, b) => a - b);
  const byLine = (faults: Fault[]): Fault | undefined => faults.sort((a, b) => a.line - b.line)[0];
  const found =
    byLine(matches.flatMap(wrongLines)) ??
    byLine(matches.flatMap((match) => leftOut(match, ids[0] ?? 0, ids.at(-1) ?? 0)));
  return { fault: found, count: ids.length, firstId: ids[0] };
}
