import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { awaitedAt, playersAt } from "../../tables/asking.ts";
import { checkReferees, type Order } from "../../tables/desk.ts";
import { showAgain } from "../../tables/failing-channel.ts";
import type { Timer } from "../../tables/hooks.ts";
import { callReferees } from "../../tables/hooks.ts";
import { closeInquiry } from "../../tables/inquiry.ts";
import { mentionsOf, oweDms, postAfter, tell, tellPlayer } from "../../tables/notices.ts";
import { DAY } from "../../tables/pace.ts";
import { readReason, seatOf } from "../../tables/person.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { awaitedBack, othersAt, outcomeLine } from "./notes.ts";
import type { Outcome } from "./schema.ts";
import type { OpenDispute } from "./store.ts";
import { keepWindowOpen } from "./window.ts";

/** The players of a live game that has stood for longer have probably left. */
const STILL_AT_THE_TABLE_MS = 10 * 60_000;
/** A disputer picks the moment of a withdrawal, so only a slip is taken back without waiting for the others. */
const SLIP_MS = 60_000;

interface RefereesWord {
  refereeId: string;
  reason: string;
}

const heldSoFar = (store: TableStore, { holdMs, deadline }: OpenDispute): number =>
  Math.min(holdMs, Math.max(0, holdMs - (deadline - store.now())));

const toBeTold = (store: TableStore, table: Table, { seat }: OpenDispute, outcome: Outcome): string[] =>
  othersAt(store, table, outcome === "withdrawn" ? seat : undefined);

/** Stores and logs an outcome, and tells the players by DM. Gives the line for the table. */
export function recordOutcome(store: TableStore, dispute: OpenDispute, outcome: Outcome, word?: RefereesWord): Phrase {
  const table = store.tables.get(dispute.tableId);
  const { id: tableId, guildId, number, channelId } = table;
  const { refereeId = "", reason = "" } = word ?? {};
  const ruled = { outcome, refereeId: refereeId || null, ruling: reason, afterMove: table.moveCount };
  store.disputes.update(dispute.id, ruled);
  const facts = [phrase(`dispute.logged.${outcome}`, { name: dispute.name })];
  store.log.addIntervention({ guildId, refereeId, action: "dispute", tableId, facts, reason, at: store.now() });
  const line = outcomeLine({ ...dispute, ...ruled }, outcome);
  const text = [phrase("dispute.told.atTable", { number, channelId, line })];
  for (const userId of toBeTold(store, table, dispute, outcome))
    tellPlayer(store, table, userId, { text, isUrgent: true });
  return line;
}

/** The table's inquiry is over, by whatever way. */
export function endHold(store: TableStore, table: Table): void {
  const dispute = store.disputes.openAt(table.id);
  if (!dispute) return;
  if (dispute.outcome === null) recordOutcome(store, dispute, "overtaken");
  store.disputes.update(dispute.id, { deadline: null, holdMs: heldSoFar(store, dispute) });
  if (table.status === "finished") keepWindowOpen(store, table);
}

/**
 * A live clock that started with nobody there would decide the game, or void it, and so undo a loss. So it waits until
 * the others are back, for no longer than the dispute could have. The disputer has no say in that.
 */
function seatsToAwait(store: TableStore, table: Table, dispute: OpenDispute, outcome: Outcome): number[] {
  const isTimed = table.paused && table.pausedBy === "inquiry" && table.pace === "live" && table.mode === "bot";
  if (!isTimed || heldSoFar(store, dispute) <= (outcome === "withdrawn" ? SLIP_MS : STILL_AT_THE_TABLE_MS)) return [];
  return playersAt(store, table).flatMap(({ seat }) => (seat === dispute.seat ? [] : seat));
}

/** If a game had to go on before they were back, whoever it waited for has a day for their first move. */
export function timeToComeBack(store: TableStore, table: Table): number | undefined {
  const last = store.disputes.at(table.id).at(-1);
  if (!last?.awaited.length) return undefined;
  const hadTheirTime = store.log
    .moves(table.id)
    .filter(({ number, madeBy, isPlanned }) => number > last.afterMove && madeBy !== "table" && !isPlanned)
    .map(({ seat }) => seat);
  const isAway = ({ seat }: SeatRow): boolean => last.awaited.includes(seat) && !hadTheirTime.includes(seat);
  return awaitedAt(store, table).some(isAway) ? DAY : undefined;
}

/** What was left of a live turn days ago would cut `timeToComeBack` short. */
const withFreshClock = (store: TableStore, { id }: Table): Table => store.tables.update(id, { timeLeft: null });

