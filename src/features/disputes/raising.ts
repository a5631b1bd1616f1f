import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { isErased } from "../../store/people-queries.ts";
import { checkCanGoOn } from "../../tables/apply-move.ts";
import { hasResigned, tablesOfPlayer } from "../../tables/asking.ts";
import { callReferees, firstAnswer } from "../../tables/hooks.ts";
import { openInquiry } from "../../tables/inquiry.ts";
import { mentionsOf, oweDms, tellPlayer } from "../../tables/notices.ts";
import { DAY } from "../../tables/pace.ts";
import { readReason, seatOf } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { othersAt } from "./notes.ts";
import { hasTwoPeople, LONG_WINDOW_DAYS, SHORT_WINDOW_MINUTES } from "./window.ts";

export const LONGEST_HOLD = 3 * DAY;
/** No referee could be expected to come in less. */
const SHORTEST_HOLD = DAY / 24;
const MOST_OPEN = 3;
const MOST_A_DAY = 5;

/** A competition waits for each of its games, so there a player's disputes share one allowance. */
function holdFor(store: TableStore, table: Table, userId: string): number {
  const series = firstAnswer(store, (hooks) => hooks.seriesOf?.(table, userId)) ?? [];
  const earlier = series.flatMap((tableId) => store.disputes.at(tableId)).filter((each) => each.userId === userId);
  return earlier.reduce((left, { holdMs }) => left - holdMs, LONGEST_HOLD);
}

function checkInTime(store: TableStore, table: Table, seat: number): void {
  if (table.status !== "finished") {
    checkCanGoOn(table);
    if (hasResigned(store, table, seat)) throw new Refusal("dispute.refuse.out");
  } else if (store.disputeWindows.deadlineOf(table.id) === undefined)
    throw new Refusal("dispute.refuse.tooLate", { minutes: SHORT_WINDOW_MINUTES, days: LONG_WINDOW_DAYS });
}

/** Gives how long the person's dispute could hold this table. */
export function checkMayDispute(store: TableStore, table: Table, userId: string): number {
  const { seat } = seatOf(store, table, userId);
  if (table.status !== "lobby" && !hasTwoPeople(store, table)) throw new Refusal("dispute.refuse.alone");
  if (store.disputes.openAt(table.id)) throw new Refusal("dispute.refuse.open");
  if (store.disputes.at(table.id).some((earlier) => earlier.seat === seat)) throw new Refusal("dispute.refuse.once");
  checkInTime(store, table, seat);
  const { guildId } = table;
  const open = store.disputes.allOpen().filter((each) => each.guildId === guildId && each.userId === userId);
  if (open.length >= MOST_OPEN) throw new Refusal("dispute.refuse.tooMany", { most: MOST_OPEN });
  if (store.disputes.raisedBy({ guildId, userId }, store.now() - DAY).length >= MOST_A_DAY)
    throw new Refusal("dispute.refuse.tooOften", { most: MOST_A_DAY });
  const holdMs = holdFor(store, table, userId);
  if (holdMs < SHORTEST_HOLD) throw new Refusal("dispute.refuse.usedUp");
  return holdMs;
}

/** The games between people that someone plays now, and the results of theirs that can still be disputed. */
export const tablesInReach = (store: TableStore, userId: string): Table[] => [
  ...tablesOfPlayer(store, userId).filter((table) => table.status === "running" && hasTwoPeople(store, table)),
  ...store.disputeWindows.tablesOf(userId),
];

function callJudge(store: TableStore, { guildId, channelId, judgeId }: Table, news: Phrase): void {
  if (judgeId === null || isErased(judgeId)) return;
  const call = phrase("dispute.told.judge", { who: mentionsOf([judgeId]), news });
  const ifClosed = { to: { channelId }, text: [call], ping: [judgeId] };
  store.outbox.owe({ type: "post", guildId, to: { userId: judgeId }, text: [call], isUrgent: true, ifClosed });
}

export function raiseDispute(store: TableStore, tableId: number, userId: string, typedReason: string): Table {
  return store.transaction(() => {
    const asked = store.tables.get(tableId);
    const holdMs = checkMayDispute(store, asked, userId);
    const { seat, name } = seatOf(store, asked, userId);
    const raisedAt = store.now();
    store.disputes.add({
      tableId,
      seat,
      reason: readReason(typedReason),
      raisedAt,
      holdMs,
      deadline: raisedAt + holdMs,
    });
    const table = openInquiry(store, asked);
    const others = othersAt(store, table, seat);
    store.outbox.owe({ type: "notice", tableId, text: [phrase("dispute.told.raised", { name })] });
    store.outbox.owe({ type: "board", tableId, quiet: true, ping: others });
    oweDms(store, table);
    const news = phrase("dispute.told.raisedAt", { name, number: table.number, channelId: table.channelId });
    for (const other of others) tellPlayer(store, table, other, { text: [news], isUrgent: true });
    callJudge(store, table, news);
    callReferees(store, table.guildId);
    return table;
  });
}
