import type { Phrase } from "../../lib/text/phrase.ts";
import { type Order, voidGame } from "../../tables/desk.ts";
import type { Table } from "../../tables/schema.ts";
import type { Request } from "../interactions/request.ts";
import { lines, markdownOf } from "../messages/markdown.ts";
import { respondAtTable } from "./respond.ts";
import { tableLink } from "./scene.ts";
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
