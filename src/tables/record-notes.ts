import { type Phrase, phrase, translate } from "../lib/text/phrase.ts";
import type { Translate } from "../lib/text/translate.ts";
import { clockTime, TIME_ZONE } from "../record/times.ts";
import { rulesAt } from "./rules.ts";
import { sceneNotes } from "./scene-text.ts";
import type { MoveRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

// What a game's record and report say besides its play: when, by whose hand, and whether it stands.

/** By stored number, the number that people know a move by. A deal or a declined choice is not written, and has none. */
export function moveNumbers(
  store: TableStore,
  table: Table,
  moves: readonly MoveRow[] = store.log.moves(table.id),
): Map<number, number> {
  const { notation } = rulesAt(store, table);
  const names = store.tables.seats(table.id).map(({ name }) => name);
  const written = moves.filter(({ move, seat }) => notation.writeMove(move, seat, names) !== null);
  return new Map(written.map(({ number }, index) => [number, index + 1]));
}

/** Why a game is void, if it is. */
export function voidNotes(store: TableStore, table: Table): Phrase[] {
  if (table.status !== "void") return [];
  const [voiding] = store.log.interventions(table.guildId, { tableId: table.id, action: "void" }, 1);
  return [phrase(voiding ? "record.notes.voided" : "record.notes.noResult", { reason: voiding?.reason })];
}

export function gameNotes(store: TableStore, table: Table): Phrase[] {
  const times = { number: table.number, from: clockTime(table.openedAt), to: clockTime(table.endedAt ?? store.now()) };
  return [
    ...voidNotes(store, table),
    ...sceneNotes(table),
    phrase("record.notes.times", { ...times, zone: TIME_ZONE }),
  ];
}

const MAX_NUMBERS_LISTED = 20;

/** The written moves that no player made, by their numbers. */
export function movesMadeForPlayers(store: TableStore, table: Table): Phrase[] {
  const moves = store.log.moves(table.id);
  const numbers = moveNumbers(store, table, moves);
  return (["clock", "referee"] as const).flatMap((maker) => {
    const made = moves.flatMap(({ number, madeBy }) => (madeBy === maker ? (numbers.get(number) ?? []) : []));
    const listed = `${made.slice(0, MAX_NUMBERS_LISTED).join(", ")}${made.length > MAX_NUMBERS_LISTED ? ", …" : ""}`;
    return made.length > 0 ? phrase(`record.notes.allBy.${maker}`, { numbers: listed }) : [];
  });
}

/** The comment above a move. One that is not written gets it only if it was made for its player. */
export function moveNote(
  t: Translate,
  { madeBy, at: time }: MoveRow,
  number: number | undefined,
  name: string,
): string | undefined {
  const by = madeBy === "clock" || madeBy === "referee" ? translate(t, phrase(`record.notes.by.${madeBy}`)) : undefined;
  if (number === undefined && !by) return undefined;
  const what = number === undefined ? t("record.notes.declined", { name }) : t("report.move", { number });
  return [what, clockTime(time), by].filter(Boolean).join(" · ");
}
