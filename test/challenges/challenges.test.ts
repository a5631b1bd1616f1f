import { expect, test } from "vitest";
import { door, follow, send } from "../support/door.ts";
import { textOf, world } from "../support/world.ts";

const DAY = 24 * 3600_000;
const lastDm = (person) => person.sees(person.dm).at(-1);
const seated = (w) => w.store.tables.seats(w.table().id).map(({ name }) => name);

async function equip(w, ...people) {
  for (const person of people) {
    await w.run(person, "character new", { name: person.name });
    await w.run(w.referee, "referee gold", { player: person, amount: 100, reason: "start" });
    await w.run(w.referee, "referee grant", { player: person, cards: "alappakli, Koldus", reason: "start" });
  }
}

test("the guest is called once, accepts and starts from the DM, and nobody else can sit down by any way", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { with: w.bela });
  expect(w.bela.sees(w.bela.dm).map(textOf)).toEqual([expect.stringContaining("**Anna** challenges you")]);
  expect(textOf(w.board())).toContain(`A seat is kept for <@${w.bela.id}>`);

  const order = "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 V V D D K K H";
  for (const refused of [
    await w.press(w.cili, "Join"),
    await w.run(w.cili, "deck submit", { order }),
    await w.press(w.cili, "Decline"),
  ])
    expect(refused.text).toContain("kept for those who were invited");

  const accepted = await w.press(w.bela, "Accept", lastDm(w.bela));
  expect(seated(w)).toEqual(["Anna", "Béla"]);
  await follow(w, w.bela, accepted, "Start");
  expect(w.table().status).toBe("running");
});

test("with closed DMs the call is one mention, and the inbox has the challenge", async () => {
  const w = await world({ dmsClosed: true, language: "hu" });
  await w.run(w.anna, "katica new", { with: w.bela });
  await w.restart();
  expect(w.channel.history.filter((message) => textOf(message).includes("kihívott"))).toHaveLength(1);
  await door(w, w.bela, "Rád vár (1)", "A) Kihívás", "Elfogadom");
  expect(seated(w)).toEqual(["Anna", "Béla"]);
});

test("declining closes the table, silence lets it run out, and neither costs anything", async () => {
  const w = await world();
  await equip(w, w.anna, w.bela);
  const challenge = () =>
    w.run(w.anna, "game new", { with: w.bela, kind: "official", stake: 50, pace: "slow", wager: "a *song*" });
  await challenge();
  const call = lastDm(w.bela);
  expect(textOf(call)).toMatch(/a \\\*song\\\*.*accepts.*50 gold/s);
  await w.press(w.bela, "Decline", call);
  expect(w.store.tables.allLive()).toEqual([]);
  expect(textOf(lastDm(w.anna))).toContain("declined");

  await challenge();
  const second = lastDm(w.bela);
  await w.wait(3 * DAY + 1000);
  expect((await w.press(w.bela, "Accept", second)).text).toContain("no longer open");
  for (const { id } of [w.anna, w.bela]) expect(w.store.characters.active(w.guild.id, id).gold).toBe(100);
});

test("the form invites several; a kept seat holds up everyone's Start but the challenger's", async () => {
  const w = await world();
  const summary = await send(w, w.anna, await door(w, w.anna, "Play", "Challenge someone"), {
    with: [w.bela, w.cili, w.dani],
  });
  await follow(w, w.anna, summary, "Go ahead");
  await w.press(w.bela, "Join");
  await w.press(w.cili, "Decline");
  expect(textOf(w.board())).toContain(`<@${w.cili.id}> has declined`);
  expect((await w.press(w.bela, "Start")).text).toContain(`still kept for <@${w.dani.id}>`);
  await w.press(w.anna, "Start");
  expect(w.table().status).toBe("running");
  expect((await door(w, w.dani)).text).toContain("Nothing waits");
});

test("an official table that has changed since the call is shown again before it is accepted", async () => {
  const w = await world();
  await equip(w, w.anna, w.bela);
  await w.run(w.anna, "game new", { with: w.bela, kind: "official", stake: 5 });
  await w.run(w.anna, "deck ranks", { ranks: "Koldus" });
  const changed = await w.press(w.bela, "Accept", lastDm(w.bela));
  expect(changed.text).toMatch(/has changed.*Koldus/s);
  expect(seated(w)).toEqual(["Anna"]);
  await follow(w, w.bela, changed, "Accept");
  expect(seated(w)).toEqual(["Anna", "Béla"]);
});

