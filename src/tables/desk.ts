import { unsettle } from "../features/registry/reversal.ts";
import { GAMES } from "../games/index.ts";
import type { Store } from "../store/store.ts";
import { type Phrase, phrase, Refusal } from "../text/phrase.ts";
import { applyMove, checkRunning, playOn } from "./apply-move.ts";
import { takeDefault, waitedFor } from "./clock.ts";
import { type Asker, isOver, refereesGame, tableSharedWith } from "./disclosure.ts";
import { abandon } from "./ending.ts";
import { unseat } from "./lobby.ts";
import { postAfter, tell } from "./notices.ts";
import { freshDeadline, NO_DEADLINE } from "./pace.ts";
import { findSeat, readReason } from "./person.ts";
import type { Table } from "./schema.ts";

/** A referee's order for one table. */
export interface Order {
  referee: Asker;
  tableId: number;
  reason: string;
}

export function checkReferees(store: Store, table: Table, asker: Asker): void {
  if (refereesGame(store, table, asker)) return;
  if (!asker.isReferee && table.judgeId !== asker.userId) throw new Refusal("table.refuse.notReferee");
  if (findSeat(store, table, asker.userId)) throw new Refusal("table.refuse.refereePlays");
  const shared = tableSharedWith(store, table, asker);
  throw new Refusal(shared ? "table.refuse.refereeFaces" : "table.refuse.notReferee", { number: shared?.number });
}

type Action = "pause" | "resume" | "force" | "remove" | "open" | "void" | "reverse";

/** Checks the referee's right. `logged` logs the order, and gives what to tell the table. */
function intervene(
  store: Store,
  { referee, tableId, reason: typed }: Order,
  action: Action,
  carryOut: (table: Table, logged: (name?: string) => Phrase) => Table,
): Table {
  return store.transaction(() => {
    const table = store.tables.get(tableId);
    checkReferees(store, table, referee);
    const reason = readReason(typed);
    return carryOut(table, (name = "") => {
      const { guildId, userId: refereeId } = referee;
      store.log.addIntervention({ guildId, refereeId, action, tableId, detail: name, reason, at: store.now() });
      return phrase(action === "reverse" ? "registry.stake.reversed" : `table.desk.told.${action}`, {
        refereeId,
        name,
        reason,
        number: table.number,
      });
    });
  });
}

export function pause(store: Store, order: Order): Table {
  return intervene(store, order, "pause", (table, logged) => {
    checkRunning(table);
    if (table.paused) throw new Refusal("table.refuse.paused");
    tell(store, table, [logged()]);
    return store.tables.update(table.id, { paused: true, ...NO_DEADLINE });
  });
}

/** Whoever is up gets their whole time again. */
export function resume(store: Store, order: Order): Table {
  return intervene(store, order, "resume", (table, logged) => {
    checkRunning(table);
    if (!table.paused) throw new Refusal("table.refuse.notPaused");
    tell(store, table, [logged()]);
    return playOn(store, store.tables.update(table.id, { paused: false, ...freshDeadline(table, store.now()) }));
  });
}

export function forceDefault(store: Store, order: Order): Table {
  return intervene(store, order, "force", (table, logged) => {
    checkRunning(table);
    tell(store, table, [logged(waitedFor(store, table))]);
    return takeDefault(store, table, "referee");
  });
}

/** From a running game this is a resignation. */
export function removePlayer(store: Store, order: Order, userId: string): Table {
  return intervene(store, order, "remove", (table, logged) => {
    const seat = findSeat(store, table, userId);
    if (!seat) throw new Refusal("table.refuse.notTheirTable");
    tell(store, table, [logged(seat.name)]);
    if (table.status === "lobby") return unseat(store, table, seat);
    checkRunning(table);
    return applyMove(store, table.id, {
      seat: seat.seat,
      move: GAMES[table.game].rules.resignation(table.state),
      madeBy: "referee",
      evenIfPaused: true,
    });
  });
}

/** The table is told before the referee is shown anything. */
export function openRunningGame(store: Store, order: Order): Table {
  return intervene(store, order, "open", (table, logged) => {
    checkRunning(table);
    tell(store, table, [logged()], { quiet: true });
    return table;
  });
}

/** What the table holds is freed. Stakes that were paid go back, or else the game cannot be voided. */
export function voidGame(store: Store, order: Order): Table {
  return intervene(store, order, "void", (table, logged) => {
    if (isOver(table) && table.status !== "finished") throw new Refusal("table.refuse.ended");
    const wasPaid = unsettle(store, table);
    const voided = abandon(store, table, "void", logged());
    if (wasPaid) postAfter(store, table, { text: [phrase("registry.stake.returned")] });
    return voided;
  });
}

/** The stakes go back, and the result stands. */
export function reverseSettlement(store: Store, order: Order): Table {
  return intervene(store, order, "reverse", (table, logged) => {
    if (table.status !== "finished" || !unsettle(store, table)) throw new Refusal("registry.refuse.nothingSettled");
    postAfter(store, table, { text: [logged()] });
    return table;
  });
}
