import { describe, expect, test } from "vitest";
import { DAY, dmsOf, postWith, refereeDoes, shown } from "../registry/steps.ts";
import { belongings } from "../registry/support.ts";
import { keptWith, oldMessage, oldServer, openOld } from "./old-server.ts";
import { programFor } from "./program.ts";

// `make-busy-database.test.ts` tells what is in this database. It is never made again.
const NAME = "migration-0012";
const reason = "döntés";

async function opened() {
  const w = await oldServer();
  const personOf = (id) => w.guild.members.get(id).person;
  w.matches = Object.fromEntries(
    keptWith(NAME).matches.map(({ key, threadId: id, players }) => {
      const { channel } = key === "final" ? w.places.won : w.places.cup;
      return [key, { channel: channel.addThread(key, { id }), people: players.map(personOf) }];
    }),
  );
  await openOld(w, NAME);
  w.pressOld = async (person, label, key, where) => w.press(person, label, await oldMessage(w, NAME, key, where));
  w.upAt = (channel) => personOf(w.store.tables.seats(w.table(channel).id)[w.up(channel)].userId);
  return w;
}

const goldOf = (w, people) => people.map((person) => belongings(w, person).gold);
const ask = (w, command, values, { channel }) => w.run(w.referee, `championship ${command}`, values, channel);
const rule = async (w, command, values, place) =>
  w.confirm(w.referee, await ask(w, command, { reason, ...values }, place));
const stateOf = async (w, place) => JSON.parse(w.file(await ask(w, "export", {}, place), ".json"));

/** The doctor checks the books, among the rest. */
async function expectHealthy(w) {
  expect(await programFor(w.discord, w.path).run(["doctor"]).ended).toMatchObject({ status: 0 });
}

async function resign(w, { channel, people }) {
  await w.run(people[1], "game resign", {}, channel);
  expect(w.table(channel)).toMatchObject({ status: "finished", verdict: "clean" });
}

test("it passes the doctor, its finished games audit clean, and opening it pays nothing", async () => {
  const w = await opened();
  await expectHealthy(w);
  for (const game of [1, 2, 4, 5, 6, 17])
    expect((await w.run(w.referee, "audit", { game }, w.ended)).text).toMatch(/^\*\*CLEAN/);
  await w.wait(0);
  const { held, won, cancelled, signUp } = w.places;
  expect([held, won, cancelled, signUp].map(({ people }) => goldOf(w, people))).toEqual([
    [1000, 1000],
    [1250, 800],
    [1000, 1000],
    [960, 960],
  ]);
});

