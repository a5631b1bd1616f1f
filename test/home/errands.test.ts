import { expect, test } from "vitest";
import { door, follow, send } from "../support/door.ts";
import { textOf, world } from "../support/world.ts";

const DAY = 24 * 3600_000;
const characterOf = (w, person) => w.store.characters.active(w.guild.id, person.id);

async function equip(w, person) {
  await w.run(person, "character new", { name: person.name });
  await w.run(w.referee, "referee gold", { player: person, amount: 100, reason: "start" });
  await w.run(w.referee, "referee grant", { player: person, cards: "alappakli", reason: "start" });
}

async function ask(w, person, ...texts) {
  return w.fill(person, await door(w, person, "Cards and gold", /Ask a referee|Change my request/), ...texts);
}

test("someone with nothing is led to a character, gold and a base deck, and back to the official table", async () => {
  const w = await world({ dmsClosed: true });
  const { anna, bela, referee } = w;
  await equip(w, anna);
  await w.run(anna, "game new", { kind: "official", stake: 10 });

  const noCharacter = await w.press(bela, "Join");
  const made = await send(w, bela, await follow(w, bela, noCharacter, "New character"), { name: "Ödön" });
  const noDeck = await follow(w, bela, made, "↩ Negyvenes · table 1", "Join");
  const noGold = await follow(w, bela, noDeck, "Shop: alappakli");
  const form = await follow(w, bela, noGold, "Ask a referee");
  const price = Number(form.modal.fields[0].value);
  expect(noGold.text).toContain(`${price} gold is needed`);
  await w.fill(bela, form, String(price + 10), "", "I am new");

  const shown = await door(w, referee, "Referee’s desk (1)", "A) Request");
  expect(shown.text).toContain("I am new");
  await w.fill(referee, await follow(w, referee, shown, "Grant"));
  expect(characterOf(w, bela).gold).toBe(price + 10);
  const told = w.channel.history.at(-1);
  expect(textOf(told)).toContain(`<@${bela.id}>, your request`);
  expect(textOf(told)).not.toContain(String(price + 10));

  const again = await follow(w, bela, await w.press(bela, "Cards and gold", told), "↩", "Join");
  await follow(w, bela, again, "Shop: alappakli", "Buy", "↩", "Join");
  expect(w.store.tables.seats(w.table().id).map(({ name }) => name)).toEqual(["Anna", "Ödön"]);
  expect(w.labels((await door(w, bela)).reply).join()).not.toContain("↩");
});

test("the way back to a refused command keeps all that was given, and works once", async () => {
  const w = await world();
  const refused = await w.run(w.anna, "game new", { kind: "official", stake: 7, with: w.bela });
  expect(w.labels(refused.reply)).toContain("New character");
  await equip(w, w.anna);
  const page = await door(w, w.anna, "Play");
  for (const _ of [1, 2]) await w.press(w.anna, "↩", page.reply, { stale: true });
  expect(w.store.tables.allLive()).toMatchObject([{ stake: 7, policy: { isByInvitation: true } }]);
  expect(w.labels((await door(w, w.anna, "Play")).reply).join()).not.toContain("↩");
});

test("what someone else lacks is no errand", async () => {
  const w = await world();
  await equip(w, w.anna);
  const ofPartner = await w.run(w.anna, "trade offer", { player: w.bela, give_gold: 1 });
  const ofOwner = await w.run(w.referee, "referee take", { player: w.anna, cards: "Harcos", reason: "x" });
  expect([...w.labels(ofPartner.reply), ...w.labels(ofOwner.reply)]).toEqual([]);
});

test("a request is granted once, and not after it was replaced or withdrawn", async () => {
  const w = await world();
  await equip(w, w.anna);
  const grantForm = () => door(w, w.referee, "Referee’s desk", "A) Request", "Grant");
  await ask(w, w.anna, "5", "", "first");
  const replaced = await grantForm();
  await ask(w, w.anna, "6", "Harcos", "second");
  expect((await w.fill(w.referee, replaced)).text).toContain("replaced");
  const form = await grantForm();
  for (const _ of [1, 2]) await w.fill(w.referee, form);
  expect(characterOf(w, w.anna).gold).toBe(106);
  expect(w.store.copies.ownedBy(characterOf(w, w.anna).id).map(({ card }) => card)).toEqual(["alappakli", "Harcos"]);

  await ask(w, w.anna, "7", "", "third");
  await door(w, w.anna, "Cards and gold", "Withdraw my request");
  expect((await door(w, w.referee, "Referee’s desk")).text).toContain("Nothing waits");
});

test("a request that is declined or left alone is closed with a word, and an erasure takes it along", async () => {
  const w = await world();
  await equip(w, w.anna);
  const lastDm = () => textOf(w.anna.sees(w.anna.dm).at(-1));
  await ask(w, w.anna, "5", "", "please");
  await door(w, w.referee, "Referee’s desk", "A) Request", "Decline");
  expect(lastDm()).toContain("declined");

  await ask(w, w.anna, "5", "", "please");
  await w.restart(7 * DAY + 1000);
  expect(lastDm()).toContain("lapsed");
  expect(characterOf(w, w.anna).gold).toBe(100);

  await ask(w, w.anna, "5", "", "once more");
  expect(w.file(await w.run(w.anna, "privacy export"), ".json")).toContain("once more");
  await w.confirm(w.anna, await w.run(w.anna, "privacy erase"));
  expect(w.store.goodsRequests.on(w.guild.id)).toEqual([]);
});

test("a referee does not see the request of someone whom they play for stakes", async () => {
  const w = await world();
  for (const person of [w.anna, w.referee]) await equip(w, person);
  await w.deal([w.anna, w.referee], { kind: "official" });
  await ask(w, w.anna, "", "Tükör", "for my deck");
  const desk = await door(w, w.referee, "Referee’s desk");
  const opened = await follow(w, w.referee, desk, "A) Request");
  expect(desk.text + opened.text).not.toMatch(/Tükör|for my deck/);
});
