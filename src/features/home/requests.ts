import type { Phrase } from "../../lib/text/phrase.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { PersonOnServer } from "../../store/personal-data.ts";
import type { Asker } from "../../tables/hooks.ts";
import { callReferees } from "../../tables/hooks.ts";
import { DAY } from "../../tables/pace.ts";
import { readReason } from "../../tables/person.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Goods, Grant } from "../registry/goods.ts";
import { makeGrant } from "../registry/grants.ts";
import { receiptFor } from "../registry/receipts.ts";
import { checkIsReferee, checkMayManage } from "../registry/referee-rights.ts";
import type { Character } from "../registry/schema.ts";
import { doorControls } from "./controls.ts";
import type { GoodsRequest } from "./schema.ts";
// Asking the referees for gold or cards. A person has one open request on a server.

export const REQUEST_DAYS = 7;

export interface OpenRequest {
  asked: GoodsRequest;
  character: Character;
}

/** A request stands only while its character is the asker's, and has not retired. */
export const openRequestsOn = (store: TableStore, guildId: string): OpenRequest[] =>
  store.goodsRequests.on(guildId).flatMap((asked) => {
    const character = store.characters.of(guildId, asked.userId).find(({ id }) => id === asked.characterId);
    return character && !character.retired ? { asked, character } : [];
  });

export const requestOf = (store: TableStore, { guildId, userId }: PersonOnServer): GoodsRequest | undefined =>
  openRequestsOn(store, guildId).find(({ asked }) => asked.userId === userId)?.asked;

/** A new request takes the place of the open one. */
export function askForGoods(
  store: TableStore,
  character: Character,
  channelId: string,
  goods: Goods,
  reason: string,
): void {
  const { id: characterId, guildId, userId } = character;
  if (goods.gold === 0 && goods.cards.length === 0) throw new Refusal("home.request.refuse.nothing");
  store.transaction(() => {
    const before = store.goodsRequests.of(character);
    if (before) store.goodsRequests.remove(before.id);
    store.goodsRequests.add({
      guildId,
      userId,
      characterId,
      channelId,
      goods,
      reason: readReason(reason),
      at: store.now(),
    });
    callReferees(store, guildId);
  });
}

/** What someone asks for tells what they lack, so a referee who plays them for stakes may not see it. */
export function requestFor(store: TableStore, referee: Asker, id: number): OpenRequest {
  checkIsReferee(referee);
  const open = openRequestsOn(store, referee.guildId).find(({ asked }) => asked.id === id);
  if (!open) throw new Refusal("home.request.refuse.gone");
  checkMayManage(store, referee, open.character);
  return open;
}

/** The channel learns only that there is an answer. */
function close(store: TableStore, asked: GoodsRequest, how: "granted" | "declined" | "lapsed"): void {
  const { id, guildId, userId, channelId } = asked;
  store.goodsRequests.remove(id);
  store.outbox.owe({
    type: "post",
    guildId,
    to: { userId },
    text: [phrase(`home.request.${how}`, { channelId, days: REQUEST_DAYS })],
    isUrgent: true,
    ifClosed: {
      to: { channelId },
      text: [phrase("home.request.closed", { userId })],
      ping: [userId],
      buttons: [{ id: doorControls.door.id("cards"), label: phrase("home.page.cards") }],
    },
  });
}

/** `goods` are what the referee gives, which need not be what was asked for. */
export function grantRequest(store: TableStore, referee: Asker, id: number, goods: Goods, reason: string): Phrase[] {
  return store.transaction(() => {
    const { asked, character } = requestFor(store, referee, id);
    const grants: Grant[] = [];
    if (goods.gold > 0) grants.push({ action: "gold", gold: goods.gold });
    if (goods.cards.length > 0) grants.push({ action: "give", cards: goods.cards, makers: {}, price: 0 });
    if (grants.length === 0) throw new Refusal("registry.refuse.nothingNamed");
    const receipts = grants.map((grant) => makeGrant(store, { referee, character, reason }, grant));
    close(store, asked, "granted");
    return receipts.map((receipt) => receiptFor(store, receipt, character));
  });
}

export function declineRequest(store: TableStore, referee: Asker, id: number): void {
  store.transaction(() => close(store, requestFor(store, referee, id).asked, "declined"));
}

export function closeOldRequests(store: TableStore): void {
  for (const asked of store.goodsRequests.olderThan(store.now() - REQUEST_DAYS * DAY))
    store.transaction(() => close(store, asked, "lapsed"));
}
