import { at } from "../lib/lists.ts";
import { undecorated } from "../lib/text/chat.ts";
import { phrase, Refusal } from "../lib/text/phrase.ts";
import { bare, fold, oneLine } from "../lib/text/typing.ts";
import { type Fault, FaultFound } from "./fault.ts";
import type { RecordedGame } from "./notation.ts";
import { type ParsedRecord, RollFeed, replay } from "./replay.ts";
import { checkSeals, readSeals } from "./seals.ts";
import { Sheet } from "./sheet.ts";
import { emptyReport, type Report } from "./verdict.ts";

export const MAX_RECORD_BYTES = 1024 * 1024;

export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new Refusal("record.tooLarge");
}

function gameOf(text: string, games: readonly RecordedGame[]): RecordedGame {
  const heads = text.split(/[\r\n]/).filter((line) => /^[^\p{L}#]*j/iu.test(line));
  const titles = heads.map((line) => /^jatek ?: ?(.*)$/.exec(fold(bare(undecorated(oneLine(line)))))?.[1]);
  const titled = games.find(({ format }) => format.title !== null && titles.includes(fold(format.title)));
  const untitled = games.filter(({ format }) => format.title === null);
  return titled ?? at(untitled, 0);
}

/** A record's game, its lines, and the ruleset that those give. */
export function openRecord(text: string, games: readonly RecordedGame[]): OpenedRecord {
  const game = gameOf(text, games);
  const { format, standardRuleset } = game;
  const sheet = new Sheet(text, format.seatWord, format.setupWords);
  return { game, sheet, ruleset: format.houseRules?.read(sheet, standardRuleset) ?? standardRuleset };
}

function parseMoves(game: RecordedGame, ruleset: unknown, sheet: Sheet, isSealed: boolean): ParsedRecord {
  const notation = game.format.notationFor(ruleset, sheet.version);
  const moves = sheet.moves.flatMap((line) => {
    const { seat, body } = line;
    return sheet.attempt(line, () => ({ line, seat, move: notation.readMove(body, seat, sheet.seatOf) })) ?? [];
  });
  return { rules: game.rulesFor(ruleset), notation, sheet, moves, feed: new RollFeed(sheet, isSealed) };
}

function playerCountFault({ minSeats: least, maxSeats: most }: RecordedGame, { seatLines }: Sheet): Fault | null {
  const count = seatLines.length;
  if (count >= least && count <= most) return null;
  const cause = phrase("record.fault.players", { count, least, most });
  return { code: "setup", line: seatLines.at(-1)?.number ?? 0, cause };
}

function faultIn(check: () => void): Fault | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof FaultFound) return error.fault;
    throw error;
  }
}

/** Checks a record of any of `games`. */
export function checkRecord(text: string, games: readonly RecordedGame[]): Report {
  const { game, sheet, ruleset } = openRecord(text, games);
  const seals = readSeals(sheet);
  const isSealed = seals.seed !== undefined;
  const { setup, fault, orders } = game.format.notationFor(ruleset).readSetup(sheet);
  const parsed = parseMoves(game, ruleset, sheet, isSealed);

  const posted = { seal: seals.seal?.value, fingerprints: seals.decks.map(({ fingerprint }) => fingerprint?.value) };
  const report: Report = { ...emptyReport(sheet.names), posted };
  if (sheet.unreadable.length > 0) {
    return { ...report, verdict: "unreadable", faults: sheet.unreadable.toSorted((a, b) => a.line - b.line) };
  }
  report.houseRules = game.format.houseRules?.list(ruleset) ?? [];
  const setupFault = fault ?? playerCountFault(game, sheet);
  const early = setupFault ?? faultIn(() => Object.assign(report, { checks: checkSeals(sheet, seals, orders) }));
  if (early) return { ...report, faults: [sheet.isEmpty ? { ...early, cause: phrase("record.empty") } : early] };
  if (setup === null) return { ...report, verdict: "partial" };
  const found = faultIn(() => replay(parsed, setup, report));
  if (!found) return report;

  /** The further switches that would make the record legal. A switch is kept if the replay gets further with it. */
  const switchesBeyond = (tried: unknown, reached: number): string[] | null => {
    for (const { name, ruleset: other } of game.format.houseRules?.alternatives(tried, setup) ?? []) {
      const again = emptyReport(sheet.names);
      if (!faultIn(() => replay(parseMoves(game, other, sheet, isSealed), setup, again))) return [name];
      if (again.steps.length <= reached) continue;
      const more = switchesBeyond(other, again.steps.length);
      return more && [name, ...more];
    }
    return null;
  };
  const switches = switchesBeyond(ruleset, report.steps.length)?.join(", ");
  const cause = switches ? phrase("record.fault.withSwitch", { cause: found.cause, switches }) : found.cause;
  return { ...report, faults: [{ ...found, cause }] };
}

export interface OpenedRecord {
  game: RecordedGame;
  sheet: Sheet;
  ruleset: unknown;
}
