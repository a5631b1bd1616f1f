import type { Request } from "../../../discord/interactions/request.ts";
import { type Handlers, routes } from "../../../discord/interactions/routes.ts";
import { translatorOf } from "../../../discord/language.ts";
import { lines, markdownOf } from "../../../discord/messages/markdown.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { tableById } from "../../../discord/table/find.ts";
import { showHandInDm } from "../../../discord/table/seat-dm.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { hasWholeDm } from "../../../tables/notices.ts";
import { seatOf } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { registryControls, shopControls } from "../controls.ts";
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
async function onTrade(request: Request, id: number, act: typeof sideOf): Promise<void> {
  const { store, userId } = request;
  const { own }: Side = sideOf(store, id, userId);
  request.t = translatorOf(store, own.guildId);
  await request.show(tradeMessage(request, act(store, id, userId)));
}

/** For a loser with no card to give, looking is settling up. */
async function settleUp(request: Request, table: Table): Promise<void> {
  const { store } = request;
  const { characterId } = seatOf(store, table, request.userId);
  const debt = debtOf(store, table.id, characterId);
  if (debt && choicesFor(store, debt).length === 0) payDebt(store, debt);
  const message = stakeMessage(request, table, characterId);
  if (request.inDm && hasWholeDm(table) && !message.rows)
    return showHandInDm(request, seatOf(store, table, request.userId));
  await request.reply(message);
}

const shopHandlers: Handlers<typeof shopControls> = {
  shop: (request, page) => request.show(shopMessage(request, page)),
  ware: (request) => request.show(purchaseMessage(request, readItem(catalogueFor(request), request.value))),

  async buy(request, characterId, card, token, price) {
    const { store, t, guildId, userId } = request;
    const buyer = store.characters.of(guildId, userId).find(({ id }) => id === characterId);
    if (!buyer) throw new Refusal("table.refuse.unknownControl");
    const { receipt, copy } = buy(store, buyer, readItem(catalogueFor(request), card), token, price);
    await request.show({
      text: lines(
        markdownOf(t, receiptFor(store, receipt, buyer)),
        copy.serial !== null && markdownOf(t, copyPhrase(copy)),
        t("registry.shop.left", { gold: store.characters.get(buyer.id).gold }),
      ),
      rows: [[{ id: shopControls.shop.id(), label: t("registry.shop.again") }]],
    });
  },
};

const own = routes(registryControls, {
  log(request, page, id, refereeId, action, look) {
    const filter = { tableId: id && tableById(request, id).id, refereeId, action };
    return request.show(logMessage(request, filter, page, look !== undefined));
  },

  trade: (request, id) => onTrade(request, id ?? Number(request.value), sideOf),
  confirmTrade: (request, id) => onTrade(request, id, confirmTrade),
  cancelTrade: (request, id) => onTrade(request, id, cancelTrade),

  async payNow(request, id) {
    const table = tableById(request, id);
    const isPaid = payHeldStake(request.store, table, request.userId);
    if (!isPaid) return request.reply({ text: request.t("registry.stake.othersHeld") });
    await settleUp(request, table);
  },

  stake: (request, id) => settleUp(request, tableById(request, id)),

  async payStake(request, id, copyId) {
    const { store } = request;
    const table = tableById(request, id);
    const { characterId } = seatOf(store, table, request.userId);
    const debt = debtOf(store, table.id, characterId);
    if (debt) payDebt(store, debt, copyId ?? Number(request.value));
    if (request.inDm && hasWholeDm(table)) return showHandInDm(request, seatOf(store, table, request.userId));
    await request.show(stakeMessage(request, table, characterId));
  },
});

export const side: DiscordSide = {
  routes: [...own, ...routes(shopControls, shopHandlers, shopMessage), ...repeatedGrant.routes],
};
