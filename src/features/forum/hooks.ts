import { phrase } from "../../lib/text/phrase.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";
import { isOver } from "../../tables/disclosure.ts";
import type { TableHooks } from "../../tables/hooks.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { forumControls } from "./controls.ts";

export const hasResult = (table: Table): boolean => isOver(table) && table.setup !== null;

/** Only a game that is part of a story offers the button, so a plain one's screen stays as it is. */
function buttonsAt(store: TableStore, table: Table): OwedButton[] {
  const { id, title, wager, policy } = table;
  const isOffered = hasResult(table) && (title || wager || policy.hasStakes || store.log.talk(id).length > 0);
  return isOffered ? [{ id: forumControls.forum.id(id), label: phrase("forum.button") }] : [];
}

export const forumHooks = (store: TableStore): TableHooks => ({
  resultButtons: (table) => buttonsAt(store, table),
  notesFor: (table) => ({ lines: [], buttons: buttonsAt(store, table) }),
});
