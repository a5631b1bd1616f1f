import { expect, test } from "vitest";
import { dealStacked } from "../support/stacked.ts";
import { CARDS, catalogue, RANKS } from "../support/standard.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

/**
 * Anna's and Béla's hands (with ranks after a slash), then the taps: `who: board button > private button > …`,
 * where `[a, b]` chooses from a menu. Last, what the channel or Anna's last private message must say.
 */
const SCENES = {
  15: ["15 20 5", "1 2 3", ["anna: Forty!"], "**Anna**: 40 (5, 15, 20)"],
  20: ["20 20", "1 2", ["anna: Forty!"], "The winner: **Anna**"],
  Vadász: [
    "Vadász 1",
    "9 9",
    ["anna: Play > Vadász → Béla", "bela: No answer"],
    "**Béla** discards 9. **Anna** takes it. 🎲 d2",
  ],
  Dáma: ["Dáma 1", "9 3", ["anna: Play > Dáma", "bela: No answer", "anna: My hand"], "You saw – **Béla**: 12 (3, 9)"],
  Király: [
    "Király 1",
    "9 3",
    ["anna: Play > Király", "bela: No answer", "anna: My hand"],
    "You saw – **Béla**: 12 (3, 9)",
  ],
  Halál: [
    "Halál 1",
    "9 3",
    ["anna: Play > Halál… > Halál → Béla", "bela: No answer"],
    "**Béla** discards 3, 9. **Béla** draws 2 cards. 🎲 d25 d24",
  ],
  Mulatság: [
    "Mulatság 1",
    "9 3",
    ["anna: Play > Mulatság"],
    "**Anna** draws a card. **Béla** draws a card. 🎲 d25 d25",
  ],
  Börtön: ["Börtön 1", "9 3", ["anna: Play > Börtön", "bela: No answer"], "**Béla** is in jail, and misses a turn."],
  Tolvaj: [
    "Tolvaj 1",
    "9 9",
    ["anna: Play > Tolvaj", "bela: No answer", "anna: Choose > 9 (makes 10)"],
    "Total 10**: 1, 9",
  ],
  Kaszás: ["Kaszás 1", "9 3", ["anna: Play > Kaszás", "bela: No answer"], "**Béla** discards 3, 9."],
  Bolond: ["Bolond 1", "9 3", ["anna: Play > Bolond"], "2 actions are left in this turn."],
  Harcos: [
    "Harcos 4",
    "Harcos 7",
    ["anna: Play > Harcos", "bela: Choose > Harcos (makes 7)", "anna: No answer"],
    "**Anna** discards 4. 🎲 d1",
  ],
  Zsoldos: [
    "Zsoldos 1",
    "9 3",
    ["anna: Play > Zsoldos", "bela: No answer", "anna: Choose > Discard 3 (makes 10)"],
    "**Anna** keeps 1 card. **Anna** discards 3.",
  ],
  Tükör: [
    "Börtön 1",
    "Tükör 3",
    ["anna: Play > Börtön", "bela: Choose > Tükör", "anna: No answer"],
    "**Anna** will miss a turn.",
  ],
  Besúgó: ["Besúgó 1", "9 3", ["anna: Play > Besúgó", "bela: No answer", "anna: My hand"], "Total 12**: 9, 3"],
  Élet: [
    "Halál 1",
    "Élet 3",
    ["anna: Play > Halál… > Halál → Béla", "bela: Choose > Élet"],
    "**Béla** · 1 card · deck: 25",
  ],
  Orgyilkos: ["Orgyilkos 1", "Dáma 3", ["anna: Play > Orgyilkos", "bela: No answer"], "**Béla** discards Dáma."],
  Méreg: ["Méreg 1", "9 3", ["anna: Play > Méreg", "bela: No answer"], "**Béla** passes because of Méreg."],
  Kereskedő: ["7 7 2/Kereskedő", "1 2 3", ["anna: Swap > [7, 7, 2]"], "**Anna** swaps 7, 7, 2, and draws 3."],
  Vadászmester: [
    "Vadász 1/Vadászmester",
    "9 9",
    ["anna: Play > Vadász", "bela: No answer", "anna: Choose > Leave it", "anna: Draw"],
    "leaves the 9 on the pile",
  ],
  Uzsorás: ["7 2/Uzsorás", "1 2", ["anna: Swap > [7] > Swap, and draw 2"], "**Anna** swaps 7, and draws 2. 🎲 d25 d24"],
  Vándor: [
    "Tolvaj 1",
    "9 9/Vándor",
    ["anna: Play > Tolvaj", "bela: No answer", "bela: Choose > Take back one of yours"],
    "With Vándor, **Béla** takes a card stolen from **Béla**. 🎲 d1",
  ],
  Császárnő: [
    "Dáma 1/Császárnő",
    "9 3",
    ["anna: Play > Dáma", "bela: No answer", "anna: Choose > 9 ← Béla"],
    "Total 10**: 1, 9",
  ],
  Császár: [
    "Király 1/Császár",
    "9 3",
    ["anna: Play > Király", "bela: No answer", "anna: Choose > 3 ← Béla"],
    "Total 4**: 1, 3",
  ],
  Bárd: ["1 2", "20 20/Bárd", [], "The winner: **Béla**"],
  Koldus: [
    "7 2",
    "1 2/Koldus",
    ["anna: Swap > [7]", "bela: Choose > 7 (makes 10)"],
    "**Béla** takes the 7 with Koldus.",
  ],
  Felcser: ["20 15 2/Felcser", "1 2 3", ["anna: Forty!"], "**Anna**: 40 (2, 15, 20)"],
  Gyógyító: [
    "7 2/Gyógyító",
    "1 2",
    ["anna: Swap > [7]", "bela: Draw", "anna: Use a rank > 7 ← Anna"],
    "takes the 7 back from **Anna**’s pile",
  ],
  Koponya: ["7 2/Koponya", "1 2", ["anna: Use a rank > Koponya → Béla", "bela: No answer"], "Ranks: ~~Koponya~~"],
  Varázsló: [
    "7 2/Varázsló",
    "8 2",
    ["anna: Draw", "bela: Swap > [8]", "anna: Use a rank > 8 ← Béla"],
    "takes the 8 back from **Béla**’s pile",
  ],
  Pap: ["Király Dáma 20", "1 2 3/Pap", ["anna: Forty!"], "**Anna**: 40 (20, Dáma, Király)"],
  Kincstárnok: ["7 2/Kincstárnok", "1 2", ["anna: Draw 2"], "**Anna** draws 2 cards. 🎲 d25 d24"],
  Kémszem: ["7 2/Kémszem", "9 3", ["anna: Use a rank > Kémszem → Béla"], "Kémszem – **Béla**: 12 (3, 9)"],
  Pestis: ["7 2/Pestis", "9 3", ["anna: Use a rank > Pestis", "bela: No answer"], "🎲 d25 d24 d25 d24"],
};