describe("its tables", () => {
  test.each([
    ["turn", undefined],
    ["official", [1100, 900]],
  ])("the %s game goes on from its old board", async (name, gold) => {
    const w = await opened();
    const { channel, people } = w.places[name];
    await w.pressOld(people[0], "Draw", `${name} board`, channel);
    await w.press(people[1], "Draw", w.board(channel));
    expect(w.story(channel).match(/draws a card/g)).toHaveLength(2);
    await resign(w, w.places[name]);
    if (gold) expect(goldOf(w, people)).toEqual(gold);
  });

  test("the table with hints takes an old hint, and gives the next", async () => {
    const w = await opened();
    const { channel, people } = w.places.hints;
    expect((await w.pressOld(people[0], "My hand", "hints board", channel)).text).toContain("🎯");
    await w.pressOld(people[0], "Do that", "hint", channel);
    expect(w.story(channel)).toContain("draws a card");
    expect((await w.run(people[1], "hint", {}, channel)).text).toContain("In your place");
    await resign(w, w.places.hints);
  });

  test("the invented card is played from its old panel and lost as a stake, under the house rule", async () => {
    const w = await opened();
    const { channel, people } = w.places.invented;
    const [owner, other] = people;
    await w.pressOld(owner, "Sárkány", "invented panel", channel);
    await w.press(other, "No answer", w.board(channel));
    expect(w.story(channel)).toMatch(/discards (7, 8|8, 7)/);
    await resign(w, { channel, people: [other, owner] });
    const choice = await w.press(owner, "Settle up", postWith(w, "Settle up", channel));
    await w.press(owner, "Sárkány #1", choice.reply);
    expect(belongings(w, other)).toEqual({ gold: 1100, cards: ["alappakli", "Sárkány #1"] });

    const game = w.table(channel).number;
    expect(w.file(await w.run(w.referee, "audit", { game }, w.ended), `-${game}.txt`)).toMatch(/pap-saját/);
    expect(w.labels((await w.run(w.referee, "academy rules", {}, w.ended)).reply)).toContain("Turn off pap-saját");
    expect((await w.run(other, "shop", { card: "Lidérc" }, channel)).text).toContain("retired");
  });

  test("the game by hand keeps its rolls, ends, and pays on a referee's word", async () => {
    const w = await opened();
    const { channel, people } = w.places.byHand;
    expect((await w.pressOld(people[0], "My cards", "byHand board", channel)).text).toContain("in this order: 9");
    for (const [seat, sides] of [
      [1, 27],
      [0, 26],
      [1, 26],
    ])
      await w.run(people[seat], "roll", { sides, reason: "osztás" }, channel);
    for (const person of people) {
      const { reply } = await w.pressOld(person, "End the game", "byHand board", channel);
      await w.press(person, new RegExp(people[0].name), reply);
    }
    expect((await w.run(w.referee, "audit", {}, channel)).text).toContain("ROLLS HOLD");
    await w.run(w.referee, "referee confirm", {}, channel);
    expect(goldOf(w, people)).toEqual([1100, 900]);
  });

  test("the official lobby's old Start showed no terms, so it asks both to accept them", async () => {
    const w = await opened();
    const { channel, people } = w.places.seated;
    await w.pressOld(people[0], "Start", "seated board", channel);
    for (const person of people) {
      expect(w.table(channel).status).toBe("lobby");
      await w.press(person, "Accept", postWith(w, "Accept", channel));
    }
    await resign(w, w.places.seated);
    expect(goldOf(w, people)).toEqual([1100, 900]);
  });
});

describe("its stakes", () => {
  test.each([
    ["by its old button", (w, loser) => w.pressOld(loser, "Pay now", "held stake", loser.dm)],
    ["by the clock", (w) => w.wait(4 * DAY)],
  ])("the held one is paid %s", async (_, pay) => {
    const w = await opened();
    const { people } = w.places.held;
    await pay(w, people[1]);
    expect(goldOf(w, people)).toEqual([1100, 900]);
  });

  test("the card that is owed is chosen by the old buttons", async () => {
    const w = await opened();
    const { channel, people } = w.places.debt;
    const choice = await w.pressOld(people[1], "Settle up", "settle up", channel);
    expect(w.labels(choice.reply)).toEqual(["Börtön #3", "Bolond #3"]);
    await w.pressOld(people[1], "Bolond", "stake choice", people[1].dm);
    expect(belongings(w, people[0])).toEqual({ gold: 1100, cards: ["alappakli", "Bolond #3"] });
  });

  test("a void follows the winner's merge and the loser's", async () => {
    const w = await opened();
    expect(shown(await refereeDoes(w, "void", { game: 2 }, w.ended))).not.toMatch(/still owed|spent/);
    expect(w.places.merged.people.map((person) => belongings(w, person))).toEqual([
      { gold: 1000, cards: ["alappakli"] },
      { gold: 1000, cards: ["alappakli", "Harcos #1"] },
    ]);
    await expectHealthy(w);
  });
});

