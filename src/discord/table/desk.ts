import { at } from "../../lib/lists.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import { recordOf } from "../../tables/audit.ts";
import { draftRecord } from "../../tables/by-hand/audit.ts";
import { drawnBy } from "../../tables/by-hand/rolls.ts";
import type { Order } from "../../tables/desk.ts";
import { voidGame } from "../../tables/desk.ts";
import { rulesAt } from "../../tables/rules.ts";
import type { Table } from "../../tables/schema.ts";
import { stateOf } from "../../tables/state.ts";
import type { Request } from "../interactions/request.ts";
import { lines, markdownOf } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { respondAtTable } from "./respond.ts";
import { tableLink } from "./scene.ts";

/** For a referee who has opened a live table: all that it keeps secret, but for the seed. */
export function openedMessage(request: Request, table: Table): Message {
  const { store, t } = request;
  const seated = store.tables.seats(table.id);
  const name = `${table.game}-${table.number}.txt`;
  if (table.status === "lobby") {
    const decks = seated.map(({ name: player, deck }) =>
      request.say("table.desk.deckOf", { name: player, cards: deck?.order.join(", ") ?? "–" }),
    );
    return { text: lines(tableLink(t, table), ...decks) };
  }
  if (table.mode === "hand") {
    const rolls = store.log.rollsByHand(table.id);
    const drawn = seated.map((seat) =>
      request.say("hand.audit.drawn", { name: seat.name, cards: drawnBy(seat, rolls).cards.join(", ") || "–" }),
    );
    return { text: lines(tableLink(t, table), ...drawn), files: [{ name, data: draftRecord(store, table, "whole") }] };
  }
  const { players, goal } = rulesAt(store, table).notation.summary(stateOf(store, table));
  const hands = seated.map(({ seat, name: player }) => {
    const { total, hand } = at(players, seat);
    return request.say("record.hand", { name: player, goal, total, cards: hand.join(", ") || "–" });
  });
  const record = recordOf(store, table, "whole", { withSeed: false, notesIn: t });
  return { text: lines(tableLink(t, table), ...hands), files: [{ name, data: record }] };
}

export function answerOrder(request: Request, table: Table, details: Phrase[] = []): Promise<void> {
  const { t } = request;
  return respondAtTable(request, table, () => ({
    text: lines(tableLink(t, table), t("table.desk.done"), ...details.map((line) => markdownOf(t, line))),
  }));
}

export function answerVoid(request: Request, order: Order): Promise<void> {
  const { table, forReferee } = voidGame(request.store, order);
  return answerOrder(request, table, forReferee);
}
