import { command } from "../src/discord/interactions/command.ts";
import { optional } from "../src/discord/interactions/options.ts";
import { catalogueFor } from "../src/features/decks/discord/catalogues.ts";
import { itemOption } from "../src/features/registry/discord/options.ts";
import { purchaseMessage, shopMessage } from "../src/features/registry/discord/shop.ts";
import { readItem } from "../src/features/registry/goods.ts";
import { onSale } from "../src/features/registry/shop.ts";

export const shop = command({
  name: ["shop", "bolt"],
  about: ["Buy a base deck, special cards and ranks", "Alappakli, speciális lapok és rangkártyák vásárlása"],
  options: { card: optional(itemOption((catalogue) => onSale(catalogue).map(({ card }) => card))) },
  run: (request, { card }) =>
    request.reply(
      card === undefined ? shopMessage(request) : purchaseMessage(request, readItem(catalogueFor(request), card)),
    ),
});