test("a guest who lacks a character is sent from the DM to the table, which leads them on", async () => {
  const w = await world();
  await equip(w, w.anna);
  await w.run(w.anna, "game new", { with: w.bela, kind: "official" });
  expect((await w.press(w.bela, "Accept", lastDm(w.bela))).text).toContain(`<#${w.channel.id}>`);
  expect(w.labels((await door(w, w.bela)).reply)).toContain("↩ Negyvenes · table 1");
  expect(w.labels((await w.press(w.bela, "Join")).reply)).toContain("New character");
});

test("one person cannot flood another, and a refused challenge leaves no table and no thread", async () => {
  const w = await world();
  const challenge = (guest = w.bela) => w.run(w.anna, "game new", { with: guest });
  await challenge();
  expect((await challenge()).text).toContain("has yet to answer");
  await w.run(w.anna, "game leave");
  await challenge();
  await w.run(w.anna, "game leave");
  expect((await challenge()).text).toContain("Try again tomorrow");
  expect((await challenge(w.anna)).text).toContain("yourself");
  expect(w.bela.sees(w.bela.dm)).toHaveLength(2);
  expect(w.store.tables.lastNumber(w.guild.id)).toBe(2);
  expect(w.channel.history.filter(({ threadId }) => threadId)).toEqual([]);

  await w.wait(DAY + 1000);
  await challenge();
  expect(w.bela.sees(w.bela.dm)).toHaveLength(3);
  expect(w.store.invitations.from(w.anna.id)).toHaveLength(1);
});

test("the rematch of a challenge is for those who played", async () => {
  const w = await world();
  await w.deal([w.anna, w.bela].slice(0, 2), { with: w.bela });
  await w.eachDraws([w.anna, w.bela]);
  await w.run(w.bela, "game resign");
  await w.press(w.anna, "Rematch");
  expect((await w.press(w.cili, "Join")).text).toContain("kept for those who were invited");
  await w.press(w.bela, "Join");
  expect(seated(w)).toEqual(["Anna", "Béla"]);
});

test("erasing the guest leaves no trace of them, and opens the table to nobody", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { with: w.bela });
  expect(
    JSON.parse(w.file(await w.run(w.bela, "privacy export"), ".json")).servers[0].challenges.received,
  ).toHaveLength(1);
  await w.confirm(w.bela, await w.run(w.bela, "privacy erase"));
  expect(w.store.invitations.to(w.bela.id)).toEqual([]);
  expect((await w.press(w.cili, "Join")).text).toContain("kept for those who were invited");
});

test("a guest who accepts by DM sits under their nickname on the server", async () => {
  const w = await world();
  const guest = w.guild.addMember("xx_eva_xx", { nickname: "Éva" });
  await w.run(w.anna, "game new", { with: guest });
  await w.press(guest, "Accept", lastDm(guest));
  expect(seated(w)).toEqual(["Anna", "Éva"]);
});

test.each(["Accept", "Decline"])("%s on the call of a closed table takes the call's buttons away", async (label) => {
  const w = await world();
  await w.run(w.anna, "game new", { with: w.bela });
  await w.run(w.anna, "game leave");
  await w.press(w.bela, label, lastDm(w.bela));
  expect(w.bela.sees(w.bela.dm).map(textOf)).toEqual(["This challenge is no longer open."]);
  expect(w.labels(lastDm(w.bela))).toEqual([]);
});

test("computers cannot take a kept seat", async () => {
  const w = await world();
  await w.run(w.anna, "katica new", { with: w.bela });
  for (const _ of [1, 2, 3]) await w.run(w.anna, "game computer");
  await w.press(w.bela, "Accept", lastDm(w.bela));
  expect(seated(w).slice(3)).toEqual(["Béla"]);
});

test("the call names the teams, the judge and the hints that accepting agrees to", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { with: w.bela, teams: 2, judge: w.cili, hints: true });
  for (const term of ["2 teams", `judge: <@${w.cili.id}>`, "With hints"])
    expect(textOf(lastDm(w.bela))).toContain(term);
});
