import { command } from "../src/discord/command.ts";
import { moveHere, negyvenesHere } from "../src/discord/negyvenes/sitting.ts";
import { flag, optional, type Suggest, text } from "../src/discord/options.ts";
import { inCatalogueOrder } from "../src/games/negyvenes/catalogue.ts";
import { selections } from "../src/games/negyvenes/legal-moves.ts";
import { readPick, wordsOf } from "../src/games/negyvenes/notation/card-words.ts";
import { swapLimit } from "../src/games/negyvenes/objections.ts";

const suggest: Suggest = (request) => {
  const { view } = negyvenesHere(request);
  return selections(inCatalogueOrder(view.own.hand), Math.min(swapLimit(view), view.own.deck.length))
    .sort((a, b) => a.length - b.length)
    .map((cards) => ({ name: cards.join(", "), value: cards.join(", ") }));
};

export const swap = command({
  name: ["swap", "csere"],
  about: ["Discard one or two cards and draw as many", "Eldobsz egy vagy két lapot, és ugyanannyit húzol"],
  inDms: true,
  options: {
    cards: text("lapok", ["The cards to discard, such as 4, Dáma", "Az eldobandó lapok, például 4, Dáma"], {
      most: 100,
      suggest,
    }),
    extra: optional(flag("plusz", ["Draw one more, with Uzsorás", "Uzsorással eggyel többet húzol"])),
  },
  run: (request, { cards, extra }) =>
    moveHere(request, { type: "swap", cards: wordsOf(cards).map(readPick), extra: extra ? 1 : 0 }),
});
