import { expect, test, vi } from "vitest";
import { refereeDoes, shown } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";
import { world } from "../support/world.ts";
import { eraseSelf, expectSound, foundInFiles, knockoutOfFour } from "./support.ts";

const ask = (w, userId, args) => w.store.confirmations.add({ userId, step: "void", args, digest: "" });

test("a button erases nothing that came after its preview, and works no second time", async () => {
  const w = await world();
  fund(w, w.anna, { gold: 500 });
  const old = await w.run(w.anna, "privacy erase");
  expect(old.text).toContain("cards (1) and gold (500)");
  await refereeDoes(w, "gold", { player: w.anna, amount: 5000 });
  await refereeDoes(w, "grant", { player: w.anna, cards: "Méreg" });

  const anew = await w.press(w.anna, "Erase", old.reply);
  expect(shown(anew)).toMatch(/gold \(5,?500\).*Méreg #1/s);
  expect((await w.press(w.anna, "Erase", old.reply, { stale: true })).text).toContain("has been used");
  expect(belongings(w, w.anna)).toEqual({ gold: 5500, cards: ["alappakli", "Méreg #1"] });

  expect((await w.press(w.anna, "Erase", anew.reply)).text).toContain("is erased");
  fund(w, w.anna, { gold: 5500 });
  expect((await w.press(w.anna, "Erase", anew.reply, { stale: true })).text).toContain("has been used");
  expect(belongings(w, w.anna).gold).toBe(5500);
});

test("another copy in place of one that was shown is a change, though the words are the same", async () => {
  const w = await world();
  fund(w, w.anna);
  const old = await w.run(w.anna, "privacy erase");
  for (const command of ["take", "grant"]) await refereeDoes(w, command, { player: w.anna, cards: "alappakli" });
  expect((await w.press(w.anna, "Erase", old.reply)).text).toBe(old.text);
  expect(belongings(w, w.anna).cards).toEqual(["alappakli"]);
});

test("gold that arrives between the press and the erasure stops it", async () => {
  const w = await world();
  fund(w, w.anna);
  const { reply } = await w.run(w.anna, "privacy erase");
  vi.spyOn(w.bot.app.outbox, "hold").mockImplementationOnce(async () => void fund(w, w.anna, { name: "Új" }));
  expect((await w.press(w.anna, "Erase", reply)).text).toContain("nothing was erased");
  expect(w.store.characters.of(w.guild.id, w.anna.id).map(({ gold }) => gold)).toEqual([1000, 1000]);
});

test("two people who press at once are both erased", async () => {
  const w = await world();
  const people = [w.anna, w.bela];
  for (const person of people) fund(w, person);
  const answers = await Promise.all(people.map((person) => eraseSelf(w, person)));
  expect(answers.map(({ text }) => text)).toEqual(
    people.map(() => expect.stringMatching(/^Your data is erased[^\n]*$/)),
  );
  expect(foundInFiles(w.path, [w.anna.id, w.bela.id])).toEqual([]);
});

test("others' open questions that name the person go, and the rest stay", async () => {
  const w = await world();
  fund(w, w.anna, { name: "Hollóasszony" });
  const naming = [{ reason: "csalt,\nHollóasszonynak jár" }, { typed: ["holloasszony"] }, { [w.anna.id]: 1 }];
  for (const args of naming) ask(w, w.referee.id, args);
  const unrelated = ask(w, w.referee.id, { reason: "Béla csalt" });
  await eraseSelf(w, w.anna);
  expect(w.store.sqlite.prepare("select id from confirmations").pluck().all()).toEqual([unrelated]);
  expect(foundInFiles(w.path, [w.anna.id, "Hollóasszony", "holloasszony"])).toEqual([]);
});

test("an open question alone is no stored data, and leaves no id behind", async () => {
  const w = await world();
  ask(w, w.cili.id, { game: 1 });
  ask(w, w.referee.id, { reason: `<@${w.dani.id}>` });
  for (const person of [w.cili, w.dani])
    expect((await w.run(person, "privacy erase")).text).toContain("Nothing is stored");
  expect(foundInFiles(w.path, [w.cili.id, w.dani.id])).toEqual([]);
});

test("whoever is out of a championship can erase their data, and it goes on without them", async () => {
  const w = await world();
  const [first, second] = await knockoutOfFour(w);
  await w.run(first.loser, "game resign", {}, first.thread);
  for (const person of [first.winner, second.loser])
    expect((await eraseSelf(w, person)).text).toContain("championship 1 is not over");

  const offer = await w.run(first.loser, "privacy erase");
  expect(offer.text).toContain("a prize or a refund. That goes to the academy too: Kupa");
  expect((await w.press(first.loser, "Erase", offer.reply)).text).toContain("is erased");
  await w.run(second.loser, "game resign", {}, second.thread);
  const final = w.channel.threads.at(-1);
  for (const { winner } of [first, second]) await w.run(winner, "game join", {}, final);
  await w.run(second.winner, "game resign", {}, final);

  expect(belongings(w, first.winner).gold).toBe(1300);
  expect((await w.run(first.winner, "privacy erase")).text).toMatch(/^(?!.*a prize).*gold \(1,?300\)/s);
  expect(foundInFiles(w.path, [first.loser.id, first.loser.name])).toEqual([]);
  expectSound(w);
});
