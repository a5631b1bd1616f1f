import type { Translate } from "../lib/text/translate.ts";
import { recordName, recordNames } from "../record/names.ts";
import { reasonIn } from "../record/roll-reasons.ts";
import { clockTime, TIME_ZONE } from "../record/times.ts";
import { rollLine } from "../record/write.ts";
import { mayKnowResult } from "./disclosure.ts";
import type { RollRow } from "./schema.ts";
import type { TableStore } from "./store.ts";

export interface RollLog {
  entries: { line: string; at: number }[];
  /** Lines to paste into a record; rolls that are still sealed stand as comments. */
  record: string;
}

const gameIdOf = ({ tableId, handTableId }: RollRow): number | null => tableId ?? handTableId;
const minuteOf = ({ at }: RollRow): number => Math.floor(at / 60_000);

/** The rolls as `userId` may know them. */
export function rollLog(store: TableStore, t: Translate, rolls: readonly RollRow[], userId: string): RollLog {
  const tableIds = new Set(rolls.flatMap((roll) => gameIdOf(roll) ?? []));
  const games = new Map(
    [...tableIds].map((id) => [
      id,
      { table: store.tables.get(id), names: recordNames(store.tables.seats(id).map(({ name }) => name)) },
    ]),
  );
  const record = [`# ${t("record.notes.zone", { zone: TIME_ZONE })}`];
  const entries = rolls.map((roll, index) => {
    const game = games.get(gameIdOf(roll) ?? 0);
    const name = game?.names[roll.seat ?? 0] ?? recordName(roll.character);
    const isKnown = mayKnowResult(store, roll, (roll.tableId !== null && game?.table) || null, userId);
    const shown = { ...roll, result: isKnown ? roll.result : ("?" as const) };
    const line = rollLine(name, shown);
    const before = rolls[index - 1];
    const isSamePlace = before !== undefined && gameIdOf(before) === gameIdOf(roll);
    if (!isSamePlace)
      record.push(`# ${game ? t("table.rolls.ofGame", { number: game.table.number }) : t("table.rolls.free")}`);
    if (!isSamePlace || minuteOf(before) !== minuteOf(roll)) record.push(`# ${clockTime(roll.at)}`);
    record.push(isKnown ? line : `# ${line}`);
    // A free roll's reason is its maker's own words.
    const reason = roll.tableId === null ? roll.reason : reasonIn(t, roll.reason);
    return { line: rollLine(name, { ...shown, reason }), at: roll.at };
  });
  return { entries, record: `${record.join("\n")}\n` };
}
