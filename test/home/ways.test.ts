import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { commandId } from "../../src/tables/command-controls.ts";
import { door, follow, send } from "../support/door.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

const characterOf = (w, person) => w.store.characters.active(w.guild.id, person.id);
const give = (w, person, amount) => w.run(w.referee, "referee gold", { player: person, amount, reason: "quest" });
const waysBack = async (w, person) => w.labels((await door(w, person)).reply).filter((label) => label.startsWith("↩"));
const askForm = (w, person) => door(w, person, "Cards and gold", /Ask a referee|Change my request/);

async function withCharacters(options = {}) {
  const w = await world(options);
  for (const person of [w.anna, w.bela]) await w.run(person, "character new", { name: person.name });
  return w;
}

test("the way back to a trade shows it, and accepts nothing", async () => {
  const w = await withCharacters();
  await w.press(w.anna, "Confirm", (await w.run(w.anna, "trade offer", { player: w.bela, get_gold: 50 })).reply);
  const terms = await w.press(w.bela, "View", w.bela.sees(w.bela.dm).at(-1));
  const onServer = await door(w, w.bela, "Waiting for you", "A)");
  expect(onServer.text).toBe(terms.text);
  expect((await follow(w, w.bela, onServer, "Accept")).text).toContain("50 gold is needed");
  await give(w, w.bela, 50);
  expect((await door(w, w.bela, "↩")).text).toContain("Your offers");
  expect(characterOf(w, w.bela).gold).toBe(50);
  expect(await waysBack(w, w.bela)).toEqual([]);
});

test("the way back to a championship pays no fee, and ends with the entry", async () => {
  const w = await withCharacters();
  await w.run(w.referee, "championship new", { name: "Cup", kind: "base", fee: 30 });
  expect((await door(w, w.bela, "Play", "Championships", "Cup", "Join")).text).toContain("30 gold is needed");
  await give(w, w.bela, 30);
  const back = await door(w, w.bela, "↩");
  expect(characterOf(w, w.bela).gold).toBe(30);
  await follow(w, w.bela, back, "Cup", "Join");
  expect(characterOf(w, w.bela).gold).toBe(0);
  expect(await waysBack(w, w.bela)).toEqual([]);
});

test("a card that was picked in the shop without the gold for it has a way back, which buys nothing", async () => {
  const w = await withCharacters();
  const { reply } = await door(w, w.bela, "Cards and gold", "Shop");
  const { label } = controlsOf(reply)[0].options.find(({ value }) => value === "alappakli");
  expect((await w.pick(w.bela, reply, label)).text).toContain("gold is needed");
  await give(w, w.bela, 1000);
  expect(w.labels((await door(w, w.bela, "↩")).reply).join()).toContain("Buy");
  expect(characterOf(w, w.bela).gold).toBe(1000);
});

test("a request leaves the desk when its character goes to someone else", async () => {
  const w = await withCharacters();
  await w.fill(w.anna, await askForm(w, w.anna), "5", "", "please");
  const form = await door(w, w.referee, "Referee’s desk", "A) Request", "Grant");
  await w.run(w.referee, "referee character", { character: "Anna", action: "link", player: w.cili, reason: "gift" });
  expect((await w.fill(w.referee, form)).text).toContain("That request has been");
  expect(w.store.characters.of(w.guild.id, w.cili.id)).toMatchObject([{ gold: 0 }]);
  await w.confirm(w.cili, await w.run(w.cili, "privacy erase"));
  expect((await door(w, w.referee, "Referee’s desk")).text).toContain("Nothing waits");
});

test("a request's form keeps a change that was refused", async () => {
  const w = await withCharacters();
  await w.fill(w.anna, await askForm(w, w.anna), "5", "Harcos", "please");
  await w.fill(w.anna, await askForm(w, w.anna), "sok", "Tükör", "a better reason");
  expect((await askForm(w, w.anna)).modal.fields.map(({ value }) => value)).toEqual([
    "sok",
    "Tükör",
    "a better reason",
  ]);
});

test("a form that leads to another form gets a button between the two", async () => {
  const w = await world();
  const sent = await send(w, w.anna, await door(w, w.anna, "More", "Audit a game"), { paste: true });
  expect((await follow(w, w.anna, sent, "Go ahead")).modal).toBeTruthy();
});

test("a setting that is on by default can be turned off by its form, and stays so if it is left out", async () => {
  const w = await world();
  const set = async (fields) =>
    (await send(w, w.anna, await door(w, w.anna, "More", "Settings", "Standing answers"), fields)).text;
  const on = await set({ mode: "ask" });
  const off = await set({ mode: "ask", prompts: "false" });
  expect(off).not.toBe(on);
  expect(await set({ mode: "ask" })).toBe(off);
  expect(await set({ mode: "ask", prompts: "true" })).toBe(on);
});

