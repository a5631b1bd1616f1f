import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { drive, type Script } from "../engine/driver.ts";
import type { GameTypes, Rules, Wait } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { rulesAt } from "./rules.ts";
import type { MoveRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

// A game is its set-up, moves and rolls. The stored state only saves replaying them.

function fieldsOf(value: unknown, path: string): string[] {
  if (Array.isArray(value)) return fieldsOf(value[0], path);
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [`${path}.${key}`, ...fieldsOf(inner, `${path}.${key}`)]);
}

const shapes = new WeakMap<Rules, string>();

/** Stands for the fields of this version's states. The set-up is stored apart, and has no part in it. */
export function stateShape(store: TableStore, table: Table): string {
  const { game, rules } = rulesAt(store, table);
  const known = shapes.get(rules);
  if (known) return known;
  const fields = fieldsOf(rules.start(table.setup), "").filter((field) => !field.startsWith(".setup."));
  const shape = createHash("sha256").update(`${game.stateVersion} ${fields}`).digest("base64url").slice(0, 8);
  shapes.set(rules, shape);
  return shape;
}

/** The state of a table that has been dealt. One that was stored in another shape is rebuilt from the log. */
export function stateOf(store: TableStore, table: Table): unknown {
  return table.stateShape === stateShape(store, table) ? table.cachedState : replayedState(store, table);
}

export function replayedState(store: TableStore, table: Table, played?: Script<GameTypes, MoveRow>["played"]): unknown {
  const { rules } = rulesAt(store, table);
  const moves = store.log.moves(table.id).slice(0, table.moveCount).values();
  const rolls = store.log.rolls(table.id);
  let rolled = 0;
  return drive(rules, rules.start(table.setup), {
    next: () => moves.next().value ?? null,
    die: () => at(rolls, rolled++).result,
    played,
  });
}

export function waitingAt(store: TableStore, table: Table): Wait<unknown> | null {
  return table.status === "running" ? rulesAt(store, table).rules.waitingFor(stateOf(store, table)) : null;
}

/** For JSON data. Equal text settles most cases several times faster; keys in another order still count as equal. */
export const sameData = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b) || isDeepStrictEqual(a, b);
