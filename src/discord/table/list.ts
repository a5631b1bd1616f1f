import { waitedFor } from "../../tables/asking.ts";
import { isChannelFailing } from "../../tables/failing-channel.ts";
import type { Table } from "../../tables/schema.ts";
import type { Request } from "../interactions/request.ts";
import { fitLines } from "../markdown.ts";
import { MAX_BOX_TEXT, type Message } from "../message.ts";
import { tableLink } from "./scene.ts";

/** Live tables, and whom each waits for. */
export function tableList(request: Request, tables: Table[], first: string[] = []): Message {
  const rows = tables.map((table) => {
    const held = request.store.heldStakes.at(table.id);
    const live = table.status === "lobby" ? "lobby" : table.mode === "hand" ? "byHand" : "waiting";
    const key =
      table.status === "finished" ? (held?.deadline ? "held" : "awaitsReferee") : table.paused ? "paused" : live;
    const unreachable = isChannelFailing(request.store, table.id) ? ` · ${request.t("table.list.unreachable")}` : "";
    const values = { name: waitedFor(request.store, table), at: Math.round(((held ?? table).deadline ?? 0) / 1000) };
    const away = table.awayUntil !== null && table.awayUntil > request.store.now() ? " 🌴" : "";
    return `${tableLink(request.t, table)} · ${request.say(`table.list.${key}`, values)}${away}${unreachable}`;
  });
  return { text: fitLines([...first, ...rows], MAX_BOX_TEXT) || request.t("table.list.none") };
}
