import { command } from "../src/discord/interactions/command.ts";
import { flag, type Suggest, text } from "../src/discord/interactions/options.ts";
import { makeMove } from "../src/discord/table/respond.ts";
import { negyvenesHere } from "../src/games/negyvenes/discord/typed-move.ts";
import { selections } from "../src/games/negyvenes/legal-moves.ts";
import type { Move } from "../src/games/negyvenes/moves.ts";
import { readPick, wordsOf } from "../src/games/negyvenes/notation/card-words.ts";
import { limitOf } from "../src/games/negyvenes/view.ts";

const suggest: Suggest = (request) => {
  const { view } = negyvenesHere(request);
  return selections(view.catalogue.sorted(view.own.hand), Math.min(limitOf(view, "swap"), view.own.deck.length))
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
    extra: flag("plusz", ["Draw one more, with Uzsorás", "Uzsorással eggyel többet húzol"]),
  },
  run(request, { cards, extra }) {
    const { view, seat } = negyvenesHere(request);
    const picks = wordsOf(cards).map((word) => readPick(view.catalogue, word));
    return makeMove(request, seat, { type: "swap", cards: picks, extra: extra ? 1 : 0 } satisfies Move);
  },
});
