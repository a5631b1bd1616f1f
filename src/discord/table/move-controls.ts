import type { Seat } from "../../engine/rules.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { questionAt } from "../../tables/apply-move.ts";
import { tableControls } from "../../tables/controls.ts";
import type { Button, Row } from "../messages/components.ts";
import type { GameButton, GameRow } from "./presenter.ts";
import type { Scene } from "./scene.ts";

/** What a control sends for the open choice's default, which has no notation. */
export const DEFAULT_MOVE = "-";

/** A control carries its move in the record's notation, with seat numbers for names, so it outlives any restart. */
export function encodeMove({ notation, seated }: Scene, move: unknown): string {
  const numbers = seated.map(({ seat }) => String(seat));
  return notation.writeMove(move, -1, numbers) ?? DEFAULT_MOVE;
}

export function decodeMove({ notation, seated }: Scene, text: string, seat: Seat): unknown {
  return notation.readMove(text, seat, (name) => {
    const named = seated.find((other) => String(other.seat) === name.trim());
    if (!named) throw new Refusal("table.refuse.unknownControl");
    return named.seat;
  });
}

/** Every id carries the table and the open question's number, so that a stale or repeated press changes nothing. */
export function rowsOf(scene: Scene, rows: GameRow<unknown>[]): Row[] {
  const id = (route: "move" | "open", what: string): string =>
    tableControls[route].id(scene.table.id, questionAt(scene.table), what);
  const button = (control: GameButton<unknown>): Button => {
    const { label, style, disabled } = control;
    if ("opens" in control) return { label, style, disabled, id: id("open", control.opens) };
    if ("showsHand" in control) return { label, style, disabled, id: tableControls.hand.id(scene.table.id) };
    const written = "move" in control ? encodeMove(scene, control.move) : DEFAULT_MOVE;
    return { label, style, disabled, id: id("move", written) };
  };
  return rows.map((row, index) => {
    if (Array.isArray(row)) return row.map(button);
    if ("opens" in row) return { ...row, id: id("open", row.opens) };
    const options = row.moves.map(({ move, ...option }) => ({ ...option, value: encodeMove(scene, move) }));
    // The move is the chosen option's value, so the id only has to differ from the other menus'.
    return { id: id("move", String(index)), placeholder: row.placeholder, options };
  });
}

/** Adds a button to the last row of buttons. */
export function withButton(rows: Row[], button: Button): Row[] {
  const last = rows.at(-1);
  return Array.isArray(last) ? [...rows.slice(0, -1), [...last, button]] : [...rows, [button]];
}

export const handButton = ({ t, table }: Scene): Button => ({
  id: tableControls.hand.id(table.id),
  label: t("table.button.hand"),
});
