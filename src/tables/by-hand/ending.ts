import type { Outcome, Seat } from "../../engine/rules.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { checkCanGoOn } from "../apply-move.ts";
import { byHandControls } from "../controls.ts";
import { intervene, type Order } from "../desk.ts";
import { abandon } from "../ending.ts";
import { callReferees } from "../hooks.ts";
import { closeInquiry } from "../inquiry.ts";
import { mentionsOf, postAfter, tell } from "../notices.ts";
import { findSeat, seatOf } from "../person.ts";
import type { SeatRow, Table } from "../schema.ts";
import type { TableStore } from "../store.ts";
import { auditRolls } from "./audit.ts";
import { bearsOut, findingOf, NO_WINNER, winnerShown } from "./moves-check.ts";

export { NO_WINNER };

export function checkByHand(table: Table): void {
  if (table.mode !== "hand") throw new Refusal("hand.refuse.botPlays");
}

export function winnerSeat(store: TableStore, table: Table, userId: string): Seat {
  const winner = findSeat(store, table, userId);
  if (!winner) throw new Refusal("table.refuse.notTheirTable");
  return winner.seat;
}

function resultOf(seated: readonly SeatRow[], winner: Seat): Phrase {
  const name = seated[winner]?.name;
  return phrase(name === undefined ? "hand.result.none" : "hand.result.winner", { name });
}

function setWinner(store: TableStore, table: Table, winner: Seat): Outcome {
  const seated = store.tables.seats(table.id);
  for (const seat of seated) store.tables.updateSeat(seat, { won: seat.seat === winner, tied: winner === NO_WINNER });
  return {
    winners: winner === NO_WINNER ? [] : [winner],
    places: seated.map(({ seat }) => (winner === NO_WINNER || seat === winner ? 1 : 2)),
  };
}

/** The result counts, and pays, only once a referee has confirmed it. With no `winner`, nobody has said how it went. */
function end(store: TableStore, table: Table, why: Phrase, winner?: Seat): Table {
  tell(store, table, [why]);
  if (winner !== undefined) setWinner(store, table, winner);
  const ended = store.tables.finish(table.id, auditRolls(store, table).verdict, store.now());
  for (const hooks of store.hooks) hooks.onAwaitingReferee?.(ended);
  callReferees(store, ended.guildId);
  return ended;
}

/** A table with stakes keeps what it holds, or walking away would dodge the stake. */
export function closeIdle(store: TableStore, table: Table): void {
  if (table.policy.hasStakes) end(store, table, phrase("hand.notice.idleOfficial"));
  else abandon(store, table, "closed", phrase("hand.notice.idle"));
}

/** What the others have proposed, if they are of one mind. */
function proposedTo(seated: readonly SeatRow[], seat: Seat): Seat | undefined {
  const said = new Set(seated.flatMap((other) => (other.seat === seat ? [] : (other.endsWith ?? []))));
  if (said.size > 1) throw new Refusal("hand.refuse.whichWinner");
  return [...said][0];
}

/** A player says that the game is over. Naming no winner agrees with the others, or else says that nobody won. */
export function sayItEnded(store: TableStore, table: Table, userId: string, named?: Seat): Table {
  return store.transaction(() => {
    const player = seatOf(store, table, userId);
    checkByHand(table);
    checkCanGoOn(table);
    const winner = named ?? proposedTo(store.tables.seats(table.id), player.seat) ?? NO_WINNER;
    const isNew = store.tables.seats(table.id).every(({ endsWith }) => endsWith !== winner);
    store.tables.updateSeat(player, { endsWith: winner });
    const seated = store.tables.seats(table.id);
    const result = resultOf(seated, winner);
    const ping = seated.flatMap((other) => (other.endsWith === winner ? [] : (other.userId ?? [])));
    if (ping.length === 0) return end(store, table, phrase("hand.notice.agreed", { result }), winner);
    if (isNew)
      postAfter(store, table, {
        text: [phrase("hand.notice.proposed", { who: mentionsOf(ping), name: player.name, result })],
        ping,
        buttons: [{ id: byHandControls.end.id(table.id, winner), label: phrase("table.button.agreeYes") }],
      });
    return table;
  });
}

export function endAsReferee(store: TableStore, order: Order, winner: Seat = NO_WINNER): Table {
  return intervene(store, order, "end", (table, logged) => {
    checkByHand(table);
    checkCanGoOn(table);
    const result = resultOf(store.tables.seats(table.id), winner);
    return end(store, table, phrase("hand.notice.withResult", { told: logged(), result }), winner);
  });
}

/** A result that a referee could confirm now. */
interface Proposal {
  table: Table;
  winner: Seat;
  result: Phrase;
  /** What the checks of the rolls and of the moves say against it. */
  doubts: Phrase[];
}

/** It changes nothing. With no `named` winner, the result is the one that the game ended with. */
export function proposeResult(store: TableStore, order: Order, named?: Seat): Proposal {
  return intervene(store, order, "confirm", (table) => {
    if (!order.referee.isReferee) throw new Refusal("table.refuse.notReferee");
    if (table.confirmed) throw new Refusal("hand.refuse.confirmed");
    if (table.status !== "finished") checkCanGoOn(table);
    const seated = store.tables.seats(table.id);
    const winner = named ?? winnerShown(seated);
    if (winner === undefined) throw new Refusal("hand.refuse.nameWinner");
    const { movesCheck } = table;
    const doubts = [
      ...auditRolls(store, table).faults.map(({ cause }) => phrase("hand.confirm.rollsIllegal", { cause })),
      ...(movesCheck && !bearsOut(movesCheck, winner) ? [findingOf(movesCheck, seated)] : []),
    ];
    return { table, winner, result: resultOf(seated, winner), doubts };
  });
}

/** Whatever the checks say, so that a wrong die dodges nothing. The table is told if they spoke against it. */
export function confirmResult(store: TableStore, order: Order, named?: Seat): Table {
  return intervene(store, order, "confirm", (asked, logged) => {
    const { winner, result, doubts } = proposeResult(store, order, named);
    if (asked.status === "running") store.tables.finish(asked.id, auditRolls(store, asked).verdict, store.now());
    const outcome = setWinner(store, asked, winner);
    store.tables.update(asked.id, { confirmed: true });
    store.outbox.owe({ type: "board", tableId: asked.id, quiet: true });
    const told = logged(store.tables.seats(asked.id)[winner]?.name);
    const table = closeInquiry(store, asked.id);
    const overruled = doubts.length > 0 ? [phrase("hand.notice.overruled")] : [];
    postAfter(store, table, { text: [phrase("hand.notice.withResult", { told, result }), ...overruled] });
    for (const hooks of store.hooks) hooks.onFinish?.(table, outcome);
    return table;
  });
}
