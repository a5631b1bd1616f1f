import { expect, test } from "vitest";
import { keptDeck } from "../support/kept-decks.ts";
import { BASE_DECK } from "../support/standard.ts";
import { world } from "../support/world.ts";
import { belongings, fund } from "./support.ts";

const deckWith = (card) => (card ? BASE_DECK.with(0, card) : BASE_DECK).join(", ");

async function playOfficially(w, brought, opponent, where = w.channel) {
  await w.run(w.anna, "game new", { kind: "official", stake: 100 }, where);
  await w.run(w.anna, "deck submit", { order: deckWith(brought) }, where);
  await w.run(opponent, "game join", {}, where);
  await w.run(w.anna, "game start", {}, where);
  expect(w.table(where).status).toBe("running");
}

/** What `probe` is told when Anna has brought her Tükör, and when she has not. */
async function answersTo(probe, before = async () => {}) {
  const answers = [];
  for (const brought of ["Tükör", null]) {
    const w = await world();
    fund(w, w.anna, { cards: "Tükör" });
    fund(w, w.bela);
    await before(w);
    await playOfficially(w, brought, w.bela);
    answers.push((await probe(w)).text);
    expect(belongings(w, w.anna).cards).toContain("Tükör #1");
  }
  return answers;
}

test.each([
  ["referee take", (w) => ({ player: w.anna, cards: "Tükör", reason: "próba" })],
  ["referee reverse", () => ({ receipt: 3, reason: "próba" })],
])("/%s does not tell which cards were brought", async (command, values) => {
  const [one, other] = await answersTo((w) => w.run(w.referee, command, values(w)));
  expect([one, other]).toEqual([expect.stringContaining("held while they play"), one]);
});

test("nor does accepting an offer that was made before the game", async () => {
  let offer = null;
  const [one, other] = await answersTo(
    (w) => w.press(w.bela, /Accept/, offer),
    async (w) => {
      const draft = await w.run(w.anna, "trade offer", { player: w.bela, give: "Tükör", get_gold: 950 });
      await w.press(w.anna, w.labels(draft.reply)[0], draft.reply);
      const notice = w.channel.history.at(-1);
      offer = (await w.press(w.bela, w.labels(notice)[0], notice)).reply;
    },
  );
  expect([one, other]).toEqual([expect.stringContaining("held while they play"), one]);
});

test("a referee has no power over, and no whole record of, an earlier game of their opponent", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela, w.referee]) fund(w, person, { cards: "Tükör" });
  await playOfficially(w, "Tükör", w.bela);
  await w.run(w.bela, "game resign");
  await playOfficially(w, "Tükör", w.referee, w.guild.addChannel("másik"));

  for (const command of ["referee void", "referee reverse"]) {
    expect((await w.run(w.referee, command, { game: 1, reason: "próba" })).text).toContain("ask another referee");
  }
  expect(w.file(await w.run(w.referee, "audit", { game: 1 }), "-1.txt")).toContain("Pakli Anna: titkos");
  expect(belongings(w, w.anna).gold).toBe(1100);
});

test("a deck handed in for one character's seat is not kept for another", async () => {
  const w = await world();
  fund(w, w.anna, { cards: "Harcos" });
  await w.run(w.anna, "game new", { kind: "official" });
  await w.run(w.anna, "character new", { name: "Másik" });
  expect((await w.run(w.anna, "deck submit", { order: deckWith("Harcos") })).text).toContain("Harcos");
  expect(keptDeck(w, w.anna).cards).toEqual(BASE_DECK);
});