describe("its championships", () => {
  test("the live one plays to its end, where the dropped entrant is disqualified and the leaver is not", async () => {
    const w = await opened();
    const { cup } = w.places;
    const { running, lobby, dropped, left } = w.matches;
    expect((await w.pressOld(w.anna, "All standings", "cup board", cup.channel)).text).toContain("Téli kupa");
    await w.pressOld(w.upAt(running.channel), "Draw", "match board", running.channel);
    expect(w.story(running.channel)).toContain("draws a card");
    await resign(w, running);
    await w.pressOld(lobby.people[1], "Ready", "match call", lobby.people[1].dm);
    await resign(w, lobby);

    for (const { channelId, players } of (await stateOf(w, cup)).rounds[1].matches) {
      const channel = cup.channel.threads.find(({ id }) => id === channelId);
      const people = players.map((name) => w.entrants.find((person) => person.name === name));
      for (const person of people) await w.run(person, "game join", {}, channel);
      await resign(w, { channel, people });
    }
    const { status, standings } = await stateOf(w, cup);
    const [cheat, leaver] = [dropped, left].map(({ people }) => standings.find(({ name }) => name === people[1].name));
    expect([status, cheat, leaver]).toMatchObject([
      "finished",
      { dropped: true, disqualified: true, place: 8, prize: 0 },
      { dropped: true, disqualified: false },
    ]);
    expect(cheat.points).toBeGreaterThan(leaver.points);
    expect(goldOf(w, w.entrants).reduce((sum, gold) => sum + gold)).toBe(8000);
    await expectHealthy(w);
  });

  test("a cancel of the live one returns every fee", async () => {
    const w = await opened();
    await w.pressOld(w.matches.lobby.people[1], "Ready", "match lobby", w.matches.lobby.channel);
    expect(w.table(w.matches.lobby.channel).status).toBe("running");
    await rule(w, "cancel", {}, w.places.cup);
    expect(goldOf(w, w.entrants)).toEqual(Array(8).fill(1000));
  });

  test("the sign-up takes its old buttons, and starts without its announcer, who gets the fee back", async () => {
    const w = await opened();
    const { signUp, desk } = w.places;
    await w.pressOld(desk.people[0], "Join", "sign-up", signUp.channel);
    await w.pressOld(signUp.people[1], "Leave", "sign-up", signUp.channel);
    expect(goldOf(w, [w.announcer, ...signUp.people])).toEqual([960, 960, 1000]);
    await ask(w, "start", {}, signUp);
    const { status, standings } = await stateOf(w, signUp);
    expect([status, standings.map(({ name }) => name).sort()]).toEqual([
      "running",
      [desk.people[0].name, signUp.people[0].name],
    ]);
    expect([goldOf(w, [w.announcer]), dmsOf(w.announcer)]).toEqual([
      [1000],
      expect.stringContaining("cannot play for it"),
    ]);
  });

  test("the sign-up lapses 60 days after the upgrade", async () => {
    const w = await opened();
    const { signUp } = w.places;
    await w.wait(59.9 * DAY);
    expect((await stateOf(w, signUp)).status).toBe("signup");
    await w.wait(0.2 * DAY);
    expect((await stateOf(w, signUp)).status).toBe("cancelled");
    expect(goldOf(w, [w.announcer, ...signUp.people])).toEqual([1000, 1000, 1000]);
  });

  test("a correction of the finished one takes the prize back, and a cancel then returns the fees", async () => {
    const w = await opened();
    const { won } = w.places;
    await rule(w, "result", { winner: won.people[1].name }, won);
    expect(goldOf(w, won.people)).toEqual([800, 1250]);
    await rule(w, "cancel", {}, won);
    expect(goldOf(w, won.people)).toEqual([1000, 1000]);
    await expectHealthy(w);
  });

  test("the cancelled one stays so", async () => {
    const w = await opened();
    const { cancelled } = w.places;
    expect((await ask(w, "cancel", { reason }, cancelled)).text).toContain("was called off");
    expect([(await stateOf(w, cancelled)).pot, goldOf(w, cancelled.people)]).toEqual(["refunded", [1000, 1000]]);
  });
});

test("the leaderboard is recounted: beating someone who never moved is no longer a win", async () => {
  const w = await opened();
  const rowOf = (board, { people }) => board.split("\n").find((row) => row.includes(people[0].id));
  const { played, unplayed, merged } = w.places;
  const { text } = await w.run(w.referee, "leaderboard", {}, w.ended);
  const ONE_WIN = "1 won, 0 drawn, 0 lost · ⭐ 1138?";
  expect(rowOf(keptWith(NAME).leaderboard, unplayed)).toContain(ONE_WIN);
  expect(rowOf(text, unplayed)).toBeUndefined();
  expect(rowOf(text, played)).toContain(ONE_WIN);
  expect(rowOf(text, merged)).toMatch(/Holló.*1 won/);
  // The table shows no row for them, but a knockout would still be seeded by a stale rating.
  expect(w.store.ratings.onServer(w.guild.id).map(({ userId }) => userId)).not.toContain(unplayed.people[0].id);
});

