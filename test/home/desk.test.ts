import { expect, test } from "vitest";
import { door, follow, send } from "../support/door.ts";
import { textOf, world } from "../support/world.ts";

const DAY = 24 * 3600_000;
const calls = (person) =>
  person
    .sees(person.dm)
    .map(textOf)
    .filter((text) => text.includes("🔔"));

async function ask(w, person) {
  if (!w.store.characters.active(w.guild.id, person.id)) await w.run(person, "character new", { name: person.name });
  await w.fill(person, await door(w, person, "Cards and gold", /Ask a referee/), "5", "", "please");
}

test("referees are told once, and again only after a visit to the desk or a day later", async () => {
  const w = await world();
  await door(w, w.referee);
  await ask(w, w.anna);
  await ask(w, w.bela);
  expect(calls(w.referee)).toHaveLength(1);

  expect((await door(w, w.referee, "Referee’s desk (2)")).text).toMatch(/A\) \*\*A request.*Anna.*B\) .*Béla/s);
  await ask(w, w.cili);
  await ask(w, w.dani);
  expect(calls(w.referee)).toHaveLength(2);

  await w.restart(DAY);
  expect(calls(w.referee)).toHaveLength(3);
  await w.restart(DAY);
  expect(calls(w.referee)).toHaveLength(3);
  expect(w.channel.history).toEqual([]);
});

test("a referee with closed DMs is mentioned in the channel, which learns nothing more", async () => {
  const w = await world();
  w.referee.dmsClosed = true;
  await door(w, w.referee);
  await ask(w, w.anna);
  const [call] = w.channel.history;
  expect(textOf(call)).toBe(`🔔 <@${w.referee.id}>: something waits for a referee.`);
  expect((await w.press(w.referee, "Referee’s desk", call)).text).toContain("A request");
});

test("someone who has lost the role is not told, and the role is called when no referee is known", async () => {
  const w = await world();
  await door(w, w.referee);
  const role = w.guild.addRole("Mesélők");
  w.store.people.saveGuild({ ...w.store.people.guild(w.guild.id), refereeRoleId: role.id });
  await ask(w, w.anna);
  expect(calls(w.referee)).toEqual([]);
  expect(w.store.referees.on(w.guild.id)).toEqual([]);
  expect(w.story()).toBe(`🔔 <@&${role.id}>: something waits for a referee.`);
});

test("a game by hand is confirmed from the desk, and then leaves it", async () => {
  const w = await world();
  await door(w, w.referee);
  await w.deal([w.anna, w.bela], { mode: "hand" });
  for (const person of [w.anna, w.bela]) await w.run(person, "game end", { winner: w.anna });
  await w.restart();
  expect(calls(w.referee)).toHaveLength(1);
  const asked = await send(w, w.referee, await door(w, w.referee, "Referee’s desk (1)", "A) Table 1", "Confirm"));
  const done = w.table().confirmed ? asked : await w.confirm(w.referee, asked);
  expect(w.table().confirmed).toBe(true);
  expect((await door(w, w.referee, "Referee’s desk")).text).toContain("Nothing waits");
  expect(done.text).toContain("Negyvenes · table 1");
});

test("a judge steps in at their own table from the door, and at no other", async () => {
  const w = await world();
  await w.deal([w.anna, w.bela], { judge: w.cili });
  await w.deal([w.anna, w.dani], {}, w.guild.addChannel("kocsma"));
  const tables = await door(w, w.cili, "Referee’s desk");
  expect(tables.text).not.toContain("table 2");
  await send(w, w.cili, await follow(w, w.cili, tables, "Negyvenes · table 1", "Pause"), { reason: "a question" });
  expect(w.table().paused).toBe(true);
});

test("a game that a referee has paused comes to the desk after a week, and one that its players paused does not", async () => {
  const w = await world();
  const inn = w.guild.addChannel("kocsma");
  await w.deal();
  await w.run(w.referee, "referee pause", { reason: "a question" });
  await w.deal([w.cili, w.dani], {}, inn);
  for (const person of [w.cili, w.dani]) await w.run(person, "game pause", {}, inn);
  await w.restart(6 * DAY);
  expect(calls(w.referee)).toEqual([]);

  await w.restart(DAY);
  expect(calls(w.referee)).toHaveLength(1);
  const desk = await door(w, w.referee, "Referee’s desk (1)");
  expect(desk.text).toContain("**A paused game:** table 1");
  await send(w, w.referee, await follow(w, w.referee, desk, "A) Table 1", "Resume"), { reason: "answered" });
  expect((await door(w, w.referee, "Referee’s desk")).text).toContain("Nothing waits");
});
