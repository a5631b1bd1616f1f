import { expect, test } from "vitest";
import { door, follow, send } from "../support/door.ts";
import { world } from "../support/world.ts";

const goldOf = (w, person) => w.store.characters.active(w.guild.id, person.id).gold;

async function withCharacter(options = {}) {
  const w = await world(options);
  await w.run(w.anna, "character new", { name: "Anna" });
  return w;
}

const goldForm = (w) => door(w, w.referee, "Referee’s desk", "Gold and cards", "Give gold");

test("Play, then Computer, is a running game, in both languages", async () => {
  for (const [language, ...labels] of [
    ["en", "Play", "Computer"],
    ["hu", "Játék", "Gép ellen"],
  ]) {
    const w = await world({ language });
    expect(w.labels((await door(w, w.anna)).reply)).toHaveLength(4);
    const { text } = await door(w, w.anna, ...labels);
    expect(w.table().status).toBe("running");
    expect(w.store.tables.seats(w.table().id).map(({ userId }) => userId)).toEqual([w.anna.id, null]);
    expect(text).toContain("🃏");
  }
});

test("the inbox stands above at most five buttons, and only a referee has the desk", async () => {
  const w = await world();
  await w.deal([w.referee, w.anna]);
  const { text, reply } = await door(w, w.referee);
  expect(text).toContain("Your turn");
  expect(w.labels(reply)).toEqual(["Play", "Waiting for you (1)", "Cards and gold", "More", "Referee’s desk"]);
  expect(reply.onlyFor).toBe(w.referee.id);
  expect(w.labels((await door(w, w.anna)).reply)).not.toContain("Referee’s desk");
});

test("a posted door works for everyone after a restart, answers privately, and stays as it is", async () => {
  const w = await world();
  expect((await w.run(w.anna, "home", { post: true })).text).toContain("referee");
  expect(w.channel.history).toEqual([]);
  await door(w, w.referee, "Referee’s desk", "Set-up", "Post these buttons here");
  const [posted] = w.channel.history;
  await w.restart(400 * 24 * 3600_000);
  const play = await w.press(w.bela, "Play", posted);
  expect(play.reply.onlyFor).toBe(w.bela.id);
  await follow(w, w.bela, play, "Computer");
  expect(w.table().status).toBe("running");
  expect((await w.press(w.bela, "Referee’s desk", posted)).text).toContain("referee");
  expect(w.channel.history[0]).toEqual(posted);
});

test("a number is read as people type it, and a refused form opens again as it was sent", async () => {
  const w = await withCharacter();
  await send(w, w.referee, await goldForm(w), { player: w.anna, amount: "2 480 arany", reason: "quest" });
  await send(w, w.referee, await goldForm(w), { player: w.anna, amount: "−80", reason: "tax" });
  expect(goldOf(w, w.anna)).toBe(2400);

  const refused = await send(w, w.referee, await goldForm(w), { player: w.anna, amount: "@everyone", reason: "gift" });
  expect(refused.text).toContain(
    "**Amount** must be a whole number from -1000000 to 1000000, and “\\@everyone” is not.",
  );
  await w.restart();
  await send(w, w.referee, await follow(w, w.referee, refused, "Change"), { amount: "100" });
  expect(goldOf(w, w.anna)).toBe(2500);
  expect((await w.run(w.referee, "referee log")).text).toContain("gift");
});

test("a form that is sent twice, and a Go ahead that is pressed twice, act once", async () => {
  const w = await withCharacter();
  const form = await goldForm(w);
  for (const _ of [1, 2]) await send(w, w.referee, form, { player: w.anna, amount: "10", reason: "quest" });
  expect(goldOf(w, w.anna)).toBe(10);

  const { reply } = await send(w, w.anna, await door(w, w.anna, "Play", "Open a table"));
  for (const _ of [1, 2]) await w.press(w.anna, "Go ahead", reply, { stale: true });
  expect(w.store.tables.allLive()).toHaveLength(1);
});

test("a command with more options than a form holds shows what is set, and loses none between its forms", async () => {
  const w = await world();
  const first = await send(w, w.anna, await door(w, w.anna, "Play", "Open a table"), { kind: "friendly" });
  const second = await send(w, w.anna, await follow(w, w.anna, first, /Hints/), { hints: true });
  expect(second.text).toMatch(/Kind: friendly.*Hints: yes/s);
  expect(w.table()).toBeUndefined();
  await follow(w, w.anna, second, "Go ahead");
  expect(w.table()).toMatchObject({ kind: "friendly", hints: true, status: "lobby" });
});

test("a table's page acts on that table, from any channel and from a DM, and never on a later one", async () => {
  const w = await world();
  await w.deal();
  const elsewhere = w.guild.addChannel("kocsma");
  const pageIn = async (where) =>
    follow(w, w.bela, await w.run(w.bela, "home", {}, where), "My games", "Negyvenes · table 1");
  const page = await pageIn(elsewhere);
  await follow(w, w.bela, page, "Ask for a pause");
  expect(w.table().pauseLapsesAt).not.toBeNull();
  expect((await follow(w, w.bela, await pageIn(w.bela.dm), "My hand")).text).toContain("🃏");

  await w.run(w.bela, "game resign");
  await w.deal();
  await w.press(w.bela, "Ask for a pause", page.reply, { stale: true });
  expect(w.table()).toMatchObject({ number: 2, pauseLapsesAt: null });
});

test("a button gives nobody a referee's right", async () => {
  const w = await withCharacter();
  const page = await door(w, w.referee, "Referee’s desk", "Gold and cards");
  await w.run(w.referee, "referee settings", { role: w.guild.addRole("Mesélők") });
  const { text } = await send(w, w.referee, await follow(w, w.referee, page, "Give gold"), {
    player: w.anna,
    amount: "5",
    reason: "x",
  });
  expect(text).toContain("referee");
  expect(goldOf(w, w.anna)).toBe(0);
  expect(w.labels((await door(w, w.referee, "Referee’s desk")).reply)).toContain("Role, language, pace");
});
