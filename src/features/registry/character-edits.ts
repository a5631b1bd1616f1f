import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { type Asker, firstAnswer } from "../../tables/hooks.ts";
import { readReason } from "../../tables/person.ts";
import type { TableStore } from "../../tables/store.ts";
import { stakesOf } from "./availability.ts";
import {
  activate,
  bequeathDecks,
  checkNameFree,
  checkRoomFor,
  fullName,
  type Naming,
  NO_ACCOUNT,
  rename,
} from "./characters.ts";
import { moveCopies, moveGold } from "./movements.ts";
import { sendReceipt, tellOwner } from "./receipts.ts";
import { checkMayManage, checkMayManageEach, logRefereeAction } from "./referee-rights.ts";
import type { Character } from "./schema.ts";
import { expireOffersOf } from "./trades.ts";

/** What a referee can do to a character itself. */
export type CharacterEdit =
  | { action: "rename"; naming: Naming }
  | { action: "merge"; into: Character }
  | { action: "link"; userId: string }
  | { action: "retire" | "unretire" };

declare module "../../tables/hooks.ts" {
  interface TableHooks {
    /**
     * A referee has changed it, or merged it into `heir`. A feature that has told its owner so itself answers with a
     * fact for the log.
     */
    afterCharacterEdit?(character: Character, heir?: Character): Phrase | undefined;
  }
}

/** Seats, stakes and debts name a character, and must not be left with one that has gone. */
function checkAtRest(store: TableStore, character: Character): void {
  const { id, userId } = character;
  const seatedAt = store.tables
    .liveOf(userId)
    .find((table) => store.tables.seats(table.id).some((seat) => seat.characterId === id));
  const [debt] = store.debts.ofOrTo(id);
  const busyAt = seatedAt ?? stakesOf(store, character)[0]?.table ?? (debt && store.tables.get(debt.tableId));
  const engagement = firstAnswer(store, (hooks) => hooks.engagementOf?.(id));
  if (engagement) throw Refusal.of(engagement);
  if (busyAt) throw new Refusal("registry.refuse.busy", { name: fullName(character), number: busyAt.number });
}

function retire(store: TableStore, character: Character, successor?: Character): void {
  checkAtRest(store, character);
  expireOffersOf(store, character.id);
  const others = store.characters
    .of(character.guildId, character.userId)
    .filter(({ id, retired }) => id !== character.id && !retired);
  const next = others.find(({ id }) => id === successor?.id) ?? others[0];
  if (character.active && next) activate(store, next);
  store.characters.update(character.id, { retired: true, active: false });
}

/** Its belongings and results go to `into`, and it retires. Another person's results cannot be anyone else's. */
function merge(store: TableStore, character: Character, into: Character): void {
  if (into.id === character.id || into.retired) throw new Refusal("registry.refuse.mergeInto");
  if (![into.userId, NO_ACCOUNT].includes(character.userId)) throw new Refusal("registry.refuse.mergeAcross");
  retire(store, character, into);
  store.characters.handOverSeats(character, into);
  bequeathDecks(store, character, into);
  for (const hooks of store.hooks) hooks.onResultsMoved?.(character.guildId);
  const copies = store.copies.ownedBy(character.id);
  const hasBelongings = character.gold > 0 || copies.length > 0;
  const receipt = hasBelongings ? store.ledger.open({ guildId: character.guildId, kind: "move" }) : undefined;
  store.merges.add({ fromId: character.id, intoId: into.id, receiptId: receipt?.id, at: store.now() });
  if (!receipt) return;
  moveGold(store, receipt, character.gold, character.id, into.id);
  moveCopies(store, receipt, copies, into.id);
  sendReceipt(store, receipt);
}

/** A link to the wrong person can be put right until the character has played. `alsoGets` are linked along with it. */
export function checkMayLink(
  store: TableStore,
  referee: Asker,
  character: Character,
  userId: string,
  alsoGets: readonly Character[] = [],
): void {
  checkMayManageEach(store, referee, [character, { ...character, userId }]);
  if (character.userId === userId || store.characters.hasPlayed(character))
    throw new Refusal("registry.refuse.linked", { name: fullName(character), userId: character.userId });
  checkRoomFor([...store.characters.of(character.guildId, userId), ...alsoGets], character);
  checkAtRest(store, character);
}

function link(store: TableStore, character: Character, userId: string): void {
  const theirs = store.characters.of(character.guildId, userId);
  retire(store, character);
  bequeathDecks(store, character);
  store.characters.update(character.id, { userId, retired: character.retired });
  if (!character.retired && !theirs.some(({ active }) => active))
    store.characters.update(character.id, { active: true });
}

function applyEdit(store: TableStore, character: Character, edit: CharacterEdit): void {
  if (edit.action === "rename") rename(store, character, edit.naming);
  else if (edit.action === "merge") merge(store, character, edit.into);
  else if (edit.action === "link") link(store, character, edit.userId);
  else if (character.retired === (edit.action === "retire")) throw new Refusal("registry.refuse.alreadySo");
  else if (edit.action === "retire") retire(store, character);
  else {
    checkNameFree(store, character, character);
    const isFirst = character.userId !== NO_ACCOUNT && !store.characters.active(character.guildId, character.userId);
    store.characters.update(character.id, { retired: false, active: isFirst });
  }
}

/** Logs it, tells the owner, and gives what was done. */
export function editCharacter(
  store: TableStore,
  referee: Asker,
  character: Character,
  edit: CharacterEdit,
  reason: string,
): Phrase {
  return store.transaction(() => {
    checkMayManage(store, referee, character);
    if (edit.action === "merge") checkMayManage(store, referee, edit.into);
    if (edit.action === "link") checkMayLink(store, referee, character, edit.userId);
    applyEdit(store, character, edit);
    const now = store.characters.get(character.id);
    const heir = edit.action === "merge" ? edit.into : undefined;
    const other = fullName(heir ?? now);
    const done = phrase(`registry.mended.${edit.action}`, { name: fullName(character), other, userId: now.userId });
    const target = edit.action === "link" ? { userId: now.userId } : { other };
    const facts = [phrase(`registry.logged.${edit.action}`, { name: fullName(character), ...target })];
    const toldBy = store.hooks.flatMap((hooks) => hooks.afterCharacterEdit?.(now, heir) ?? []);
    const isToSelf = edit.action === "link" && edit.userId === referee.userId;
    facts.push(...toldBy, ...(isToSelf ? [phrase("registry.logged.toSelf")] : []));
    logRefereeAction(store, referee, "character", facts, readReason(reason), (heir ?? character).id);
    if (toldBy.length === 0) tellOwner(store, now, { text: [done] });
    return done;
  });
}
