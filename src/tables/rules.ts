import { LRUCache } from "lru-cache";
import type { Rules } from "../engine/rules.ts";
import type { Notation, RecordedGame } from "../record/notation.ts";
import { firstAnswer, type TableOptions } from "./hooks.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** A game as one table plays it. */
export interface TableRules {
  game: RecordedGame;
  ruleset: unknown;
  rules: Rules;
  notation: Notation;
}

const MAX_RULESETS_KEPT = 50;
const made = new WeakMap<TableStore, LRUCache<string, TableRules>>();

export function gameOf({ games }: TableStore, { game: id }: Pick<Table, "game">): RecordedGame {
  const game = games[id];
  if (!game) throw new RangeError(`no game ${id}`);
  return game;
}

export function rulesAt(store: TableStore, table: Pick<Table, "game" | "rulesetHash">): TableRules {
  const kept = made.get(store) ?? new LRUCache<string, TableRules>({ max: MAX_RULESETS_KEPT });
  made.set(store, kept);
  const key = `${table.game} ${table.rulesetHash}`;
  const known = kept.get(key);
  if (known) return known;
  const game = gameOf(store, table);
  const ruleset = store.rulesets.get(table.rulesetHash);
  const fresh = { game, ruleset, rules: game.rulesFor(ruleset), notation: game.format.notationFor(ruleset) };
  kept.set(key, fresh);
  return fresh;
}

/** The ruleset that a table would be given if it opened now. */
export function rulesetFor(store: TableStore, options: Pick<TableOptions, "guildId" | "game" | "kind">): unknown {
  return firstAnswer(store, (hooks) => hooks.rulesetFor?.(options)) ?? gameOf(store, options).standardRuleset;
}
