import { unixSeconds } from "../../lib/text/amounts.ts";
import { phrase, translate } from "../../lib/text/phrase.ts";
import { tablesOfPlayer, waitedFor } from "../../tables/asking.ts";
import { isChannelFailing } from "../../tables/failing-channel.ts";
import type { Waiting } from "../../tables/hooks.ts";
import { firstAnswer } from "../../tables/hooks.ts";
import { inboxOf } from "../../tables/inbox.ts";
import { seatOf } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { Request } from "../interactions/request.ts";
import type { Button } from "../messages/components.ts";
import { BUTTONS_A_ROW, MOST_ROWS } from "../messages/components.ts";
import { fitLines, markdownOf } from "../messages/markdown.ts";
import { MAX_BOX_TEXT, type Message } from "../messages/message.ts";
import { handMessage } from "./hand.ts";
import { seatSceneOf, tableLink } from "./scene.ts";

/** Live tables, and whom each waits for. */
export function tableList(request: Request, tables: Table[], first: string[] = []): Message {
  const { store } = request;
  const rows = tables.map((table) => {
    const live = table.status === "lobby" ? "lobby" : store.lifecycles[table.mode].knowsMoves ? "waiting" : "byHand";
    const key = table.status === "finished" ? "awaitsReferee" : table.paused ? "paused" : live;
    const values = { name: waitedFor(store, table), at: unixSeconds(table.deadline ?? 0) };
    const status = firstAnswer(store, (hooks) => hooks.statusOf?.(table)) ?? phrase(`table.list.${key}`, values);
    const unreachable = isChannelFailing(request.store, table.id) ? ` · ${request.t("table.list.unreachable")}` : "";

    const away = table.awayUntil !== null && table.awayUntil > request.store.now() ? " 🌴" : "";
    return `${tableLink(request.t, table)} · ${markdownOf(request.t, status)}${away}${unreachable}`;
  });
  return { text: fitLines([...first, ...rows], MAX_BOX_TEXT) || request.t("table.list.none") };
}

/** Ties a line to its button. A plain number would be read as a table's. */
export const markAt = (index: number): string => `${"ABCDEFGHIJKLMNOPQRSTUVWXY"[index] ?? "•"})`;

/** What waits for the asker on any server, and then their other tables. A button works on its own server and in DMs. */
export function inboxMessage(request: Request, { mostRows = MOST_ROWS } = {}): Message {
  const { store, t, userId } = request;
  // The answer is about no one table, even if the press was.
  request.tableId = undefined;
  const waiting = inboxOf(store, userId);
  const worksHere = ({ guildId }: Waiting): boolean => request.inDm || guildId === request.guildId;
  const buttons = waiting.flatMap((item, index): Button[] =>
    item.button && worksHere(item)
      ? [{ id: item.button.id, label: `${markAt(index)} ${translate(t, item.button.label)}` }]
      : [],
  );
  const others = tablesOfPlayer(store, userId).filter(({ id }) => !waiting.some(({ tableId }) => tableId === id));
  const first = waiting.map((item, index) => {
    const hasWay = item.tableId !== undefined || worksHere(item);
    return `${markAt(index)} ${markdownOf(t, item.text)}${hasWay ? "" : ` ${t("table.inbox.elsewhere", { guildId: item.guildId })}`}`;
  });
  const headed = first.length > 0 ? [t("table.inbox.heading"), ...first, ...(others.length > 0 ? [""] : [])] : [];
  return { ...tableList(request, others, headed), rows: [buttons.slice(0, mostRows * BUTTONS_A_ROW)] };
}

/** Where a button leads that the bot no longer knows: to the asker's hand at the game here, or else to their inbox. */
export function currentPanel(request: Request): Message {
  const { store, userId, channelId } = request;
  const here = tablesOfPlayer(store, userId).find((table) => table.channelId === channelId && table.moveCount > 0);
  return here
    ? handMessage(seatSceneOf(store, here, seatOf(store, here, userId).seat), "channel")
    : inboxMessage(request);
}
