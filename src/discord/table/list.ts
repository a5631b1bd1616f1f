import { unixSeconds } from "../../lib/text/amounts.ts";
import { phrase } from "../../lib/text/phrase.ts";
import { tablesOfPlayer, waitedFor } from "../../tables/asking.ts";
import { isChannelFailing } from "../../tables/failing-channel.ts";
import { firstAnswer } from "../../tables/hooks.ts";
import { seatOf } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { Request } from "../interactions/request.ts";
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

/** Where a button leads that the bot no longer knows: to the asker's hand at the game here, or else to their tables. */
export function currentPanel(request: Request): Message {
  const { store, userId, channelId, inDm } = request;
  const theirs = tablesOfPlayer(store, userId).filter(({ guildId }) => inDm || guildId === request.guildId);
  const here = theirs.find((table) => table.channelId === channelId && table.moveCount > 0);
  if (!here) return tableList(request, theirs);
  return handMessage(seatSceneOf(store, here, seatOf(store, here, userId).seat), "channel", { withResign: true });
}
