import { command } from "../src/discord/command.ts";
import { optional } from "../src/discord/options.ts";
import { itemOption } from "../src/discord/registry/options.ts";
import { purchaseMessage, shopMessage } from "../src/discord/registry/shop.ts";
import { readItem } from "../src/features/registry/goods.ts";
import { onSale } from "../src/features/registry/shop.ts";

export const shop = command({
  name: ["shop", "bolt"],
  about: ["Buy a base deck, special cards and ranks", "Alappakli, speciális lapok és rangkártyák vásárlása"],
  options: { card: optional(itemOption((catalogue) => onSale(catalogue).map(({ card }) => card))) },
  run: (request, { card }) =>
    request.reply(
      card === undefined ? shopMessage(request) : purchaseMessage(request, readItem(request.catalogue, card)),
    ),
});