/** The game or its payment goes on as it stood. */
function dismiss(store: TableStore, dispute: OpenDispute, outcome: Outcome, word?: RefereesWord): Table {
  const table = store.tables.get(dispute.tableId);
  const line = recordOutcome(store, dispute, outcome, word);
  if (table.status === "running") tell(store, table, [line], { quiet: true });
  else {
    const ping = toBeTold(store, table, dispute, outcome);
    postAfter(store, table, { text: [line, ...mentionsOf(ping)], ping });
  }
  const awaited = seatsToAwait(store, table, dispute, outcome);
  if (awaited.length === 0) return closeInquiry(store, table.id);
  store.disputes.update(dispute.id, { awaited });
  if (outcome === "lapsed") return closeInquiry(store, withFreshClock(store, table).id);
  const ping = awaitedBack(store, table, { awaited }).flatMap(({ userId }) => userId ?? []);
  store.outbox.owe({ type: "board", tableId: table.id, quiet: true, ping });
  oweDms(store, table);
  return table;
}

/** Of a button, which may be older than the outcome. */
export function undecided(store: TableStore, disputeId: number): OpenDispute {
  const dispute = store.disputes.findOpen(disputeId);
  if (dispute?.outcome !== null) throw new Refusal("dispute.refuse.over");
  return dispute;
}

export function letStand(store: TableStore, dispute: OpenDispute, { referee, reason }: Order): Table {
  return store.transaction(() => {
    checkReferees(store, store.tables.get(dispute.tableId), referee);
    return dismiss(store, dispute, "stands", { refereeId: referee.userId, reason: readReason(reason) });
  });
}

export function withdrawDispute(store: TableStore, dispute: OpenDispute, userId: string): Table {
  if (dispute.userId !== userId) throw new Refusal("dispute.refuse.notYours", { name: dispute.name });
  return store.transaction(() => dismiss(store, dispute, "withdrawn"));
}

/** For a live game that has waited for its players, who may not be looking when its clock starts. */
function startAgain(store: TableStore, table: Table, starterId?: string): Table {
  const text = [phrase("dispute.told.goesOn", { number: table.number, channelId: table.channelId })];
  const closed = closeInquiry(store, table.id);
  for (const userId of closed.paused ? [] : othersAt(store, table))
    if (userId !== starterId) tellPlayer(store, table, userId, { text, isUrgent: true });
  return closed;
}

/** A player says that they are back. The game goes on when the last of those awaited has. */
export function comeBack(store: TableStore, dispute: OpenDispute, userId: string): Table {
  return store.transaction(() => {
    const table = store.tables.get(dispute.tableId);
    const { seat } = seatOf(store, table, userId);
    if (dispute.outcome === null) throw new Refusal("table.refuse.pausedBy.inquiry");
    const awaited = awaitedBack(store, table, dispute).flatMap((other) => (other.seat === seat ? [] : other.seat));
    if (awaited.length > 0 && !dispute.awaited.includes(seat)) throw new Refusal("dispute.refuse.othersAwaited");
    store.disputes.update(dispute.id, { awaited });
    if (awaited.length === 0) return startAgain(store, table, userId);
    showAgain(store, table);
    return table;
  });
}

/** Its time is up, so nothing waits for it any longer. */
function lapse(store: TableStore, dispute: OpenDispute): void {
  if (dispute.outcome === null) dismiss(store, dispute, "lapsed");
  else startAgain(store, withFreshClock(store, store.tables.get(dispute.tableId)));
}

/**
 * In a restored backup. A game that only waited for its players now waits as every restored game does, and so does one
 * that no ruling could let stand, since it can only be voided.
 */
export function reopenDisputes(store: TableStore): void {
  for (const { guildId, tableId, outcome } of store.disputes.allOpen()) {
    const { status, policy } = store.tables.get(tableId);
    if (outcome === null && !(status === "running" && policy.isContested)) callReferees(store, guildId);
    else closeInquiry(store, store.tables.update(tableId, { pausedBy: "restore" }).id);
  }
}

export function disputeTimer(store: TableStore): Timer {
  const show = (id: number): void => {
    const dispute = store.disputes.findOpen(id);
    if (dispute) showAgain(store, store.tables.get(dispute.tableId));
  };
  return {
    due: (by) => store.disputes.due(by),
    attend(id) {
      const dispute = store.disputes.findOpen(id);
      if (dispute) lapse(store, dispute);
    },
    timing(id) {
      const dispute = store.disputes.findOpen(id);
      return dispute && { deadline: dispute.deadline, allowance: dispute.holdMs };
    },
    restart(id) {
      const dispute = store.disputes.findOpen(id);
      if (dispute) store.disputes.update(id, { deadline: store.now() + dispute.holdMs });
      show(id);
    },
    postponeAll: (ms) => store.disputes.postponeAll(ms),
    show,
  };
}
