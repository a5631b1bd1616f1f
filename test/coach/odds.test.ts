import fc from "fast-check";
import { expect, test } from "vitest";
import { drawOdds } from "../../src/games/negyvenes/coach/draw-odds.ts";
import { totalOf } from "../../src/games/negyvenes/total.ts";
import { CARDS } from "../support/standard.ts";
import { table } from "../support/table.ts";

/** Every way to take `count` of the cards, each copy apart. */
const everyPick = (cards, count) =>
  count === 0
    ? [[]]
    : cards.flatMap((card, place) => everyPick(cards.slice(place + 1), count - 1).map((rest) => [card, ...rest]));

test("the odds agree with counting every case, whatever the cards and the ranks", () => {
  const cards = (least, most) =>
    fc.array(fc.constantFrom(...CARDS, "Dáma", "Király", "10", "9"), { minLength: least, maxLength: most });
  const ranks = fc.subarray(["Pap", "Felcser", "Kereskedő"]);
  let hits = 0;
  const agrees = (hand, deck, own, rivals, lost, draws) => {
    const game = table(
      { anna: hand.join(" "), bela: "" },
      { decks: { anna: deck.join(" ") }, ranks: { anna: own.join(" "), bela: rivals.join(" ") } },
    );
    const view = game.view("anna");
    const totals = everyPick(deck, Math.min(draws, deck.length)).map((drawn) =>
      totalOf([...hand.slice(lost), ...drawn], view.own.counting),
    );
    const forty = totals.filter((total) => total === 40).length;
    hits += forty;
    expect(drawOdds(view.own, { lose: hand.slice(0, lost), draws })).toMatchObject({
      ways: totals.length,
      forty,
      over: totals.filter((total) => total > 40).length,
    });
  };
  fc.assert(fc.property(cards(4, 10), cards(1, 14), ranks, ranks, fc.nat(3), fc.integer({ min: 1, max: 4 }), agrees), {
    seed: 40,
    numRuns: 400,
  });
  expect(hits).toBeGreaterThan(100);
});
