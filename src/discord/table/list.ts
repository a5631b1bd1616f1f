import { waitedFor } from "../../tables/clock.ts";
import type { Table } from "../../tables/schema.ts";
import { fitLines } from "../markdown.ts";
import { MAX_BOX_TEXT, type Message } from "../message.ts";
import type { Request } from "../request.ts";
import { tableLink } from "./scene.ts";

/** Live tables, and whom each waits for. */
export function tableList(request: Request, tables: Table[]): Message {
  const rows = tables.map((table) => {
    const key = table.paused ? "paused" : table.status === "lobby" ? "lobby" : "waiting";
    const values = { name: waitedFor(request.store, table), at: Math.round((table.deadline ?? 0) / 1000) };
    return `${tableLink(request.t, table)} · ${request.say(`table.list.${key}`, values)}`;
  });
  return { text: rows.length > 0 ? fitLines(rows, MAX_BOX_TEXT) : request.t("table.list.none") };
}
