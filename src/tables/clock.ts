import { at } from "../engine/rules.ts";
import { attendDebts } from "../features/registry/debts.ts";
import { expireOffers } from "../features/registry/trades.ts";
import { GAMES } from "../games/index.ts";
import type { Store } from "../store/store.ts";
import { phrase } from "../text/phrase.ts";
import { applyMove } from "./apply-move.ts";
import { abandon } from "./ending.ts";
import { tell } from "./notices.ts";
import type { Table } from "./schema.ts";

export function takeDefault(store: Store, table: Table, madeBy: "clock" | "referee"): Table {
  const wait = GAMES[table.game].rules.waitingFor(table.state);
  return wait
    ? applyMove(store, table.id, { seat: wait.seat, move: wait.fallback, madeBy, evenIfPaused: madeBy === "referee" })
    : table;
}

/** The name of whoever a running table waits for. */
export function waitedFor(store: Store, table: Table): string | undefined {
  const wait = table.status === "running" ? GAMES[table.game].rules.waitingFor(table.state) : null;
  return wait ? at(store.tables.seats(table.id), wait.seat).name : undefined;
}

function attend(store: Store, table: Table): void {
  if (table.deadline !== null && store.now() < table.deadline) {
    store.tables.update(table.id, { wakeAt: table.deadline });
    const values = { name: waitedFor(store, table), at: Math.round(table.deadline / 1000) };
    tell(store, table, [
      phrase(table.status === "lobby" ? "table.notice.lobbyReminder" : "table.notice.reminder", values),
    ]);
  } else if (table.status === "lobby") abandon(store, table, "closed", phrase("table.notice.idle"));
  else takeDefault(store, table, "clock");
}

/** Sends the reminders and takes the defaults that are due. One table's failure does not stop the others. */
export function tick(store: Store, onError: (error: unknown, tableId: number) => void): void {
  const attendEach = (ids: number[], attendOne: typeof attend): void => {
    for (const id of ids) {
      try {
        store.transaction(() => attendOne(store, store.tables.get(id)));
      } catch (error) {
        onError(error, id);
      }
    }
  };
  attendEach(store.tables.due(store.now()), attend);
  attendEach(store.debts.dueTables(store.now()), attendDebts);
  expireOffers(store);
}
