import type { Seat } from "../../../engine/rules.ts";
import { checkCanGoOn } from "../../../tables/apply-move.ts";
import { checkByHand, endAsReferee, NO_WINNER, sayItEnded } from "../../../tables/by-hand/ending.ts";
import { diceOf, drawnBy, playingByHand } from "../../../tables/by-hand/rolls.ts";
import { byHandControls } from "../../../tables/controls.ts";
import { findSeat, seatOf } from "../../../tables/person.ts";
import type { SeatRow, Table } from "../../../tables/schema.ts";
import type { Suggest } from "../../interactions/options.ts";
import type { Request } from "../../interactions/request.ts";
import { lines, small } from "../../messages/markdown.ts";
import type { Message } from "../../messages/message.ts";
import { respondAtTable } from "../respond.ts";
import { tableLink } from "../scene.ts";

/** For its owner alone. It is not their hand: what they have played or lost is theirs to keep track of. */
export function drawnMessage({ store, t }: Request, table: Table, player: SeatRow): Message {
  const { cards, left } = drawnBy(player, store.log.rollsByHand(table.id));
  return {
    text: lines(
      tableLink(t, table),
      t("hand.drawn", { cards: cards.join(", ") || "–" }),
      small(t("hand.left", { count: left.length, cards: left.join(", ") || "–" })),
    ),
  };
}

/** A player says so, or a judge or referee does. */
export async function endByHand(request: Request, table: Table, winner?: Seat, reason = "–"): Promise<void> {
  const { store, userId } = request;
  const ended = findSeat(store, table, userId)
    ? sayItEnded(store, table, userId, winner)
    : endAsReferee(store, { referee: request.asker, tableId: table.id, reason }, winner);
  const seated = store.tables.seats(table.id);
  const own = seated.find((seat) => seat.userId === userId);
  const names = seated.flatMap(({ name, endsWith }) => (endsWith === own?.endsWith ? [] : name)).join(", ");
  await respondAtTable(request, ended, () => ({
    text: request.say(ended.status === "running" ? "hand.done.proposed" : "hand.done.ended", { names }),
  }));
}

export function winnerQuestion({ store, t, userId }: Request, table: Table): Message {
  seatOf(store, table, userId);
  checkByHand(table);
  checkCanGoOn(table);
  const winners = store.tables
    .seats(table.id)
    .map(({ seat, name }) => ({ id: byHandControls.end.id(table.id, seat), label: `🏆 ${name}` }));
  return {
    text: t("hand.whoWon"),
    rows: [winners, [{ id: byHandControls.end.id(table.id, NO_WINNER), label: t("hand.button.noWinner") }]],
  };
}

export const suggestSides: Suggest = ({ store, t, channelId, userId }) => {
  const playing = playingByHand(store, channelId, userId);
  const due = playing ? diceOf(store, playing).deck.length : 0;
  return due > 0 ? [{ name: t("hand.suggest.deck", { sides: due }), value: String(due) }] : [];
};

export const suggestReasons: Suggest = ({ store, t, channelId, userId }) => {
  if (!playingByHand(store, channelId, userId)) return [];
  const reasons = (["draw", "swap", "deal", "discard", "steal"] as const).map((reason) => t(`hand.reason.${reason}`));
  return reasons.map((reason) => ({ name: reason, value: reason }));
};
