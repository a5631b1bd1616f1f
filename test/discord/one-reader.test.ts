import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { orderWith, refereeDoes, registryWorld, shown } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";
import { opening, simulated } from "../report-page/records.ts";
import { audited, sample } from "../support/records.ts";
import { dealStacked } from "../support/stacked.ts";
import { textOf, world } from "../support/world.ts";

const upload = (w, csv) => refereeDoes(w, "import", { file: { name: "a.csv", bytes: Buffer.from(csv) } });

test("a record with names as people type them is read", () => {
  const file = "test/fixtures/inputs/names-as-typed.txt";
  const { stdout } = spawnSync(process.execPath, ["bin/negyvenes.js", "audit", "--json", file], { encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "unfinished",
    players: [{ name: "Ka'rel" }, { name: "Szürke Cecília #77" }],
  });
});

describe("the name Ö'dön #9349", () => {
  const NAME = "Ö'dön #9349";
  const FORMS = [
    ...["Ö'dön", "o'don 9349", "Ö’dön (#9349)", "Ö`dön (9349)", "@Ö’dön", "Ö'dön #9349!", "„Ö'dön”"],
    ...["\u2068Ö'dön\u2069.", "Ö'd\u200bön", "Ö'\u00addön\u2060 #9349\u200d"],
  ];

  test.each(FORMS)("is %s in a record", (typed) => {
    const text = opening(`Kezd: ${typed}`, `${typed}: passz`, `Béla: kijátszik V -> ${typed}`, `${typed}: d2=1`);
    expect(audited(text.replaceAll("Anna", NAME)).verdict).toBe("unfinished");
  });

  test("is the same in the registry's commands and in a spreadsheet", async () => {
    const w = await registryWorld();
    fund(w, w.anna, { name: NAME, baseDeck: false });
    fund(w, w.bela);
    for (const [place, typed] of FORMS.entries()) {
      await refereeDoes(w, "move", { from: typed, to: `<@${w.bela.id}>.`, gold: place + 1 });
      await upload(w, `user_id;character;card;serial\n${w.anna.id};${typed};Harcos;${place + 1}`);
      expect(shown(await w.run(w.anna, "character use", { character: typed }))).toContain(`**${NAME}**`);
    }
    const cards = FORMS.map((_, place) => `Harcos #${place + 1}`);
    expect(belongings(w, w.anna)).toEqual({ gold: 1000 - 55, cards });
  });

  test("is the same at a table, and in its suggestions", async () => {
    const w = await world();
    fund(w, w.bela, { name: NAME });
    for (const [place, typed] of FORMS.entries()) {
      const where = w.guild.addChannel(`asztal-${place}`);
      const seats = [w.anna, w.bela].map((person) => [person, "Vadász 1"]);
      await dealStacked(w, seats, { kind: "base" }, where);
      await w.run(w.anna, "play", { card: "Vadász", target: typed }, where);
      expect([typed, w.table(where).state.players[1].hand.length]).toEqual([typed, 1]);
      if (place === 0)
        expect(await w.anna.autocomplete(where, "play", "target", "@Ö’d")).toMatchObject([{ name: NAME }]);
      await w.run(w.anna, "game resign", {}, where);
    }
  });
});

describe("a name that fits two", () => {
  const record = (one, other, ...lines) =>
    audited(
      opening(...lines)
        .replaceAll("Anna", one)
        .replaceAll("Béla", other),
    );

  test("is refused with both, in a record, at a table, in the registry and in a spreadsheet", async () => {
    expect(record("Ödön #1", "Ödön #2", "Ödön: passz").fault).toMatchObject({
      line: 7,
      message: expect.stringContaining("Ödön #1, Ödön #2"),
    });
    const w = await registryWorld();
    fund(w, w.anna, { name: "Ödön #1" });
    fund(w, w.bela, { name: "Ödön #2" });
    expect(shown(await refereeDoes(w, "move", { from: "Ödön", to: "Ödön 2", gold: 1 }))).toContain("Ödön #1, Ödön #2");
    expect((await upload(w, "user_id,character,card\n,Ödön,alappakli")).text).toContain("needs a user id");
    await w.deal();
    expect(shown(await w.run(w.anna, "play", { card: "Dáma", target: "Ödön" }))).toContain("Ödön #1, Ödön #2");
  });

  test.each([
    ["Ödön", "Ödön #2"],
    ["Ödön 2", "Ödön #2"],
    ["Ka'rel", "Ka’rel"],
    ["Ila", "@Ila"],
    ["Ila", "Ila!"],
    ["Ila", "Ila\u2060"],
    ["Ila", "\u3164"],
  ])("is still the one who is called just that: %s and %s", (one, other) => {
    const { verdict, players } = record(one, other, "Anna: passz", "Béla: kijátszik V -> Anna", "Anna: d2=1");
    expect([verdict, ...players.map(({ hand }) => hand)]).toEqual(["unfinished", ["4"], ["7", "4"]]);
  });

  test("is nobody under another number", () => {
    expect(record("Ödön #1", "Béla", "Ödön 2: passz").fault.message).toContain("unknown player");
  });
});