async function seated(name) {
  const w = await world({ realPictures: true });
  const [anna, bela] = SCENES[name];
  await dealStacked(w, [
    [w.anna, ...anna.split("/")],
    [w.bela, ...bela.split("/")],
  ]);
  return w;
}

async function tap(w, line) {
  const [who, path] = line.split(": ");
  let answer = null;
  for (const label of path.split(" > ")) {
    const choice = /^\[(.*)\]$/.exec(label);
    answer = await (choice
      ? w.pick(w[who], answer.reply, ...choice[1].split(", "))
      : w.press(w[who], label, answer?.reply));
  }
  return answer;
}

test("there is a scene for every action card, special card and rank", () => {
  const plainNumber = (card) => catalogue.inBaseDeck(card) > 0 && /^\d+$/.test(card);
  expect(Object.keys(SCENES)).toEqual([...CARDS.filter((card) => !plainNumber(card)), ...RANKS]);
});

test.each(Object.keys(SCENES))("%s is played at the table, and the game audits clean", async (name) => {
  const w = await seated(name);
  const [, , taps, expected] = SCENES[name];
  let last = { text: "" };
  for (const line of taps) last = await tap(w, line);
  expect(`${w.story()}\n${last.text}`).toContain(expected);
  if (w.table().status === "running") await w.run(w.bela, "game resign");
  expect(w.table()).toMatchObject({ status: "finished", verdict: "clean" });
});

/** The scene, and how many of its taps lead up to the question. */
const QUESTIONS = {
  answer: ["Harcos", 1],
  leave: ["Vadászmester", 2],
  keep: ["Tolvaj", 2],
  discard: ["Zsoldos", 2],
  take: ["Császárnő", 2],
  vandor: ["Vándor", 2],
  koldus: ["Koldus", 1],
};

async function asked(question) {
  const [name, count] = QUESTIONS[question];
  const w = await seated(name);
  for (const line of SCENES[name][2].slice(0, count)) await tap(w, line);
  expect(w.table().state.pending.question.type).toBe(question);
  const [person, other] = w.up() === 0 ? [w.anna, w.bela] : [w.bela, w.anna];
  return { w, person, other };
}

