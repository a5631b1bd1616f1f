import type { Request } from "../../../discord/interactions/request.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { ruleText } from "../../../games/negyvenes/wording.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { characterOf, fullName } from "../characters.ts";
import { shopControls } from "../controls.ts";
import { BASE_DECK_ITEM, type Item } from "../goods.ts";
import { inStock } from "../issuing.ts";
import { onSale, quote } from "../shop.ts";

const about = (request: Request, card: Item): string =>
  card === BASE_DECK_ITEM ? request.t("registry.shop.baseDeck") : ruleText(request.t, catalogueFor(request), card);

/** In stock or sold out, and never how many are left. */
export function shopMessage(request: Request, page = 0): Message {
  const { store, t, guildId, userId } = request;
  const buyer = store.characters.active(guildId, userId);
  const { items, buttons } = pageOf(onSale(catalogueFor(request)), page, (number) => shopControls.shop.id(number));
  const wares = items.map((ware) => ({ ...ware, isLeft: inStock(store, guildId, ware.card) }));
  const options = wares
    .filter(({ isLeft }) => isLeft)
    .map(({ card, price }) => ({
      label: card,
      value: card,
      description: `${t("registry.gold", { gold: price })} · ${about(request, card)}`,
    }));
  return {
    text: lines(
      t("registry.shop.heading"),
      ...wares.map(({ card, price, isLeft }) =>
        t(isLeft ? "registry.shop.inStock" : "registry.shop.soldOut", { card, price }),
      ),
      small(t("registry.shop.rare")),
      buyer ? request.say("registry.purse", { name: fullName(buyer), gold: buyer.gold }) : t("registry.character.none"),
    ),
    rows: [...(buyer ? [{ id: shopControls.ware.id(), placeholder: t("registry.shop.menu"), options }] : []), buttons],
  };
}

/** The button carries this interaction's id, which buys once. */
export function purchaseMessage(request: Request, card: Item): Message {
  const { store, t, guildId, userId, interaction } = request;
  const buyer = characterOf(store, guildId, userId);
  const price = quote(store, buyer, card);
  return {
    text: lines(
      `**${card}**: ${about(request, card)}`,
      request.say("registry.purse", { name: fullName(buyer), gold: buyer.gold }),
    ),
    rows: [
      [
        {
          id: shopControls.buy.id(buyer.id, card, interaction.id, price),
          label: t("registry.shop.buy", { price }),
          style: "good",
        },
        { id: shopControls.shop.id(), label: t("table.button.back") },
      ],
    ],
  };
}