const numbered = (number) => `(championship ${number}|${number}\\. bajnokság)`;

/** One of each kind: its action in English and in Hungarian, and the facts that follow it, in their order. */
const ENTRIES = [
  ["settings", "beállítások", "(English.*live|angol.*élő)"],
  ["gold", "arany", "9", "Első 25", "\\+77", "jutalom"],
  ["makers", "kézjegy", "Tükör", "Ödön", "Piroska"],
  ["grant", "juttatás", "10", "Első 25", "Börtön #1", "Börtön #2", "Tolvaj #1", "ajándék"],
  ["sell", "eladás", "11", "Első 25", "Tükör #1", "300", "árverés"],
  ["take", "bevonás", "12", "Első 25", "Tolvaj #1", "elkobzás"],
  ["move", "áthelyezés", "13", "Első 25", "Börtön #2", "5", "Második 25", "örökség"],
  ["reverse", "visszavonás", "14", "tévedés"],
  ["character", "karakter", "(renamed|átnevezett)", "Második 25", "Bagoly #7", "névadó"],
  ["character", "karakter", "(merged|beolvasztott)", "Második 23", "Farkas #3", "összevonás"],
  ["import", "importálás", "16", "(added|példány): 2", "költözés"],
  ["export", "exportálás"],
  ["academy card", "akadémia lap", "Sárkány", "3 pont; cél másik; dobatás 2"],
  ["academy retire", "akadémia visszavonás", "Lidérc"],
  ["academy rules", "akadémia házirend", "pap-saját"],
  ["void", "érvénytelenítés", "3", "csalás"],
  ["void", "érvénytelenítés", "60", "Első 24", "Második 24"],
  ["championship", "bajnokság", "(announced|hirdetett)", "Tavaszi kupa", numbered(3), "500"],
  ["championship", "bajnokság", "(started|elindította)", "Téli kupa", numbered(4)],
  ["championship", "bajnokság", "(decided|döntött)", numbered(4), "Első 34", "Első 31", "Első 31", "óvás"],
  ["championship", "bajnokság", "(removed|kizárt)", "Első 31", numbered(4), "sportszerűtlen"],
  ["championship", "bajnokság", "(cancelled|lemondta)", "Elmaradt kupa", numbered(2), "vihar"],
  ["pause", "szünet", "11", "szünet"],
  ["resume", "folytatás", "11", "szünet"],
];

test.each([
  ["en", /hirdetett|elindította|döntött|kizárt|lemondta|átnevezett|beolvasztott|angol|arany/],
  ["hu", /announced|started|decided|removed|cancelled|renamed|merged|English|[+−]\d+ gold/],
])("every entry of the referees' log is readable in %s", async (language, foreign) => {
  const w = await opened();
  await w.run(w.referee, "referee settings", { language }, w.ended);
  const first = () => w.run(w.referee, "referee log", {}, w.ended);
  async function readAll(reveal) {
    const pages = [await reveal(await first())];
    while (w.labels(pages.at(-1).reply).includes("▶"))
      pages.push(await reveal(await w.press(w.referee, "▶", pages.at(-1).reply)));
    return pages;
  }
  const pages = await readAll((page) => page);
  // The database has 101 entries, and this test has added one.
  expect(pages.flatMap(({ text }) => text.split("\n"))).toHaveLength(101 + 1);
  expect((await w.pressOld(w.referee, "▶", "log", w.ended)).text).toBe(pages[1].text);

  const SHOW = /^(Show|Mutasd)/;
  const revealed = await readAll((page) =>
    w.labels(page.reply).some((label) => SHOW.test(label)) ? w.press(w.referee, SHOW, page.reply) : page,
  );
  const log = revealed.map(shown).join("\n");
  for (const [en, hu, ...facts] of ENTRIES)
    expect(log).toMatch(new RegExp([`\`${{ en, hu }[language]}\``, ...facts].join(".*")));
  expect(log).not.toMatch(foreign);
  expect(log).not.toMatch(/undefined|null|NaN|[{}]|hidden|rejtve|\b[a-z]+\.[a-z]+\.[a-z]/i);
});