describe("a card", () => {
  test.each(["Queen", "dáma!", "@Dá\u200bma", "\u2060D.", "„Dáma”"])("is Dáma as %s everywhere", async (typed) => {
    const text = (card) =>
      opening(`Anna: csere ${card}`, "Anna: d25=1").replace("4,4,7", `${card},4,7`).replace(",D,D,", ",4,D,");
    expect(audited(text(typed)).players[0].pile).toEqual(["Dáma"]);
    const w = await world();
    expect(textOf((await w.run(w.anna, "card", { name: typed })).reply)).toContain("Dáma (Queen)");
    await dealStacked(w, [
      [w.anna, "Dáma 1"],
      [w.bela, "Dáma 3"],
    ]);
    expect(await w.anna.autocomplete(w.channel, "play", "card", typed)).toMatchObject([{ value: "Dáma" }]);
    await w.run(w.anna, "play", { card: typed });
    expect(w.table().state.players[0].pile).toContain("Dáma");
  });

  test("may have an English name of several words, in a list too", async () => {
    const w = await registryWorld();
    fund(w, w.anna, { cards: "Field Surgeon #2 Mirror, 2x spying eye" });
    await upload(w, `user_id,character,card,serial\n${w.anna.id},Anna,Master of the Hunt,1`);
    const cards = ["alappakli", "Tükör #1", "Vadászmester #1", "Felcser #2", "Kémszem #1", "Kémszem #2"];
    expect(belongings(w, w.anna).cards).toEqual(cards);
    await w.run(w.anna, "game new", { kind: "official" });
    await w.run(w.anna, "deck submit", { order: orderWith("Tükör #1/50"), ranks: "Master of the Hunt Field Surgeon" });
    const [{ deck }] = w.store.tables.seats(w.table().id);
    expect([deck.order[0], deck.ranks]).toEqual(["Tükör", ["Vadászmester", "Felcser"]]);
  });

  test("that a record invents under an English name is its own", () => {
    const text = opening("Változat: 2", "Újlap Queen: 9 pont").replace("4,4,7", "Queen,4,7");
    expect(audited(text).players[0]).toMatchObject({ hand: ["Queen", "4"], total: 13 });
  });

  test("is not guessed from what may be an ordinal or a serial", () => {
    for (const cards of ["2. 4", "4 #2", "4, ?"])
      expect([cards, audited(opening(`Anna: csere ${cards}`)).verdict]).toEqual([cards, "unreadable"]);
  });

  test.each(["invented-03.txt", "full-01.txt", "teams-03.txt"])(
    "and every other word of %s may end as on a phone",
    (file) => {
      const text = sample(file);
      for (const ending of ["!", "\u2060", "…"])
        expect(audited(text.replace(/^.+$/gm, `$&${ending}`))).toEqual(audited(text));
    },
  );
});

test("a record of Katica takes English cards, and words that end as on a phone", () => {
  const text = simulated("katica", { players: 3 });
  const typed = text.replaceAll("olló", "scissors").replaceAll("egy bogár", "One bug").replace(/^.+$/gm, "$&!\u2060");
  expect(audited(text).verdict).toBe("clean");
  expect(audited(typed)).toEqual(audited(text));
});

describe("a copy", () => {
  test("is the same in a grant, a trade, a spreadsheet and a question to the academy", async () => {
    const w = await registryWorld();
    for (const person of [w.anna, w.bela]) fund(w, person, { baseDeck: false });
    await refereeDoes(w, "grant", { player: w.anna, cards: "Tükör #7/50, #8 / 50; Mirror (#9), Tükör 10/50." });
    await upload(w, `user_id,character,card\n${w.anna.id},Anna,Tükör #11/50`);
    expect(belongings(w, w.anna).cards).toEqual([7, 8, 9, 10, 11].map((serial) => `Tükör #${serial}`));
    expect(shown(await w.run(w.anna, "trade offer", { player: w.bela, give: "Tükör #7/50" }))).toContain("Tükör #7");
    const asked = { card: "Tükör #7/50", serial: 7 };
    expect((await w.run(w.bela, "genuine", { ...asked, artist: "KLA." })).text).toContain("Genuine");
    expect((await w.run(w.referee, "referee copy", asked)).text).toContain(w.anna.id);
  });

  test("is refused if its figures disagree", async () => {
    const w = await registryWorld();
    fund(w, w.anna, { baseDeck: false });
    const granted = async (cards) => (await refereeDoes(w, "grant", { player: w.anna, cards })).text;
    expect(await granted("Tükör #7/30")).toContain("is 50, not 30");
    expect(await granted("Tükör #7/")).toContain("not a serial");
    expect(await granted("Tükör #7 8")).toContain("not a serial");
    await granted("2x Tükör x3");
    expect((await w.run(w.bela, "genuine", { card: "Tükör #7", serial: 8, artist: "KLA" })).text).toContain("not 8");
    expect((await upload(w, `user_id,character,card,serial\n${w.anna.id},,Tükör #7,8`)).text).toContain("not 8");
    expect(belongings(w, w.anna).cards).toEqual([]);
  });
});
