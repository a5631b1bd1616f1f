import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { COLOUR } from "../../src/discord/pictures/palette.ts";
import { issueDraft } from "../../src/features/academy/academy.ts";
import { draftMark } from "../../src/features/academy/drafts.ts";
import { decode } from "../pictures/decode.ts";
import { buy, orderWith, refereeDoes, registryWorld, settleUp, shown, trade } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";
import { audited, sample } from "../support/records.ts";
import { adopt, rulesetOf } from "../support/rulesets.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

const DRAGON = { name: "Sárkány", points: 3, print_run: 5, price: 120, effect: "cél másik; dobatás 2" };
const picture = (name) => ({ name, bytes: readFileSync(new URL(`../fixtures/pictures/${name}`, import.meta.url)) });
const draft = (w, values, kind = "card") => w.run(w.referee, `academy ${kind}`, values);
const keptDraft = (w, kind = "card") => w.store.drafts.find({ guildId: w.guild.id, userId: w.referee.id }, kind);
const pictureOf = ({ reply }) => Buffer.from(reply.attachments[0].bytes);

/** Issues the referee's draft without the seconds of trial games. */
async function issue(w, values, kind = "card") {
  await draft(w, values, kind);
  const referee = { guildId: w.guild.id, userId: w.referee.id, isReferee: true };
  issueDraft(w.store, referee, kind, draftMark(keptDraft(w, kind)));
}

/** Taps through private screens: a label presses a button, `[label]` picks from a menu, and a list fills a form. */
async function tapThrough(w, first, ...taps) {
  let answer = first;
  let screen = first.reply;
  for (const tap of taps) {
    if (Array.isArray(tap)) answer = await w.fill(w.referee, answer, ...tap);
    else if (tap.startsWith("[")) answer = await w.pick(w.referee, screen, tap.slice(1, -1));
    else answer = await w.press(w.referee, tap, screen);
    screen = answer.reply ?? screen;
  }
  return answer;
}

test("a card is made from menus, sold, won as a stake and retired, while another game with it runs on", async () => {
  const w = await registryWorld({ realPictures: true });
  const preview = await tapThrough(
    w,
    await draft(w, {}),
    ...[
      "Name and price",
      ["Sárkány", "3", "5", "120"],
      "Makers",
      ["Ödön", "", "Jön a *tűz* @everyone"],
      "[Emblem: flame]",
    ],
    ...[
      "Effect",
      "[Another player discards 2 blind picks.]",
      "[An opponent]",
      "[You draw a card.]",
      "Done",
      "Try it out",
    ],
  );
  expect(preview.text).toMatch(/wins \*\*\d+%\*\* against the base deck \(95% interval: \d+–\d+%\)/);
  expect(preview.text).toContain("**An opponent discards 2 blind picks. You draw a card.**");
  expect(preview.text).toContain("Jön a \\*tűz\\* \\@everyone");
  expect(preview.reply.attachments).toHaveLength(1);
  expect((await w.run(w.anna, "card", { name: "Sárkány" })).text).toContain("unknown card");
  await w.restart();
  const asSent = structuredClone(preview.reply);
  expect((await w.press(w.referee, "Issue it", preview.reply)).text).toContain("**Sárkány** is issued");
  expect((await w.press(w.referee, "Issue it", asSent, { stale: true })).text).toContain(
    "has been issued or discarded",
  );

  for (const person of [w.anna, w.bela]) fund(w, person);
  await buy(w, w.bela, "sarkany");
  expect((await w.run(w.dani, "genuine", { card: "Sárkány", serial: 1, artist: "Ödön" })).text).toContain("Genuine");
  const seats = (first, second) => [
    [first, "Sárkány 9"],
    [second, "7 8"],
  ];
  const other = w.guild.addChannel("másik");
  await dealStacked(w, seats(w.cili, w.dani), { kind: "friendly" }, other);
  await dealStacked(w, seats(w.bela, w.anna), { kind: "official", stake: 10 });
  await w.press(w.bela, "Sárkány → Anna", (await w.press(w.bela, "Play")).reply);
  await w.press(w.anna, "No answer");
  expect(w.story()).toMatch(/discards \d, \d\. \*\*Béla\*\* draws a card/);
  await w.run(w.bela, "game resign");
  await w.press(w.bela, "Sárkány #1", (await settleUp(w, w.bela)).reply);
  expect(belongings(w, w.anna).cards).toEqual(["alappakli", "Sárkány #1"]);

  await w.run(w.referee, "academy retire", { name: "sárkány" });
  await w.press(w.referee, "Turn on tükör-célzott", (await w.run(w.referee, "academy rules")).reply);
  expect((await w.run(w.anna, "shop", { card: "Sárkány" })).text).toContain("retired");
  expect((await w.run(w.anna, "academy list")).text).toMatch(/Sárkány.*retired.*cannot be answered/s);
  expect(belongings(w, w.anna).cards).toContain("Sárkány #1");
  expect((await w.run(w.cili, "card", { name: "Király" }, other)).text).not.toContain("house rule comes");
  expect((await w.run(w.cili, "card", { name: "Király" })).text).toContain("house rule comes");

  await w.run(w.cili, "play", { card: "Sárkány" }, other);
  await w.run(w.dani, "choose", { option: "-" }, other);
  await w.run(w.dani, "game resign", {}, other);
  for (const game of [1, 2]) {
    const audit = await w.run(w.referee, "audit", { game });
    expect(shown(audit)).toMatch(/^\*\*CLEAN(?!.*server).*Újlap Sárkány: 3 pont/s);
    expect(audited(w.file(audit, `-${game}.txt`)).verdict).toBe("clean");
  }
  const cut = await w.run(w.dani, "audit", { game: 1 });
  expect(cut.text + w.file(cut, "-1.txt")).not.toContain("Sárkány");
  const seated = await w.run(w.cili, "game new", { kind: "friendly" });
  expect(seated.text).toMatch(/Deck: \*\*Base deck.*retired.*Sárkány/s);
  expect((await w.pick(w.cili, seated.reply, "My deck")).text).toMatch(/retired.*Sárkány.*nothing was changed/);
});