test.each(Object.keys(QUESTIONS))("the choice %s has a private prompt that works after a restart", async (question) => {
  const { w, person, other } = await asked(question);
  expect(w.board().pings).toEqual([person.id]);
  expect((await w.press(other, "Choose")).text).toContain("waiting for");
  await w.run(person, "hand", {}, person.dm);
  const prompt = person.sees(person.dm).at(-1);
  expect(textOf(prompt)).toContain("❓");

  await w.restart();
  await w.press(person, controlsOf(prompt)[0].label, prompt);
  expect(w.store.log.moves(w.table().id).at(-1).move.type).toBe(question);
});

test.each(Object.keys(QUESTIONS))(
  "the choice %s is declined after 45 seconds, and the game goes on",
  async (question) => {
    const { w } = await asked(question);
    await w.wait(31_000);
    expect(w.story()).toContain("running out of time");
    await w.wait(15_000);
    expect(w.store.log.moves(w.table().id).at(-1)).toMatchObject({ move: { type: "decline" }, madeBy: "clock" });
    while (w.table().status === "running") await w.wait(300_000);
    expect(w.table().verdict).toBe("clean");
  },
);

test.each(Object.keys(QUESTIONS))("either player may resign during the choice %s", async (question) => {
  const first = await asked(question);
  await first.w.run(first.person, "game resign");
  while (first.w.table().status === "running") await first.w.wait(46_000);
  expect(textOf(first.w.board())).toMatch(new RegExp(`winner: \\*\\*${first.other.name}.*CLEAN`, "s"));

  const { w, person, other } = await asked(question);
  const { deadline } = w.table();
  await w.run(other, "game resign");
  expect(w.table()).toMatchObject({ status: "running", deadline });
  await w.run(person, "choose", { option: "-" });
  expect(textOf(w.board())).toMatch(new RegExp(`winner: \\*\\*${person.name}.*CLEAN`, "s"));
});

test("answers, ranks and choices can all be given by command", async () => {
  const w = await world({ realPictures: true });
  await dealStacked(w, [
    [w.anna, "Harcos Tükör 9", "Koponya, Koldus"],
    [w.bela, "Harcos 7 7", "Uzsorás"],
  ]);
  await w.run(w.anna, "play", { card: "harcos" });
  expect(await w.bela.autocomplete(w.channel, "play", "card", "")).toMatchObject([{ value: "Harcos" }]);
  await w.run(w.bela, "play", { card: "Harcos" });
  await w.run(w.anna, "play", { card: "tukor" });
  const [decline] = await w.bela.autocomplete(w.channel, "choose", "option", "");
  await w.run(w.bela, "choose", { option: decline.value });
  expect((await w.run(w.anna, "use", { rank: "koldus" })).text).toContain("Just discarded");
  await w.run(w.anna, "choose", { option: "Tükör" });
  await w.run(w.bela, "draw");
  await w.run(w.anna, "use", { rank: "Koponya", target: `<@${w.bela.id}>` });
  await w.run(w.bela, "answers", { mode: "never" });
  await w.run(w.bela, "swap", { cards: w.table().state.players[1].hand[0], extra: true });
  const types = w.store.log
    .moves(w.table().id)
    .slice(3)
    .map(({ move }) => move.type);
  expect(types).toEqual(["play", "answer", "answer", "decline", "koldus", "draw", "use", "decline", "swap"]);
  expect(textOf(w.board())).toContain("automatic answers");
});

test("/card shows each of the 44 cards with its points, print run, price and rulings, in both languages", async () => {
  const w = await world();
  const shown = async (name) => (await w.run(w.anna, "card", { name })).text;
  expect(await shown("harcos")).toMatch(/5 points · 300 copies exist · 200 gold.*3 blind picks.*turns it back/s);
  expect(await shown("Pestis")).toMatch(/rank card · 1 copy exists · rare.*\[R\]: a ruling/s);
  expect(await shown("Jumbó")).toContain("2 in the base deck");
  expect(await shown("Harkos")).toContain("the nearest is “Harcos”");
  await w.run(w.referee, "referee settings", { language: "hu" });
  const all = [...CARDS, ...RANKS];
  expect(all).toHaveLength(44);
  for (const name of all) {
    const { reply, text } = await w.run(w.anna, "card", { name });
    expect([
      reply.embeds[0].title,
      reply.attachments.length,
      /pont|rangkártya/.test(text),
      text.includes("cards."),
    ]).toEqual([name, 1, true, false]);
  }
});
