import { describe, expect, test } from "vitest";
import { catalogueOf } from "../../src/games/negyvenes/catalogue.ts";
import { ruleText } from "../../src/games/negyvenes/wording.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { rulesetOf } from "../support/rulesets.ts";
import { table } from "../support/table.ts";

const under = (lines, hands, options) => table(hands, { ruleset: rulesetOf(...[lines].flat()), ...options });

describe("switches", () => {
  test("pap-saját counts the pair for Pap's owner alone", () => {
    const game = under("Házirend: pap-saját", { anna: "Király Dáma", bela: "Király Dáma" }, { ranks: { anna: "Pap" } });
    expect([game.total("anna"), game.total("bela")]).toEqual([20, 2]);
  });

  test("élet-kaszás lets Élet cancel a Kaszás", () => {
    const game = under("Házirend: élet-kaszás", { anna: "Kaszás", bela: "Élet 7" });
    expect(game.play("anna: kijátszik Kaszás -> bela", "bela: válasz Élet").hand("bela")).toBe("7");
  });

  test("császár-vakon names a hand that is not empty, and rolls on it", () => {
    const hands = { anna: "Király", bela: "3 9", cili: "" };
    const game = under("Házirend: császár-vakon", hands, { ranks: { anna: "Császár" }, asksForAnswers: false });
    game.begin("anna: kijátszik Király");
    expect([game.refuses("anna: elvesz -> cili"), game.refuses("anna: elvesz 9 -> bela")]).toEqual([
      "notOffered",
      "misshapen",
    ]);
    game.dice(2).play("anna: elvesz -> bela");
    expect([game.hand("anna"), game.rolled]).toEqual(["9", ["bela d2"]]);
  });

  test("Orgyilkos spares invented number cards, but with orgyilkos-mindent only 1 to 10", () => {
    const left = (...lines) =>
      under(["Újlap Kavics: 0 pont", ...lines], { anna: "Orgyilkos", bela: "Kavics 15 10 Dáma" })
        .play("anna: kijátszik Orgyilkos")
        .hand("bela");
    expect([left(), left("Házirend: orgyilkos-mindent")]).toEqual(["Kavics 15 10", "10"]);
  });

  test("tükör-célzott asks nobody about a card aimed at everyone else, but Élet still answers Pestis", () => {
    const asked = (move) =>
      under("Házirend: tükör-célzott", { anna: "Király Dáma", bela: "Tükör" }, { ranks: { anna: "Pestis" } }).play(
        `anna: ${move}`,
      ).asked;
    expect(["kijátszik Király", "kijátszik Dáma -> bela", "pestis"].map(asked)).toEqual([
      [],
      ["bela answer"],
      ["bela answer"],
    ]);
  });
});

describe("invented cards", () => {
  const STORM = "Újlap Vihar: 1 pont; cél többiek; dobatás 1; saját húzás 1; saját akció 1";

  test("each step is done for all targets before the next", () => {
    const game = under(STORM, { anna: "Vihar", bela: "7 8", cili: "9" }).play("anna: kijátszik Vihar");
    expect([game.rolled, game.up()]).toEqual([["bela d2", "cili d1", "anna d27"], "anna"]);
  });

  test("whoever turns it back applies it all, but gains no action outside their turn", () => {
    const game = under(STORM, { anna: "Vihar 4", bela: "Tükör 8", cili: "9" });
    game.play("anna: kijátszik Vihar", "bela: válasz Tükör");
    expect([game.rolled, game.state.actionsLeft]).toEqual([["cili d1", "anna d27", "anna d2", "bela d27"], 1]);
  });

  test("turned back by every target, it does nothing for its player", () => {
    const game = under(STORM, { anna: "Vihar 4", bela: "Tükör 8" }).play("anna: kijátszik Vihar", "bela: válasz Tükör");
    expect([game.hand("anna"), game.hand("bela"), game.up()]).toEqual(["", "8 1", "bela"]);
  });

  test("Élet is no help against a reset, and Császárnő none with a look", () => {
    const game = under(
      "Újlap Lidérc: 1 pont; cél másik; megnézés; újrakezdés",
      { anna: "Lidérc", bela: "Élet" },
      { ranks: { anna: "Császárnő" } },
    );
    expect(game.begin("anna: kijátszik Lidérc -> bela").refuses("bela: válasz Élet")).toBe("badAnswer");
    expect([game.play().asked, game.seenBy("anna")]).toEqual([["bela answer"], ["bela: Élet"]]);
  });

  test("a steal from everyone is held aside together for Vándor", () => {
    const hands = { anna: "Csapda", bela: "7 8", cili: "9" };
    const game = under("Újlap Csapda: 0 pont; cél többiek; elhúzás 2", hands, { ranks: { bela: "Vándor" } });
    game.play("anna: kijátszik Csapda", "bela: vándor -> anna, cili");
    expect([game.hand("anna"), game.hand("bela")]).toEqual(["7 8", "9"]);
  });

  test("they follow Méreg in catalogue order, in the order of their lines", () => {
    const catalogue = catalogueOf(rulesetOf("Újlap Zab: 1 pont", "Újlap 25: 25 pont"));
    expect(catalogue.sorted(["25", "Zab", "Méreg", "20"])).toEqual(["20", "Méreg", "Zab", "25"]);
  });
});

