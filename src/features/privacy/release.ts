import { phrase } from "../../lib/text/phrase.ts";
import { abandon } from "../../tables/ending.ts";
import { postAfter } from "../../tables/notices.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { contestOf } from "../championships/contest.ts";
import { withdraw } from "../championships/signup.ts";
import { choicesFor } from "../registry/debts.ts";
import { freeStakes } from "../registry/stakes.ts";
import type { Subject } from "./holdings.ts";
import { debtsOf, entriesStillIn, heldStakesOf, runningGamesOf } from "./outline.ts";

/** The numbers of the championships and the tables that had to do without an erased person. */
export interface Released {
  championships: number[];
  games: number[];
  stakes: number[];
}

/**
 * In a restored backup, ends whatever waits for someone who has been erased since. Nobody knows how it had ended, so
 * no stake is paid either way: everyone else keeps what they own.
 */
export function releaseFromPlay(store: TableStore, subject: Subject): Released {
  // These go first, since a match's game that is voided would be played again.
  const entries = entriesStillIn(store, subject);
  for (const { championship, entrant } of entries) withdraw(store, contestOf(store, championship.id), entrant);

  const games = runningGamesOf(store, subject);
  for (const table of games) abandon(store, table, "void", phrase("privacy.restored.voided"));

  const held = heldStakesOf(store, subject);
  for (const table of held) freeStakes(store, table);
  // What the others at a table owe each other stands.
  const debts = debtsOf(store, subject);
  for (const debt of debts) {
    store.copies.release(choicesFor(store, debt));
    store.debts.remove(debt);
  }
  const owing = [...new Set(debts.map(({ tableId }) => tableId))].map((id) => store.tables.get(id));
  const tell = (table: Table, what: "held" | "debt"): void =>
    postAfter(store, table, { text: [phrase(`privacy.restored.${what}`, { number: table.number })] });
  for (const table of held) tell(table, "held");
  for (const table of owing) tell(table, "debt");

  return {
    championships: entries.map(({ championship }) => championship.number),
    games: games.map(({ number }) => number),
    stakes: [...held, ...owing].map(({ number }) => number),
  };
}
