import { type Phrase, phrase, Refusal } from "../lib/text/phrase.ts";
import { checkCanGoOn, checkPlayable, playOn } from "./apply-move.ts";
import { playersAt } from "./asking.ts";
import { oweDm, oweDms, tell } from "./notices.ts";
import { ALLOWANCE, freshDeadline } from "./pace.ts";
import { dropPauseRequest, judgePauseRequest, pauseRequestAt } from "./pause-request.ts";
import { seatOf } from "./person.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** One who `agrees` starts no request. One who `insists` calls the others again, if they have asked already. */
export type PauseWish = "agrees" | "asks" | "insists";

/** Whoever is up gets what they had left before an agreed pause or an inquiry, and their whole time after any other. */
export function resumeTable(store: TableStore, table: Table, why: Phrase, leastTime?: number): Table {
  tell(store, table, [why]);
  const clock = freshDeadline(store, table, { left: table.timeLeft, least: leastTime });
  const resumed = playOn(store, store.tables.update(table.id, { paused: false, timeLeft: null, ...clock }));
  oweDms(store, resumed, "turn");
  return resumed;
}

function playerAt(store: TableStore, table: Table, userId: string): SeatRow {
  const seat = seatOf(store, table, userId);
  if (playersAt(store, table).some((player) => player.seat === seat.seat)) return seat;
  throw new Refusal("play.objection.resigned");
}

/** The game pauses once all who are still in it have asked. A request lasts as long as a turn. */
export function askForPause(store: TableStore, asked: Table, userId: string, how: PauseWish): Table {
  return store.transaction(() => {
    const table = judgePauseRequest(store, asked);
    const seat = playerAt(store, table, userId);
    checkPlayable(table);
    if (!table.policy.mayPause) throw new Refusal("table.refuse.noPauseInMatch");
    const open = pauseRequestAt(store, table);
    if (!open && how === "agrees") throw new Refusal("table.refuse.noPauseAsked");
    const isNew = !open || (seat.wantsPause && how === "insists");
    // Nobody's agreement may outlast the request that they agreed to.
    const isAlone = (open?.askers ?? []).every((asker) => asker.seat === seat.seat);
    const pauseLapsesAt = isNew && isAlone ? store.now() + ALLOWANCE[table.pace].turn : table.pauseLapsesAt;
    store.tables.updateSeat(seat, { wantsPause: true });
    const judged = judgePauseRequest(store, store.tables.update(table.id, { pauseLapsesAt }));
    if (judged.paused) return judged;
    const called = isNew ? (pauseRequestAt(store, judged)?.holdouts ?? []) : [];
    const { id: tableId } = table;
    if (isNew)
      store.outbox.owe({ type: "notice", tableId, text: [phrase("table.notice.asksForPause", { name: seat.name })] });
    store.outbox.owe({ type: "board", tableId, quiet: true, ping: called.flatMap((other) => other.userId ?? []) });
    oweDms(store, table);
    if (table.pace === "slow") for (const other of called) oweDm(store, tableId, other.seat, "urgent");
    return judged;
  });
}

/** A pause needs everyone, so one player's no ends the request, whether or not they had asked for it. */
export function declinePause(store: TableStore, table: Table, userId: string): Table {
  return store.transaction(() => {
    const { name, wantsPause } = playerAt(store, table, userId);
    if (!pauseRequestAt(store, table)) throw new Refusal("table.refuse.noPauseAsked");
    return dropPauseRequest(
      store,
      table,
      phrase(`table.notice.${wantsPause ? "pauseWithdrawn" : "pauseDeclined"}`, { name }),
    );
  });
}

/** Any player ends a pause that waits for no referee. Before a pause, this ends the request for one. */
export function endPause(store: TableStore, table: Table, userId: string): Table {
  return store.transaction(() => {
    const seat = playerAt(store, table, userId);
    checkCanGoOn(table);
    if (table.inquirySince !== null) throw new Refusal("table.refuse.pausedBy.inquiry");
    if (table.paused && table.pausedBy === "referee") throw new Refusal("table.refuse.pausedBy.referee");
    if (table.paused) return resumeTable(store, table, phrase("table.notice.resumed", { name: seat.name }));
    if (!pauseRequestAt(store, table)) throw new Refusal("table.refuse.notPaused");
    return declinePause(store, table, userId);
  });
}