test("a message whose buttons are spent gives way to the answer, also to one that takes time", async () => {
  const w = await withCharacters();
  const nowAt = ({ reply }) => w.anna.sees(w.channel).find(({ id }) => id === reply.id);
  await w.run(w.bela, "game new");
  const summary = await send(w, w.anna, await door(w, w.anna, "Play", "Open a table"));
  await follow(w, w.anna, summary, "Go ahead");
  expect(w.store.tables.allLive()).toHaveLength(2);
  expect(w.labels(nowAt(summary))).not.toContain("Go ahead");

  const refused = await send(w, w.anna, await door(w, w.anna, "More", "Settings", "I am away"), { days: "x" });
  await send(w, w.anna, await follow(w, w.anna, refused, "Change"), { days: "0" });
  expect(w.labels(nowAt(refused))).toEqual([]);

  const question = await w.run(w.anna, "privacy erase");
  await Promise.all([1, 2].map(() => w.confirm(w.anna, question, { stale: true })));
  expect(w.store.characters.of(w.guild.id, w.anna.id)).toEqual([]);
  expect(w.labels(nowAt(question))).toEqual([]);
  expect(textOf(nowAt(question))).toMatch(/erased/i);
});

test("a page that takes the door's place leads back to it", async () => {
  const w = await withCharacters();
  await w.run(w.anna, "game new", { judge: w.cili, kind: "friendly", teams: 2 });
  const sent = await w.fill(w.anna, await askForm(w, w.anna), "5", "", "please");
  expect(w.labels((await follow(w, w.anna, sent, "◀", "Withdraw my request", "◀")).reply)).toContain("Shop");
  for (const [person, ...labels] of [
    [w.anna, "Play", "Championships", "◀"],
    [w.anna, "My games", "Negyvenes · table 1", "◀", "◀"],
    [w.cili, "Referee’s desk", "◀"],
  ])
    expect(w.labels((await door(w, person, ...labels)).reply)).toContain("Play");
});

test("a repair from the desk must name its game, and never falls on this channel's", async () => {
  const w = await world();
  await w.deal();
  for (const label of ["Void a game", "Confirm"]) {
    const form = await door(w, w.referee, "Referee’s desk", "Repairs", label);
    await expect(send(w, w.referee, form, { reason: "a slip" })).rejects.toThrow(/Game/);
  }
  expect(w.table().status).toBe("running");
});

test("the page of a lobby that has closed says so, and offers no rematch", async () => {
  const w = await world();
  await w.run(w.anna, "game new");
  const games = await door(w, w.anna, "My games");
  await w.wait(4 * 24 * 3600_000);
  const { text, reply } = await follow(w, w.anna, games, "Negyvenes · table 1");
  expect([text, w.labels(reply)]).toEqual([expect.stringMatching(/ended|over/), []]);
});

test("a button's id has room for the longest name of a card, and carries any sign", () => {
  expect(commandId("run", "shop", { given: { card: "ő".repeat(40) } }).length).toBeLessThanOrEqual(100);
  const card = "A&B=C: 5% + #1";
  const [, , preset, ...rest] = commandId("run", "shop", { given: { card } }).split(":");
  expect([new URLSearchParams(preset).get("card"), preset.includes("#"), rest]).toEqual([card, false, []]);
});

test.each(["en", "hu"])("Discord takes every form of every command on a crowded server (%s)", async (language) => {
  const w = await world({ language });
  const { referee } = w;
  for (let n = 0; n < 8; n += 1) {
    await w.run(referee, "character new", { name: `${"Ő".repeat(30)}${"abcdefgh"[n]}`, number: `#${99990 + n}` });
    await w.run(w.anna, "game new", { title: "🎭".repeat(40) }, w.guild.addChannel(`asztal-${n}`));
  }
  const formBy = async (id) => {
    const buttons = [{ id, label: { key: "form.change" } }];
    const text = [{ key: "form.defaults" }];
    w.store.outbox.owe({ type: "post", guildId: w.guild.id, to: { channelId: w.channel.id }, text, buttons });
    await w.wait(0);
    return (await w.settled(referee.press(w.channel.history.at(-1), id))).modal;
  };
  for (const entry of COMMANDS)
    for (const command of entry.subcommands ?? [entry]) {
      const path = command === entry ? entry.name[0] : `${entry.name[0]} ${command.name[0]}`;
      const names = Object.keys(command.options);
      // Five options at a time, since a button can settle the others.
      for (let from = 0; from < names.length; from += 5) {
        const given = Object.fromEntries(names.slice(0, from).map((name) => [name, null]));
        expect(await formBy(commandId("form", path, { given })), path).toBeTruthy();
      }
    }
});
