import { expect, test } from "vitest";
import { fullName, readNaming } from "../../src/features/registry/characters.ts";
import { copyNames, readCards } from "../../src/features/registry/goods.ts";
import { keptDeck } from "../support/kept-decks.ts";
import { dealStacked } from "../support/stacked.ts";
import { BASE_DECK, catalogue } from "../support/standard.ts";
import { orderWith, refereeDoes, registryWorld, shown } from "./steps.ts";
import { fund } from "./support.ts";

test.each([
  ["Ödön #9349", undefined],
  ["  Ödön#9349 ", undefined],
  ["Ödön (#9349)", undefined],
  ["Ödön".normalize("NFD"), "9349"],
  ["Ödön", "# 9349"],
])("%s with the number %s is Ödön #9349", (name, number) => {
  expect(fullName(readNaming(name, number))).toBe("Ödön #9349");
});

test.each([
  ["#9349", undefined, "name"],
  ["x".repeat(33), undefined, "name"],
  ["Ödön #1 #2", undefined, "name"],
  ["Ödön", "1234567", "number"],
  ["Ödön #1", "2", "twoNumbers"],
])("%s with the number %s is refused", (name, number, why) => {
  expect(() => readNaming(name, number)).toThrow(`registry.refuse.${why}`);
});

test("a list of cards is read as people type it, unless it is ambiguous", () => {
  expect(copyNames(readCards(catalogue, "harcos # 12;2x börtön, 15-ös,, Alap pakli"))).toBe(
    "Harcos #12, Börtön, Börtön, 15, alappakli",
  );
  expect(copyNames(readCards(catalogue, "tukor #3 bolond, 2 db 20"))).toBe("Tükör #3, Bolond, 20, 20");
  expect(() => readCards(catalogue, "Harcos 15")).toThrow("cardList");
  expect(() => readCards(catalogue, "7")).toThrow("baseCard");
  expect(() => readCards(catalogue, "Méreg #2")).toThrow("serialRange");
  expect(() => readCards(catalogue, "Halál #1")).toThrow("unnumbered");
  expect(() => readCards(catalogue, "Pap #1, pap#1")).toThrow("copyTwice");
  expect(() => readCards(catalogue, "11x Bolond")).toThrow("tooManyCards");
});

test("games and rolls carry the active character's name, and a second character gets no second seat", async () => {
  const w = await registryWorld();
  await w.run(w.anna, "character new", { name: "Ödön", number: "#9349" });
  await w.run(w.anna, "game new");
  await w.run(w.anna, "character new", { name: "@everyone **Ila**" });
  expect((await w.run(w.anna, "game join")).text).toMatch(/already/);
  await w.run(w.bela, "game join");
  expect(w.store.tables.seats(w.table().id).map(({ name }) => name)).toEqual(["Ödön #9349", "Béla"]);

  const roll = await w.run(w.anna, "roll", { sides: 6, reason: "luck" });
  expect(roll.text).toContain("\\@everyone \\*\\*Ila\\*\\*");
  expect(roll.reply.pings).toEqual([]);
  await w.run(w.anna, "character use", { character: "odon" });
  expect(shown(await w.run(w.anna, "roll", { sides: 6, reason: "luck" }))).toContain("Ödön #9349");
  expect((await w.run(w.anna, "character new", { name: "ödön #9349" })).text).toContain("already have");
  expect(shown(await w.run(w.anna, "character rename", { name: "Ottó #7" }))).toContain("Ottó #7");
});

test("each character keeps its own deck, which is mended while another is active", async () => {
  const w = await registryWorld();
  const kept = () => keptDeck(w, w.anna).cards;
  fund(w, w.anna, { name: "Ödön", cards: "Harcos, Bolond" });
  await w.run(w.anna, "game new", { kind: "friendly" });
  await w.run(w.anna, "deck submit", { order: orderWith("Harcos", "Bolond") });
  await w.run(w.anna, "character new", { name: "Ila" });
  expect(kept()).toEqual(BASE_DECK);
  await refereeDoes(w, "take", { player: w.anna, character: "Ödön", cards: "Harcos" });
  await w.run(w.anna, "character use", { character: "Ödön" });
  expect(kept()).toEqual([...BASE_DECK.slice(1), "Bolond"]);
});

test("records count finished games between people, and show no purse to others", async () => {
  const w = await registryWorld();
  fund(w, w.anna, { gold: 777 });
  await w.deal();
  await w.eachDraws([w.anna, w.bela]);
  await w.run(w.bela, "game resign");
  await dealStacked(w, [
    [w.anna, "1 2"],
    [w.bela, "1 2"],
  ]);
  for (const person of [w.anna, w.bela]) await w.run(person, "pass");

  await w.deal();
  await w.run(w.anna, "game resign");
  await refereeDoes(w, "void", { game: 3 });
  for (const command of ["game new", "game computer", "game start", "game resign"]) await w.run(w.anna, command);

  expect((await w.run(w.anna, "character show")).text).toContain("777 gold · 1 won, 1 drawn, 0 lost");
  expect((await w.run(w.cili, "character show", { player: w.anna })).text).toMatch(
    /^▶️ \*\*Anna\*\* · 1 won, 1 drawn, 0 lost · ⭐ \d+\?$/,
  );
  expect((await w.run(w.cili, "leaderboard")).text).toContain(`**2. Béla** (<@${w.bela.id}>) · 0 won, 1 drawn, 1 lost`);
  expect((await w.run(w.cili, "leaderboard", { official: true })).text).toContain("No such game");
});
