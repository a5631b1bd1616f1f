import { byParent, isoTime, isWithin, type PersonalData, type Subject } from "../../store/personal-data.ts";
import { closeInquiry } from "../../tables/inquiry.ts";
import { findSeat } from "../../tables/person.ts";
import { type Table, tables } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { disputes, disputeWindows } from "./schema.ts";

/** A game that runs is an obstacle already. */
const disputedResults = (store: TableStore): Table[] =>
  store.disputes
    .allOpen()
    .map(({ tableId }) => store.tables.get(tableId))
    .filter(({ status }) => status === "finished");

const disputedResultsOf = (store: TableStore, subject: Subject): Table[] =>
  disputedResults(store).filter((table) => isWithin(subject)(table) && findSeat(store, table, subject.userId));

export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [
    {
      ...byParent(disputes.tableId, tables),
      alias: [disputes.refereeId],
      freeTexts: [disputes.reason, disputes.ruling],
    },
    byParent(disputeWindows.tableId, tables),
  ],
  obstacles: {
    kind: "debt",
    text: "dispute.erasureObstacle",
    of: (subject) => disputedResultsOf(store, subject),
    onServer: (guildId) => disputedResults(store).filter((table) => table.guildId === guildId),
    release(person) {
      for (const { id } of disputedResultsOf(store, person)) closeInquiry(store, id);
    },
    releasedLabel: "Tables whose disputes were closed",
  },
  erase(person) {
    for (const { id } of store.disputes.raisedBy(person)) store.disputes.update(id, { reason: "–" });
  },
  exportOnServer: (person) => ({
    disputes: store.disputes.raisedBy(person).map(({ tableId, reason, raisedAt, outcome, ruling }) => {
      return { game: store.tables.get(tableId).number, reason, at: isoTime(raisedAt), outcome, ruling };
    }),
  }),
});
