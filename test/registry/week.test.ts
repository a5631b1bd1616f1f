import { expect, test } from "vitest";
import { keptDeck } from "../support/kept-decks.ts";
import { dealStacked } from "../support/stacked.ts";
import { BASE_DECK } from "../support/standard.ts";
import { buy, dealOfficial, refereeDoes, registryWorld, settleUp, shown, trade } from "./steps.ts";
import { belongings } from "./support.ts";

test("a referee's week, with every DM closed and a restart in the middle", async () => {
  const w = await registryWorld({ dmsClosed: true });
  const { anna, bela, cili, dani } = w;
  const has = (person) => belongings(w, person);

  // Characters, gold and base decks.
  for (const [player, name] of [
    [anna, "Ödön #9349"],
    [bela, "Bence"],
    [cili, "Cinke"],
    [dani, "Dér"],
  ]) {
    await w.run(player, "character new", { name });
    await refereeDoes(w, "gold", { player, amount: 1000 });
    await buy(w, player, "alappakli");
  }
  await refereeDoes(w, "grant", { player: anna, cards: "20, 15" });
  await refereeDoes(w, "sell", { player: bela, cards: "Felcser #7", price: 300, artist: "Daidalos" });
  await buy(w, bela, "Kereskedő");
  await buy(w, cili, "Harcos");
  expect(has(bela)).toEqual({ gold: 450, cards: ["alappakli", "Kereskedő #1", "Felcser #7"] });

  // A trade, and the card goes into a deck.
  expect((await trade(w, dani, { player: cili, give_gold: 250, get: "harcos" })).text).toContain("trade is done");
  const builder = await w.run(dani, "deck build");
  await w.pick(dani, (await w.pick(dani, builder.reply, "Harcos")).reply, "3");
  expect(keptDeck(w, dani).cards).toContain("Harcos");

  // An official game with ranks, won by a forty.
  await dealStacked(
    w,
    [
      [anna, "20 15 5"],
      [bela, "1 2 3", "Kereskedő, Felcser"],
    ],
    { kind: "official", stake: 100 },
  );
  await w.run(anna, "forty");
  expect(shown({ text: w.story() })).toContain("**Bence** → **Ödön #9349**: 100 gold");
  await w.restart();
  const choice = await settleUp(w, bela);
  expect(w.labels(choice.reply)).toEqual(["Kereskedő #1", "Felcser #7"]);
  await w.press(bela, "Felcser", choice.reply);
  expect(has(anna)).toEqual({ gold: 900, cards: ["alappakli", "15 #1", "20 #1", "Felcser #7"] });
  expect(has(bela)).toEqual({ gold: 350, cards: ["alappakli", "Kereskedő #1"] });
  expect(shown(await settleUp(w, anna))).toContain("+100 gold; +Felcser #7");

  // The reversal.
  await refereeDoes(w, "reverse", { game: 1 });
  expect(has(anna)).toEqual({ gold: 800, cards: ["alappakli", "15 #1", "20 #1"] });
  expect(has(bela)).toEqual({ gold: 450, cards: ["alappakli", "Kereskedő #1", "Felcser #7"] });
  const history = shown(await w.run(w.referee, "referee copy", { card: "Felcser", serial: 7 }));
  expect(history).toMatch(/Daidalos.*Reversal.*Bence.*Stake.*Ödön.*Bought from a referee.*Bence/s);

  // A team match: Béla gives up for his team, and each loser pays the winner in the same place.
  await dealOfficial(w, [[anna], [bela, [], "Kereskedő"], [cili], [dani, ["Harcos"]]], { teams: 2, stake: 50 });
  await w.eachDraws([anna, bela, cili, dani]);
  await w.run(bela, "game resign");
  await w.press(dani, "Harcos", (await settleUp(w, dani)).reply);
  expect(has(anna)).toEqual({ gold: 850, cards: ["alappakli", "15 #1", "20 #1", "Kereskedő #1"] });
  expect(has(bela)).toEqual({ gold: 400, cards: ["alappakli", "Felcser #7"] });
  expect(has(cili)).toEqual({ gold: 900, cards: ["alappakli", "Harcos #1"] });
  expect(has(dani)).toEqual({ gold: 500, cards: ["alappakli"] });
  expect(keptDeck(w, dani).cards).toEqual(BASE_DECK);
  expect(keptDeck(w, bela).ranks).toEqual([]);

  const board = shown(await w.run(cili, "leaderboard"));
  expect(board).toMatch(/1\. Ödön #9349.*2 won.*\n.*2\. Cinke.*1 won.*\n.*3\. Dér.*\n.*4\. Bence.*2 lost/);
  const log = shown(await w.run(w.referee, "referee log"));
  expect(log).toMatch(/`reverse`.*because.*`sell` · receipt \d+ · Bence: \+Felcser #7; −300 gold/s);
}, 60_000);
