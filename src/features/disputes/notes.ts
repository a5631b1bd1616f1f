import { unixSeconds } from "../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { isErased } from "../../store/people-queries.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";
import { canOnlyBeVoided } from "../../tables/apply-move.ts";
import { playersAt } from "../../tables/asking.ts";
import type { RefereeTask, SeatNotes, Waiting } from "../../tables/hooks.ts";
import { isUnderInquiry } from "../../tables/inquiry.ts";
import { mentionsOf } from "../../tables/notices.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { buttonFor } from "./controls.ts";
import type { Outcome } from "./schema.ts";
import type { OpenDispute, RaisedDispute } from "./store.ts";
import { hasTwoPeople, isPlayedForSomething } from "./window.ts";

// What boards, hands and lists say of disputes. None of it has a dispute's reason.

/** Most tables are under no inquiry, and cost no query. */
const openDisputeAt = (store: TableStore, table: Table): OpenDispute | undefined =>
  isUnderInquiry(table) ? store.disputes.openAt(table.id) : undefined;

const userIdsOf = (seats: readonly SeatRow[]): string[] =>
  seats.flatMap(({ userId }) => (userId === null || isErased(userId) ? [] : userId));

/** The people at a table who can be told of it, but for the one at seat `except`. */
export const othersAt = (store: TableStore, { id }: Table, except?: number): string[] =>
  userIdsOf(store.tables.seats(id).filter(({ seat }) => seat !== except));

/** Those whom a game waits for after a dispute, unless they have left it since. */
export const awaitedBack = (store: TableStore, table: Table, { awaited }: Pick<OpenDispute, "awaited">): SeatRow[] =>
  playersAt(store, table).filter(({ seat }) => awaited.includes(seat));

export const outcomeLine = ({ name, refereeId, ruling }: RaisedDispute, outcome: Outcome): Phrase =>
  phrase(`dispute.outcome.${outcome}`, { name, refereeId: refereeId ?? undefined, reason: ruling });

function offerTo(store: TableStore, table: Table, seats: () => SeatRow[]): OwedButton[] {
  if (!isPlayedForSomething(table) || table.inquirySince !== null || canOnlyBeVoided(table)) return [];
  const isInTime = table.status === "running" || store.disputeWindows.deadlineOf(table.id) !== undefined;
  if (!isInTime || !hasTwoPeople(store, table)) return [];
  const spent = store.disputes.at(table.id).map(({ seat }) => seat);
  return seats().some(({ seat, userId }) => userId !== null && !spent.includes(seat))
    ? [buttonFor("dispute", table)]
    : [];
}

export const offerOnBoard = (store: TableStore, table: Table): OwedButton[] =>
  offerTo(store, table, () => store.tables.seats(table.id));

function standingLine(store: TableStore, table: Table, dispute: OpenDispute): Phrase {
  const at = unixSeconds(dispute.deadline);
  if (dispute.outcome !== null)
    return phrase("dispute.note.comeBack", { who: mentionsOf(userIdsOf(awaitedBack(store, table, dispute))), at });
  const what = table.status === "running" ? "game" : table.policy.isContested ? "payment" : "result";
  return phrase(`dispute.note.${what}`, { name: dispute.name, at });
}

export function boardNotes(store: TableStore, table: Table): SeatNotes | undefined {
  const dispute = openDisputeAt(store, table);
  // A game by hand shows no hands, so its button is on the board.
  if (!dispute)
    return table.mode === "hand" && table.status === "running"
      ? { lines: [], buttons: offerOnBoard(store, table) }
      : undefined;
  const line = standingLine(store, table, dispute);
  if (dispute.outcome !== null) return { lines: [line], buttons: [buttonFor("backAtTable", dispute)] };
  const others = othersAt(store, table, dispute.seat);
  return {
    lines: [others.length > 0 ? phrase("dispute.note.to", { who: mentionsOf(others), line }) : line],
    buttons: [buttonFor("rule", dispute), buttonFor("withdrawDispute", dispute)],
  };
}

/** An outcome is shown until its reader's next turn, and for good once the game is over. */
export function seatNotes(store: TableStore, table: Table, player: SeatRow): SeatNotes {
  const { seat } = player;
  const [last, open] = [store.disputes.at(table.id).at(-1), openDisputeAt(store, table)];
  const isNews = last && (table.status !== "running" || store.log.lastTurnOf(table.id, seat) <= last.afterMove);
  const news = isNews && last.outcome ? [outcomeLine(last, last.outcome)] : [];
  if (!open) return { lines: news, buttons: offerTo(store, table, () => [player]) };
  return {
    lines: [...news, standingLine(store, table, open)],
    buttons: [
      ...(open.outcome === null && open.seat === seat ? [buttonFor("withdrawDispute", open)] : []),
      ...(open.awaited.includes(seat) ? [buttonFor("backAtTable", open)] : []),
    ],
  };
}

export function statusOf(store: TableStore, table: Table): Phrase | undefined {
  const open = openDisputeAt(store, table);
  return open?.outcome === null ? phrase("dispute.list.status", { at: unixSeconds(open.deadline) }) : undefined;
}

export function refereeTasksOn(store: TableStore, guildId: string): RefereeTask[] {
  const waiting = store.disputes.allOpen().filter((dispute) => dispute.guildId === guildId && dispute.outcome === null);
  return waiting.map((dispute) => {
    const { id, tableId, name, deadline } = dispute;
    const { number, channelId } = store.tables.get(tableId);
    const text = phrase("dispute.list.task", { name, number, channelId, at: unixSeconds(deadline) });
    return { key: `dispute:${id}`, text, buttons: [buttonFor("rule", dispute)], channelId, tableId, isUrgent: true };
  });
}

export function gamesWaitingFor(store: TableStore, userId: string): Waiting[] {
  return store.disputes.allOpen().flatMap((dispute) => {
    const { guildId, tableId, deadline, awaited } = dispute;
    const table = awaited.length > 0 ? store.tables.get(tableId) : undefined;
    if (!table || !awaitedBack(store, table, dispute).some((seat) => seat.userId === userId)) return [];
    const text = phrase("dispute.list.inbox", {
      number: table.number,
      channelId: table.channelId,
      at: unixSeconds(deadline),
    });
    return { guildId, tableId, deadline, text, button: buttonFor("backAtTable", dispute) };
  });
}
