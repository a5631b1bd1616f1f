import { controlId } from "../../../discord/components.ts";
import { translatorOf } from "../../../discord/context.ts";
import type { Routes } from "../../../discord/interactions/command.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { lines, markdownOf } from "../../../discord/markdown.ts";
import { tableById } from "../../../discord/table/find.ts";
import { readPage } from "../../../discord/table/history.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { seatOf } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import { choicesFor, debtOf, payDebt } from "../debts.ts";
import { readItem } from "../goods.ts";
import { payHeldStake } from "../held-stakes.ts";
import { receiptFor } from "../receipts.ts";
import { buy } from "../shop.ts";
import { cancelTrade, confirmTrade, type Side, sideOf } from "../trades.ts";
import { copyPhrase } from "./collection.ts";
import { repeatedGrant } from "./grant.ts";
import { logMessage } from "./referee-log.ts";
import { purchaseMessage, shopMessage } from "./shop.ts";
import { stakeMessage } from "./stake.ts";
import { tradeMessage } from "./trade.ts";

/** A trade's buttons also work in a DM, in the language of the trade's server. */
async function onTrade(request: Request, id: string | undefined, act: typeof sideOf): Promise<void> {
  const { store, userId } = request;
  const { own }: Side = sideOf(store, Number(id), userId);
  request.t = translatorOf(store, own.guildId);
  await request.show(tradeMessage(request, act(store, Number(id), userId)));
}

/** For a loser with no card to give, looking is settling up. */
async function settleUp(request: Request, table: Table): Promise<void> {
  const { store } = request;
  const { characterId } = seatOf(store, table, request.userId);
  const debt = debtOf(store, table.id, characterId);
  if (debt && choicesFor(store, debt).length === 0) payDebt(store, debt);
  await request.reply(stakeMessage(request, table, characterId));
}

export const registryRoutes: Routes = {
  shop: (request, [page]) => request.show(shopMessage(request, Number(page))),
  ware: (request, _, [card = ""]) => request.show(purchaseMessage(request, readItem(request.catalogue, card))),

  async buy(request, [characterId, card = "", token = "", price]) {
    const { store, t, guildId, userId } = request;
    const buyer = store.characters.of(guildId, userId).find(({ id }) => id === Number(characterId));
    if (!buyer) throw new Refusal("table.refuse.unknownControl");
    const { receipt, copy } = buy(
      store,
      buyer,
      readItem(request.catalogue, card),
      token,
      price ? Number(price) : undefined,
    );
    await request.show({
      text: lines(
        markdownOf(t, receiptFor(store, receipt, buyer)),
        copy.serial !== null && markdownOf(t, copyPhrase(copy)),
        t("registry.shop.left", { gold: store.characters.get(buyer.id).gold }),
      ),
      rows: [[{ id: controlId("shop"), label: t("registry.shop.again") }]],
    });
  },

  log: (request, [page, id, refereeId, action, look]) =>
    request.show(
      logMessage(
        request,
        { tableId: id ? tableById(request, id).id : undefined, refereeId, action },
        readPage(page),
        look === "look",
      ),
    ),
  ...repeatedGrant.routes,

  trade: (request, [id], [chosen]) => onTrade(request, chosen ?? id, sideOf),
  confirmTrade: (request, [id]) => onTrade(request, id, confirmTrade),
  cancelTrade: (request, [id]) => onTrade(request, id, cancelTrade),

  async payNow(request, [id]) {
    const table = tableById(request, id);
    const isPaid = payHeldStake(request.store, table, request.userId);
    if (!isPaid) return request.reply({ text: request.t("registry.stake.othersHeld") });
    await settleUp(request, table);
  },

  stake: (request, [id]) => settleUp(request, tableById(request, id)),

  async payStake(request, [id, copyId], [chosen]) {
    const { store } = request;
    const table = tableById(request, id);
    const { characterId } = seatOf(store, table, request.userId);
    const debt = debtOf(store, table.id, characterId);
    if (debt) payDebt(store, debt, Number(chosen ?? copyId));
    await request.show(stakeMessage(request, table, characterId));
  },
};