test.each([
  [["[Swap up to 4 cards.]"], "cserehatár 4"],
  [["[A card counts more or less…]", "[Dáma]", "[-3]"], "Dáma -3"],
  [
    ["[An effect, once a deal…]", "[You draw a card.]", "[Another player misses a turn.]", "[Everyone else]"],
    "egyszer; cél többiek; saját húzás 1; kimaradás 1",
  ],
  [
    [
      "[An effect, once a deal…]",
      "[You draw a card.]",
      "[You draw 2 cards.]",
      "[Another player misses a turn.]",
      "Remove",
    ],
    "egyszer; saját húzás 2",
  ],
  [["Type it", ["Újrang Kovács: HUZASHATAR 3"]], "HUZASHATAR 3"],
])("a rank is put together by %j", async (taps, rule) => {
  const w = await world();
  await tapThrough(w, await draft(w, { name: "Kovács", print_run: 3 }, "rank"), "Effect", ...taps);
  expect(keptDraft(w, "rank").rule).toBe(rule);
  await issue(w, {}, "rank");
  expect((await w.run(w.anna, "card", { name: "kovacs" })).text).toContain("rank card · 3 copies exist · rare");
});

test.each([
  [{ name: "harcos" }, "the name “harcos” is taken"],
  [{ name: "@everyone **x**" }, "“\\@everyone \\*\\*x\\*\\*” cannot be a name"],
  [{ effect: "dobatás 2" }, "needs an aim"],
  [{ effect: "cél másik; dobatás 7" }, "from 1 to 3"],
  [{ flavour: "x".repeat(151) }, "150 characters"],
  [{ picture: { name: "a.png", bytes: Buffer.from("GIF89a") } }, "neither a PNG nor a JPEG"],
  [{ picture: { name: "a.png", bytes: picture("halves.png").bytes.subarray(0, 60) } }, "damaged"],
  [{ picture: { name: "a.png", bytes: Buffer.alloc(2 ** 21 + 1) } }, "2 MB at most"],
  [{ picture: picture("halves-cmyk.jpg") }, "its colours are CMYK"],
  [{ picture: picture("halves-12-bit.jpg") }, "rare kind of JPEG"],
  [{ picture: picture("halves-arithmetic.jpg") }, "rare kind of JPEG"],
  [{ picture: picture("halves-lossless.jpg") }, "rare kind of JPEG"],
  [{ picture: { name: "a.jpg", bytes: picture("halves.jpg").bytes.subarray(0, 100) } }, "cut short"],
  [{ picture: { name: "a.jpg", bytes: picture("halves.jpg").bytes.subarray(0, -30) } }, "cut short"],
  [{ picture: picture("huge.png") }, "25 million pixels"],
])("bad input %# names its cause, and the draft is kept", async (bad, cause) => {
  const w = await world();
  const { text, reply } = await draft(w, { ...DRAGON, ...bad });
  expect([text, reply.onlyFor]).toEqual([expect.stringContaining(cause), w.referee.id]);
  const mended = await draft(w, { name: "Sárkány", effect: DRAGON.effect, flavour: "Tűz" });
  expect(mended.text).toContain("3 points · 5 copies exist · 120 gold");
});

