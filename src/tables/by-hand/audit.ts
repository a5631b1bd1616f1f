import { fingerprintOf } from "../../engine/dice.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { clip, fold } from "../../lib/text/typing.ts";
import { checkRecord, openRecord } from "../../record/check.ts";
import type { Fault } from "../../record/fault.ts";
import type { Sheet } from "../../record/sheet.ts";
import { clockTime } from "../../record/times.ts";
import { emptyReport, type Report } from "../../record/verdict.ts";
import { type Extent, writeRecord } from "../../record/write.ts";
import { rulesAt } from "../rules.ts";
import { FAULTS_OF_PLAY, type MovesCheck, type RollRow, type Table } from "../schema.ts";
import type { TableStore } from "../store.ts";
import { NO_WINNER } from "./moves-check.ts";
import { drawnBy } from "./rolls.ts";

/** `place` is that among its game's rolls, from 0. */
export function aboutRoll({ character: name, sides, result, reason, at }: RollRow, place: number): Phrase["values"] {
  return { name, sides, result, reason, number: place + 1, time: clockTime(at) };
}

/** Each player's deck rolls must run 27, 26, 25… That is all that can be checked without the moves. */
export function auditRolls(store: TableStore, table: Table): Report {
  const seated = store.tables.seats(table.id);
  const rolls = store.log.rollsByHand(table.id);
  const faults = seated.flatMap(({ seat, deck, name }): Fault[] => {
    if (deck && fingerprintOf(deck.salt, deck.order) !== deck.fingerprint)
      return [{ code: "stored", line: 0, cause: phrase("record.stored.deck", { name }) }];
    const { firstWrong } = drawnBy({ seat, deck }, rolls);
    if (!firstWrong) return [];
    const { roll, due } = firstWrong;
    const values = { ...aboutRoll(roll, rolls.indexOf(roll)), name, due };
    const how = roll.sides === due + 1 ? "repeated" : roll.sides < due ? "skipped" : "wrong";
    return [{ code: "wrong-die", line: 0, cause: phrase(`hand.audit.${how}`, values) }];
  });
  return { ...emptyReport(seated.map(({ name }) => name)), verdict: faults.length > 0 ? "illegal" : "partial", faults };
}

/** The set-up and the logged rolls. The moves are for a referee to add. */
export function draftRecord(store: TableStore, table: Table, extent: Extent): string {
  const rolls = store.log.rollsByHand(table.id).map((roll) => ({ ...roll, seat: roll.seat ?? 0 }));
  const players = store.tables.seats(table.id);
  const transcript = { seal: null, seed: null, setup: table.setup, players, moves: [], looseRolls: rolls };
  return writeRecord(rulesAt(store, table).notation, transcript, extent);
}

/** Blanks each line that the draft has too, so that a draft may be sent back with the moves written into it. */
function withoutDraft(given: readonly string[], draft: readonly string[]): string[] {
  const unseen = draft.map(fold);
  return given.map((line) => {
    const place = unseen.indexOf(fold(line));
    if (place < 0) return line;
    unseen.splice(place, 1);
    return "";
  });
}

/** Null if the report judges the text that was sent rather than the game. */
function checkToKeep({ verdict, winners, faults: [fault] }: Report, sheet: Sheet): MovesCheck | null {
  if (sheet.moves.length === 0) return null;
  if (verdict === "clean") return { verdict, winner: winners[0] ?? NO_WINNER };
  if (verdict === "unfinished") return { verdict };
  const code = FAULTS_OF_PLAY.find((ofPlay) => ofPlay === fault?.code);
  if (!fault || !code) return null;
  const roll = sheet.rolls.findIndex(({ number }) => number === fault.line);
  return { verdict: "illegal", code, line: fault.line, ...(roll >= 0 && { roll }) };
}

interface CheckedMoves {
  report: Report;
  record: string;
  check: MovesCheck | null;
}

/**
 * Checks the whole game from its moves alone. They stand first in the record that is put together, so that a fault
 * has the line number of the text that was sent. Only a `Kezd` line may overrule what the bot kept.
 */
export function auditMoves(store: TableStore, table: Table, text: string): CheckedMoves {
  const { game, ruleset } = rulesAt(store, table);
  const games = [{ ...game, standardRuleset: ruleset }];
  const draft = draftRecord(store, table, "whole").split("\n");
  const given = withoutDraft(text.trimEnd().split(/\r\n|\r|\n/), draft);
  const isStart = (line: string): boolean => /^kezd ?:/.test(fold(line));
  const record = [...given, "", ...draft.filter((line) => !(isStart(line) && given.some(isStart)))].join("\n");

  const { sheet } = openRecord(record, games);
  const ownSetup = given.findIndex((line) => !isStart(line) && sheet.isSetupLine(line));
  const ownRoll = sheet.rolls.find(({ number }) => number <= given.length);
  const illegal = (line: number, cause: Phrase): CheckedMoves => ({
    report: { ...emptyReport(sheet.names), faults: [{ code: "log", line, cause }] },
    record,
    check: null,
  });
  if (ownSetup >= 0)
    return illegal(ownSetup + 1, phrase("hand.audit.ownSetup", { text: clip(given[ownSetup] ?? "", 30) }));
  if (ownRoll) {
    const { number, seat, sides, result } = ownRoll;
    return illegal(number, phrase("record.log.invented", { name: sheet.names[seat], sides, result }));
  }
  const report = checkRecord(record, games);
  return { report, record, check: checkToKeep(report, sheet) };
}
