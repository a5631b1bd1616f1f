import { waitedFor } from "../../tables/clock.ts";
import type { Table } from "../../tables/schema.ts";
import { fitLines } from "../markdown.ts";
import { MAX_BOX_TEXT, type Message } from "../message.ts";
import type { Request } from "../request.ts";
import { tableLink } from "./scene.ts";

/** Live tables, and whom each waits for. */
export function tableList(request: Request, tables: Table[]): Message {
  const rows = tables.map((table) => {
    const held = request.store.heldStakes.at(table.id);
    const live = table.status === "lobby" ? "lobby" : table.mode === "hand" ? "byHand" : "waiting";
    const key = held ? (held.deadline === null ? "awaitsReferee" : "held") : table.paused ? "paused" : live;
    const values = { name: waitedFor(request.store, table), at: Math.round(((held ?? table).deadline ?? 0) / 1000) };
    const away = table.awayUntil !== null && table.awayUntil > request.store.now() ? " 🌴" : "";
    return `${tableLink(request.t, table)} · ${request.say(`table.list.${key}`, values)}${away}`;
  });
  return { text: rows.length > 0 ? fitLines(rows, MAX_BOX_TEXT) : request.t("table.list.none") };
}