describe("invented ranks", () => {
  const RANKS = [
    "Újrang Kovács: cserehatár 4",
    "Újrang Révész: húzáshatár 3",
    "Újrang Molnár: Dáma -5",
    "Újrang Boszorka: egyszer; cél többiek; kimaradás 2",
  ];

  test("the highest limit holds", () => {
    const game = under(RANKS, { anna: "1 2 3 4 5", bela: "" }, { ranks: { anna: "Kereskedő Kovács Révész" } });
    const moves = ["csere 1, 2, 3, 4", "csere 1, 2, 3, 4, 5", "húz 3", "húz 4"];
    expect(moves.map((move) => game.refuses(`anna: ${move}`))).toEqual([
      undefined,
      "swapCount",
      undefined,
      "drawLimit",
    ]);
  });

  test("bonuses add up, in a pair too, and a total may be negative", () => {
    const total = (hand, ranks) => under(RANKS, { anna: hand, bela: "" }, { ranks: { anna: ranks } }).total("anna");
    expect([total("Dáma Dáma", "Molnár"), total("Dáma Király", "Molnár Pap Felcser")]).toEqual([-8, 17]);
  });

  test("an effect is used once a deal, and nobody may answer it", () => {
    const game = under(RANKS, { anna: "1", bela: "Tükör" }, { ranks: { anna: "Boszorka Kovács Koponya" } });
    game.play("anna: használ Boszorka");
    expect([game.asked, game.up()]).toEqual([[], "anna"]);
    const refusals = ["Boszorka", "Kovács", "Révész", "Koponya -> bela"].map((rank) =>
      game.refuses(`anna: használ ${rank}`),
    );
    expect(refusals).toEqual(["rankSpent", "noEffect", "noEffect", "misshapen"]);
  });
});

test.each([
  [
    "Újlap Próba: 3 pont; cél ellenfél; dobatás 2; elhúzás 1; saját akció 1",
    "An opponent discards 2 blind picks. Steal a blind pick from that player. Take one more action this turn.",
    "Egy ellenfeled vakon eldob 2 lapot. Vakon elhúzol egy lapot ugyanettől a játékostól. Ebben a körben még egy akciód van.",
  ],
  [
    "Újrang Próba: egyszer; cél többiek; kimaradás 1",
    "Once a deal, as an action: Everyone else misses a turn.",
    "Osztásonként egyszer, akcióként: Mindenki más kimarad egy körből.",
  ],
  [
    "Újrang Próba: K -2",
    "Each Király in your hand counts 2 less.",
    "A kezedben minden Király 2 ponttal kevesebbet ér.",
  ],
])("the text of “%s” comes from its steps", (line, en, hu) => {
  const catalogue = catalogueOf(rulesetOf(line));
  expect([translators.en, translators.hu].map((t) => ruleText(t, catalogue, "Próba"))).toEqual([en, hu]);
});
