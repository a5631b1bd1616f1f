import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import type { Post } from "../../store/schema/outbox.ts";
import { tellPlayer } from "../../tables/notices.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { fullName, NO_ACCOUNT } from "./characters.ts";
import { copyName } from "./goods.ts";
import type { Character, Receipt } from "./schema.ts";

const MAX_CHANGES_NAMED = 12;

export function receiptKind(store: TableStore, { kind, tableId }: Receipt): Phrase {
  const name = phrase(`registry.receipt.kind.${kind}`);
  return tableId === null
    ? name
    : phrase("registry.receipt.atTable", { name, number: store.tables.get(tableId).number });
}

/** What a receipt gave to and took from one character. */
export function changesFor(store: TableStore, receipt: Receipt, characterId: number): Phrase[] {
  const signed = ({ toId }: { toId: number | null }, what: Phrase | string): Phrase =>
    phrase(toId === characterId ? "registry.receipt.got" : "registry.receipt.gave", { what });
  const { first, count } = store.ledger.transfersOf(receipt, characterId, MAX_CHANGES_NAMED);
  const changes = [
    ...first.map((transfer) => signed(transfer, copyName(transfer.copy))),
    ...store.ledger
      .entriesOf(receipt, characterId)
      .map((entry) => signed(entry, phrase("registry.gold", { gold: entry.gold }))),
  ];
  const more = count - first.length + changes.length - MAX_CHANGES_NAMED;
  return more > 0 ? [...changes.slice(0, MAX_CHANGES_NAMED), phrase("registry.receipt.more", { more })] : changes;
}

export function receiptFor(store: TableStore, receipt: Receipt, character: Character): Phrase {
  const changes = changesFor(store, receipt, character.id);
  return phrase("registry.receipt.whole", { name: fullName(character), kind: receiptKind(store, receipt), changes });
}

/** Whatever goes by DM can also be had with a command, so closed DMs lose nothing. */
export function tellOwner(
  store: TableStore,
  { guildId, userId }: Character,
  post: Pick<Post, "text" | "buttons" | "isUrgent">,
  about?: Table,
): void {
  if (userId === NO_ACCOUNT) return;
  if (about) tellPlayer(store, about, userId, post);
  else store.outbox.owe({ type: "post", guildId, to: { userId }, ...post });
}

export function partiesTo(store: TableStore, receipt: Receipt): Character[] {
  const moved = [...store.ledger.entries(receipt), ...store.ledger.sides(receipt)];
  const ids = new Set(moved.flatMap(({ fromId, toId }) => [fromId, toId]));
  return [...ids].flatMap((id) => (id === null ? [] : store.characters.get(id)));
}

/** Each party gets their own side of it. */
export function sendReceipt(store: TableStore, receipt: Receipt): void {
  const table = receipt.tableId === null ? undefined : store.tables.get(receipt.tableId);
  for (const party of partiesTo(store, receipt))
    tellOwner(store, party, { text: [receiptFor(store, receipt, party)] }, table);
}
