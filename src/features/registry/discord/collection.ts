import type { Request } from "../../../discord/interactions/request.ts";
import { longMessage } from "../../../discord/messages/long-message.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { type Phrase, phrase, translate } from "../../../lib/text/phrase.ts";
import type { TableStore } from "../../../tables/store.ts";
import { serverCatalogue } from "../../decks/catalogues.ts";
import { heldGold } from "../availability.ts";
import { fullName, NO_ACCOUNT } from "../characters.ts";
import { stakeButton } from "../debts.ts";
import { byCatalogue, copyName } from "../goods.ts";
import { isFree } from "../queries/copies.ts";
import { changesFor, receiptKind } from "../receipts.ts";
import type { Character, Copy } from "../schema.ts";

const RECEIPTS_SHOWN = 8;
const MAX_STAKE_BUTTONS = 25;

export function copyPhrase(copy: Copy): Phrase {
  const values = { card: copyName(copy), artist: copy.artist, designer: copy.designer };
  return phrase(copy.serial === null ? "registry.collection.unsigned" : "registry.collection.copy", values);
}

/** A referee is not shown what is held: that would open a running game's decks without the table being told. */
function collectionLines(store: TableStore, character: Character, viewer: "owner" | "referee"): Phrase[] {
  const { id, gold } = character;
  const held = heldGold(store, character);
  const copies = store.copies
    .ownedBy(id)
    .sort(byCatalogue(serverCatalogue(store, character.guildId)))
    .map((copy) =>
      isFree(copy) || viewer === "referee"
        ? copyPhrase(copy)
        : phrase(`registry.collection.${copy.heldAt === null ? "heldFor" : "held"}`, {
            copy: copyPhrase(copy),
            number: copy.heldFor ?? store.tables.get(copy.heldAt ?? 0).number,
          }),
    );
  const receipts = store.ledger.ofCharacter(id, RECEIPTS_SHOWN).map((receipt) =>
    phrase(viewer === "owner" ? "registry.collection.receipt" : "registry.collection.numberedReceipt", {
      number: receipt.number,
      kind: receiptKind(store, receipt),
      changes: changesFor(store, receipt, id),
    }),
  );
  return [
    phrase(held > 0 ? "registry.purseHeld" : "registry.purse", { name: fullName(character), gold, held }),
    ...(copies.length > 0 ? copies : [phrase("registry.collection.empty")]),
    ...(receipts.length > 0 ? [phrase("registry.collection.receipts"), ...receipts] : []),
  ];
}

/** Its owner can settle up from here too, even if the table's channel is gone. */
export function collectionMessage({ store, t }: Request, character: Character, viewer: "owner" | "referee"): Message {
  const debtors = viewer === "owner" ? store.characters.of(character.guildId, character.userId) : [];
  const buttons = debtors
    .flatMap(({ id }) => store.debts.owedBy(id))
    .slice(0, MAX_STAKE_BUTTONS)
    .map(({ tableId }) => stakeButton(store.tables.get(tableId)))
    .map(({ id, label }) => ({ id, label: translate(t, label) }));
  return { ...longMessage(t, collectionLines(store, character, viewer), t("table.file.collection")), rows: [buttons] };
}

/** For referees: a copy, and everyone who has owned it, newest first. */
export function historyMessage({ store, t }: Request, copy: Copy): Message {
  const steps = store.ledger.history(copy).map(({ receipt, toId }) => {
    const date = new Date(receipt.at).toISOString().slice(0, 10);
    const values = { date, number: receipt.number, kind: receiptKind(store, receipt) };
    if (toId === null) return phrase("registry.referee.wentBack", values);
    const owner = store.characters.get(toId);
    const key = owner.userId === NO_ACCOUNT ? "wentToUnlinked" : "wentTo";
    return phrase(`registry.referee.${key}`, { ...values, name: fullName(owner), userId: owner.userId });
  });
  return longMessage(t, [copyPhrase(copy), ...steps], t("table.file.story"));
}
