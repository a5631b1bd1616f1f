import { tableLane } from "../store/outbox-queries.ts";
import type { Post } from "../store/schema/outbox.ts";
import type { Phrase } from "../text/phrase.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** Adds lines to the table's story. The board moves below them. */
export function tell(store: TableStore, table: Table, text: Phrase[], { quiet }: { quiet?: boolean } = {}): void {
  store.outbox.owe({ type: "notice", tableId: table.id, text });
  store.outbox.owe({ type: "board", tableId: table.id, quiet });
}

/** A message that follows the story, and leaves the board where it is. */
export function postAfter(store: TableStore, table: Table, post: Pick<Post, "text" | "ping" | "buttons">): void {
  store.outbox.owe(
    { type: "post", guildId: table.guildId, to: { channelId: table.channelId }, ...post },
    tableLane(table.id),
  );
}