test("a form's wrong number is named, and the form opens again with what was typed", async () => {
  const w = await world();
  const wrong = await tapThrough(w, await draft(w, DRAGON), "Name and price", ["Sárkány", "31", "1 000", "sok"]);
  expect(wrong.text).toMatch(/points run from 0 to 30.*a price is 1 to/s);
  const { modal } = await w.press(w.referee, "Name and price", wrong.reply);
  expect(modal.fields.map(({ value }) => value)).toEqual(["Sárkány", "31", "1 000", "sok"]);
});

test("a cut audit does not show by an adapted name that a rival brought an invented card", async () => {
  const w = await world();
  await issue(w, DRAGON);
  await dealStacked(w, [
    [w.anna, "1 2"],
    [w.bela, "Sárkány 4"],
  ]);
  w.store.sqlite.exec("update seats set name = 'Újlap' where seat = 0");
  await w.run(w.anna, "game resign");
  expect((await w.run(w.referee, "audit")).text).toContain("_Újlap");
  const { text } = await w.run(w.anna, "audit");
  expect([text.includes("Újlap"), text.includes("_Újlap")]).toEqual([true, false]);
});

test("a form that was refused for a discarded draft does not fill in the next one's", async () => {
  const w = await world();
  const form = await w.press(w.referee, "Name and price", (await draft(w, DRAGON)).reply);
  await tapThrough(w, await draft(w, {}), "Discard", "Discard");
  expect((await w.fill(w.referee, form, "Régi", "1", "1", "1")).text).toContain("issued or discarded");
  const { modal } = await w.press(w.referee, "Name and price", (await draft(w, { name: "Griff" })).reply);
  expect(modal.fields[0].value).toBe("Griff");
});

test("only a referee invents, retires or switches", async () => {
  const w = await world();
  await issue(w, DRAGON);
  for (const [command, values] of [["card"], ["rank"], ["retire", { name: "Sárkány" }]])
    expect((await w.run(w.anna, `academy ${command}`, values)).text).toContain("Only a referee");
  const rules = await w.run(w.anna, "academy rules");
  expect([rules.text.match(/Our ruling/g).length, controlsOf(rules.reply)]).toEqual([5, []]);
});

test("what is issued is what was previewed", async () => {
  const w = await world();
  await draft(w, DRAGON);
  const previewed = draftMark(keptDraft(w));
  await draft(w, { points: 30 });
  const referee = { guildId: w.guild.id, userId: w.referee.id, isReferee: true };
  expect(() => issueDraft(w.store, referee, "card", previewed)).toThrow("changed");
});

test.each([
  ["a copy", (w) => fund(w, w.anna, { cards: "Sárkány" })],
  ["a table", (w) => w.run(w.anna, "game new", { kind: "friendly" })],
])("a definition can be corrected until %s has used it", async (_, use) => {
  const w = await world();
  await issue(w, DRAGON);
  await w.deal([w.cili, w.dani], {}, w.guild.addChannel("alap"));
  await issue(w, { name: "sarkany", correct: true, points: 4 });
  expect((await w.run(w.anna, "card", { name: "Sárkány" })).text).toMatch(/4 points.*discards 2/s);
  await draft(w, { name: "Sárkány", correct: true, points: 5 });
  await use(w);
  await expect(issue(w, {})).rejects.toThrow("used");
});

