import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Timer } from "../../tables/hooks.ts";
import { DAY } from "../../tables/pace.ts";
import type { TableStore } from "../../tables/store.ts";
import { availabilityOf, insistOnAvailable } from "./availability.ts";
import { checkNotRetired, fullName } from "./characters.ts";
import { registryControls } from "./controls.ts";
import type { Goods } from "./goods.ts";
import { moveCopies, moveGold } from "./movements.ts";
import { checkNotPlaying } from "./official.ts";
import { sendReceipt, tellOwner } from "./receipts.ts";
import type { Character, Trade } from "./schema.ts";

export const OFFER_LASTS_MS = 3 * DAY;
export const MAX_OPEN_OFFERS = 5;

export interface Terms {
  proposer: Character;
  partner: Character;
  gives: Goods;
  asks: Goods;
}

/** A trade as one of its two sides has it. */
export interface Side {
  trade: Trade;
  own: Character;
  other: Character;
  proposes: boolean;
}

export function sideOf(store: TableStore, tradeId: number, userId: string): Side {
  const trade = store.trades.find(tradeId);
  if (!trade) throw new Refusal("registry.refuse.tradeGone");
  const proposer = store.characters.get(trade.proposerId);
  const partner = store.characters.get(trade.partnerId);
  const wasSent = trade.status !== "draft" && trade.status !== "discarded";
  if (proposer.userId === userId) return { trade, own: proposer, other: partner, proposes: true };
  if (partner.userId === userId && wasSent) return { trade, own: partner, other: proposer, proposes: false };
  throw new Refusal("registry.refuse.notYourTrade");
}

const close = (store: TableStore, trade: Trade, status: Trade["status"]): Trade =>
  store.trades.update(trade, { status, deadline: null });

export const viewButton = (trade: Trade) => [
  { id: registryControls.trade.id(trade.id), label: phrase("registry.trade.button.view") },
];

/** The channel sees who has news from whom; the terms and the outcome are behind the button. */
function ping(store: TableStore, trade: Trade, { guildId, userId }: Character, text: Phrase): void {
  const to = { channelId: trade.channelId };
  store.outbox.owe({ type: "post", guildId, to, text: [text], ping: [userId], buttons: viewButton(trade) });
}

function openOffersOf(store: TableStore, { guildId, userId }: Character): Trade[] {
  const theirs = store.characters.of(guildId, userId).map(({ id }) => id);
  return store.trades.open().filter(({ proposerId }) => theirs.includes(proposerId));
}

/** Nobody's goods are looked at yet. A person has one draft at a time, and nothing is kept of the one before. */
export function draftTrade(store: TableStore, channelId: string, { proposer, partner, gives, asks }: Terms): Trade {
  if (proposer.userId === partner.userId) throw new Refusal("registry.refuse.tradeWithSelf");
  checkNotRetired(partner);
  if ([gives, asks].every(({ gold, cards }) => gold === 0 && cards.length === 0))
    throw new Refusal("registry.refuse.emptyTrade");
  return store.transaction(() => {
    for (const { id } of store.characters.of(proposer.guildId, proposer.userId)) store.trades.removeUnsent(id);
    const parties = { proposerId: proposer.id, partnerId: partner.id };
    const deadline = store.now() + OFFER_LASTS_MS;
    return store.trades.create({ channelId, ...parties, gives, asks, status: "draft", deadline });
  });
}

/** The proposer's confirmation fixes which copies go, so that the partner agrees to those very ones. */
function send(store: TableStore, { trade, own, other }: Side): Trade {
  if (openOffersOf(store, own).filter(({ status }) => status === "offered").length >= MAX_OPEN_OFFERS)
    throw new Refusal("registry.refuse.tooManyOffers", { most: MAX_OPEN_OFFERS });
  const cards = insistOnAvailable(store, own, trade.gives).map(({ card, serial }) => ({ card, serial }));
  const text = phrase("registry.trade.notice.offered", { userId: other.userId, name: fullName(own) });
  ping(store, trade, other, text);
  tellOwner(store, other, { text: [text], buttons: viewButton(trade) });
  const gives = { gold: trade.gives.gold, cards };
  return store.trades.update(trade, { status: "offered", gives, deadline: store.now() + OFFER_LASTS_MS });
}

function answer(store: TableStore, { trade, own, other }: Side, status: Trade["status"]): Trade {
  const text = phrase("registry.trade.notice.answered", { userId: other.userId, name: fullName(own) });
  ping(store, trade, other, text);
  return close(store, trade, status);
}

function accept(store: TableStore, side: Side): Trade {
  const { trade, own, other } = side;
  if (trade.gives.cards.length > 0) checkNotPlaying(store, other.id);
  // The proposer's goods come first. Otherwise an offer made to fail would show for free what the partner owns.
  const offered = availabilityOf(store, other.id, trade.gives);
  if (offered.lacks.length > 0) return answer(store, side, "uncovered");
  const asked = insistOnAvailable(store, own, trade.asks);
  const receipt = store.ledger.open({ guildId: own.guildId, kind: "trade" });
  moveGold(store, receipt, trade.gives.gold, other.id, own.id);
  moveGold(store, receipt, trade.asks.gold, own.id, other.id);
  moveCopies(store, receipt, offered.copies, own.id);
  moveCopies(store, receipt, asked, other.id);
  sendReceipt(store, receipt);
  return answer(store, side, "done");
}

/** A repeated or late confirmation changes nothing, and gives the trade as it stands. */
export function confirmTrade(store: TableStore, tradeId: number, userId: string): Side {
  return store.transaction(() => {
    const side = sideOf(store, tradeId, userId);
    if (side.trade.status !== (side.proposes ? "draft" : "offered")) return side;
    return { ...side, trade: side.proposes ? send(store, side) : accept(store, side) };
  });
}

export function cancelTrade(store: TableStore, tradeId: number, userId: string): Side {
  return store.transaction(() => {
    const side = sideOf(store, tradeId, userId);
    const { trade, proposes } = side;
    if (trade.deadline === null) return side;
    if (!proposes) return { ...side, trade: answer(store, side, "declined") };
    return { ...side, trade: close(store, trade, trade.status === "draft" ? "discarded" : "withdrawn") };
  });
}

function expire(store: TableStore, id: number): void {
  const trade = store.trades.find(id);
  if (trade) close(store, trade, trade.status === "draft" ? "discarded" : "expired");
}

export function expireOffersOf(store: TableStore, characterId: number): void {
  for (const { id, proposerId, partnerId } of store.trades.open())
    if (proposerId === characterId || partnerId === characterId) expire(store, id);
}

export function expireAllOffers(store: TableStore): void {
  for (const id of store.trades.due(Number.MAX_SAFE_INTEGER)) expire(store, id);
}

export function offerTimer(store: TableStore): Timer {
  return {
    due: (by) => store.trades.due(by),
    attend: (id) => expire(store, id),
    timing(id) {
      const deadline = store.trades.find(id)?.deadline;
      return deadline ? { deadline, allowance: OFFER_LASTS_MS } : undefined;
    },
    restart(id) {
      const trade = store.trades.find(id);
      if (trade) store.trades.update(trade, { deadline: store.now() + OFFER_LASTS_MS });
    },
    postponeAll: (ms) => store.trades.postponeAll(ms),
  };
}
