import { freeRoll } from "../../engine/dice.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Lifecycle } from "../lifecycle.ts";
import { tell } from "../notices.ts";
import { DAY, freshDeadline } from "../pace.ts";
import type { TableStore } from "../store.ts";
import { closeIdle } from "./ending.ts";

const IDLE_DAYS = 30;

/** The players play the game themselves, and the bot keeps only the orders and the dice. */
export const byHandLifecycle: Lifecycle<TableStore> = {
  knowsMoves: false,
  openedNotice: "hand.notice.opened",
  checkOptions({ teams, hints }) {
    if (teams > 0) throw new Refusal("hand.refuse.teams");
    if (hints) throw new Refusal("coach.refuse.byHand");
  },
  checkEntrant({ userId }) {
    if (userId === null) throw new Refusal("hand.refuse.computer");
  },
  drawFirstSeat: (seats) => freeRoll(seats) - 1,
  begin(store, table, first) {
    tell(store, table, [phrase("hand.notice.started", { name: store.tables.seats(table.id)[Number(first)]?.name })]);
    return store.tables.update(table.id, freshDeadline(store, table));
  },
  allowance: () => IDLE_DAYS * DAY,
  remind: (store, table) => tell(store, table, [phrase("hand.notice.reminder")]),
  timeOut: closeIdle,
  payments(store, table) {
    const seated = store.tables.seats(table.id);
    const winner = seated.find(({ won }) => won)?.seat;
    return winner === undefined ? [] : seated.flatMap(({ seat }) => (seat === winner ? [] : { loser: seat, winner }));
  },
};