test("an uploaded PNG or JPEG is the emblem, turned upright, on the card and in a hand", async () => {
  const w = await world({ realPictures: true });
  const faces = [];
  for (const file of ["halves.png", "halves.jpg", "halves-turned.jpg"])
    faces.push(pictureOf(await draft(w, { ...DRAGON, picture: picture(file) })));
  const colours = faces.map((png) => [140, 290].map((x) => decode(png).at(x, 280)));
  expect(colours).toEqual(Array(3).fill([COLOUR.red, COLOUR.blue]));
  expect(w.store.sqlite.prepare("select count(*) from uploads").pluck().get()).toBe(1);
  await issue(w, {});
  await dealStacked(w, [
    [w.anna, "Sárkány 1"],
    [w.bela, "2 3"],
  ]);
  expect((await w.run(w.anna, "hand")).reply.attachments).toHaveLength(1);
});

test("an issued card is granted, traded, exported and imported like any other", async () => {
  const w = await registryWorld();
  await issue(w, { ...DRAGON, print_run: 2 });
  for (const person of [w.anna, w.bela]) fund(w, person);
  await refereeDoes(w, "grant", { player: w.anna, cards: "2x Sárkány" });
  expect((await refereeDoes(w, "grant", { player: w.anna, cards: "Sárkány" })).text).toContain("sold out");
  await trade(w, w.anna, { player: w.bela, give: "Sárkány #2" });
  const csv = w.file(await w.run(w.referee, "referee export"), ".csv");
  expect(csv).toContain(`Sárkány,2,${w.bela.id},Béla,KLA,KLA`);
  const file = { name: "a.csv", bytes: Buffer.from(csv) };
  expect((await refereeDoes(w, "import", { file })).text).toContain("already registered: 4");
});

test("a lobby takes one copy of a card whose print run is 1, and a base table none of it", async () => {
  const w = await world();
  await issue(w, { ...DRAGON, print_run: 1 });
  await w.press(w.referee, "Turn on pap-saját", (await w.run(w.referee, "academy rules")).reply);
  const submit = async (where, ...cards) =>
    (await w.run(w.anna, "deck submit", { order: orderWith(...cards) }, where)).text;
  await w.run(w.anna, "game new", { kind: "friendly" });
  expect(textOf(w.board())).toMatch(/only for a player who has Pap.*Invented, and in play: Sárkány/s);
  expect((await w.run(w.bela, "help")).text).toContain("only for a player who has Pap");
  expect(await submit(w.channel, "Sárkány", "Sárkány")).toContain("at most 1 × Sárkány");

  const base = w.guild.addChannel("alap");
  await w.run(w.anna, "game new", {}, base);
  expect(textOf(w.board(base)) + (await w.run(w.bela, "help", {}, base)).text).not.toContain("🏠");
  expect(await submit(base, "Sárkány")).toContain("Sárkány is not in the base deck");
  const which = await w.dm(w.anna, orderWith("Sárkány"));
  expect((await w.pick(w.anna, which.reply, "1. Negyvenes · table 1")).text).toContain("special cards: Sárkány");
});

test("a lobby keeps its rules: a newer card is not for it", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { kind: "friendly" });
  await issue(w, DRAGON);
  expect((await w.run(w.anna, "deck submit", { order: orderWith("Sárkány") })).text).toContain(
    "newer than it: Sárkány",
  );
  expect((await w.run(w.anna, "card", { name: "Sárkány" })).text).toContain("does not play at this channel’s table");
});

test("a retired card can be built out of a kept deck, and brought back", async () => {
  const w = await world();
  await issue(w, DRAGON);
  const exchange = async (added, removed) => {
    const asked = await w.pick(w.anna, (await w.run(w.anna, "deck build")).reply, added);
    return w.pick(w.anna, asked.reply, removed);
  };
  await exchange("Sárkány", "1");
  await exchange("Sárkány", "2");
  await w.run(w.referee, "academy retire", { name: "Sárkány" });
  expect((await exchange("1", "Sárkány")).text).toContain("Retired, or newer than this table: Sárkány");
  expect((await w.run(w.referee, "academy retire", { name: "Sárkány" })).text).toContain("retired already");
  await w.run(w.referee, "academy retire", { name: "Sárkány", undo: true });
  expect((await w.run(w.anna, "game new", { kind: "friendly" })).text).toContain("special cards: Sárkány");
});

describe("a server with the most cards and ranks, of the longest names", () => {
  const names = (first, count) =>
    Array.from(
      { length: count },
      (_, index) => `${first}${"ő".repeat(17)}${"abcdefghij"[index % 10]}${"abcdefghij"[Math.floor(index / 10)]}`,
    );
  const [CARDS, RANKS] = [names("L", 100), names("R", 50)];

  async function fullWorld() {
    const w = await world();
    const effect = "cél ellenfél; dobatás 3; elhúzás 3; saját kimaradás 3";
    adopt(
      w,
      rulesetOf(
        ...CARDS.map((name) => `Újlap ${name}: 1 pont; ${effect}`),
        ...RANKS.map((name) => `Újrang ${name}: cserehatár 4`),
      ),
    );
    return w;
  }

  /** All that a message's pages hold, found by turning them until the first comes round again. */
  async function everyPage(w, person, first) {
    const pages = [];
    for (let { reply } = first; !pages.includes(JSON.stringify([textOf(reply), reply.components])); ) {
      pages.push(JSON.stringify([textOf(reply), reply.components]));
      ({ reply } = await w.press(person, "▶", reply));
    }
    return pages.join();
  }

  test("pages every menu, and takes no more", async () => {
    const w = await fullWorld();
    fund(w, w.anna);
    for (const [command, expected] of [
      ["deck build", CARDS],
      ["deck ranks", RANKS],
      ["shop", [...CARDS, ...RANKS]],
      ["academy list", [...CARDS, ...RANKS]],
    ]) {
      const pages = await everyPage(w, w.anna, await w.run(w.anna, command));
      expect(expected.filter((name) => !pages.includes(name))).toEqual([]);
    }
    const bonus = await tapThrough(w, await draft(w, { name: "Még", print_run: 1, effect: "7 +1" }, "rank"), "Effect");
    expect(await everyPage(w, w.referee, bonus)).toContain(CARDS.at(-1));
    expect((await draft(w, {}, "rank")).text).toContain("50 invented ranks, which is the most");
    expect((await draft(w, DRAGON)).text).toContain("100 invented cards, which is the most");
  });

  test("keeps the ranks chosen on other pages", async () => {
    const w = await fullWorld();
    const first = await w.pick(w.anna, (await w.run(w.anna, "deck ranks")).reply, "Pap");
    const last = await w.press(w.anna, "◀", first.reply);
    expect((await w.pick(w.anna, last.reply, RANKS.at(-1))).text).toContain(`Your ranks: Pap, ${RANKS.at(-1)}`);
  });

  test("swaps four of them with Uzsorás, and plays from a hand of twenty", async () => {
    const w = await fullWorld();
    await dealStacked(w, [
      [w.anna, CARDS.slice(0, 20).join(" "), `${RANKS[0]}, Uzsorás`],
      [w.bela, CARDS.slice(20, 40).join(" ")],
    ]);
    const chosen = await w.pick(w.anna, (await w.press(w.anna, "Swap")).reply, ...CARDS.slice(0, 4));
    await w.press(w.anna, "Swap, and draw 5", chosen.reply);
    const aim = await w.pick(w.bela, (await w.press(w.bela, "Play")).reply, CARDS[39]);
    await w.press(w.bela, CARDS[39], aim.reply);
    await w.press(w.anna, "No answer");
    expect(w.story()).toMatch(/and draws 5.*steals 3 cards.*will miss 3 turns/s);
  });
});

test("an uploaded record is told where it is not the server's", async () => {
  const w = await world();
  await issue(w, { name: "Lidérc", points: 1, print_run: 1 });
  const file = { name: "a.txt", bytes: Buffer.from(sample("invented-01.txt")) };
  const text = shown(await w.run(w.anna, "audit", { file }));
  expect(text).toMatch(
    /^\*\*CLEAN.*pap-saját is off on the server.*the server has “Újlap Lidérc: 1 pont”.*has issued no Csapda/s,
  );
});
