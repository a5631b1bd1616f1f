import { expect, test } from "vitest";
import { clockTime, readSpan } from "../../src/record/times.ts";
import { world } from "../support/world.ts";
import { DAY } from "./steps.ts";
import { fund } from "./support.ts";

async function beat(w, winner, loser) {
  await w.deal([winner, loser]);
  await w.eachDraws([winner, loser]);
  await w.run(loser, "game resign");
}
const board = async (w, values) => (await w.run(w.dani, "leaderboard", values)).text;
const places = (text) => [...text.matchAll(/\*\*(\d+\. \S+)\*\*.*?(\d+) won.*⭐ (\d+)/g)].map((row) => row.slice(1));

test.each([0, 500])("since counts the later games and keeps today's ratings, after %i other tables", async (others) => {
  const w = await world();
  for (const loser of [w.bela, w.cili, w.bela]) await beat(w, w.anna, loser);
  w.store.sqlite.exec(`update tables set number = number + ${others}`);
  await w.wait(30 * DAY);
  await beat(w, w.cili, w.anna);
  const ratingOf = Object.fromEntries(places(await board(w)).map(([place, , rating]) => [place.slice(3), rating]));
  expect(places(await board(w, { since: "2 weeks" }))).toEqual([
    ["1. Cili", "1", ratingOf.Cili],
    ["2. Anna", "0", ratingOf.Anna],
  ]);
  const byRating = await board(w, { since: "2 hete", order: "rating" });
  expect(places(byRating).map(([place]) => place)).toEqual(["1. Anna", "2. Cili"]);
  expect(byRating).toMatch(/since <t:\d+:f>.*The rating is today’s/s);
  expect(await board(w, { since: "2 weeks", official: true })).toContain("No such game");
  expect(await board(w, { since: "01/02/2026" })).toContain("no time that I can read");
});

test("a fourth game in a week does not count just because since leaves out the first three", async () => {
  const w = await world();
  for (let game = 0; game < 3; game += 1) await beat(w, w.anna, w.bela);
  await w.wait(2 * DAY);
  await beat(w, w.anna, w.bela);
  expect(await board(w, { since: "1d" })).toContain("No such game");
});

test("a retired character leaves the leaderboard, and returns with its results", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person);
  await beat(w, w.anna, w.bela);
  const before = await board(w);
  const setRetired = (person, retired) =>
    w.store.characters.update(w.store.characters.of(w.guild.id, person.id)[0].id, { retired });
  setRetired(w.anna, true);
  for (const values of [{}, { since: "1d" }])
    expect(places(await board(w, values))).toEqual([["1. Béla", ...places(before)[1].slice(1)]]);
  setRetired(w.bela, true);
  expect(await board(w)).toContain("has retired");
  for (const person of [w.anna, w.bela]) setRetired(person, false);
  expect(await board(w)).toBe(before);
});

const NOW = Date.parse("2026-10-15T10:00Z");

test.each([
  [
    ["2 weeks", "2w", "2 hete", "2 héttel ezelőtt", "last 2 weeks", "14 nap óta"],
    "2026-10-01 12:00",
    "2026-10-01 12:00",
  ],
  [["a month ago", "1 hónap", "egy hónapja", "past month"], "2026-09-15 12:00", "2026-09-15 12:00"],
  [
    ["2026-09", "2026. 09.", "September", "szept.", "szeptembertől", "sep 2026"],
    "2026-09-01 00:00",
    "2026-09-30 23:59",
  ],
  [
    ["Sep 1st", "1 September 2026", "2026. szeptember 1.", "szeptember 1-jétől", "since 2026/9/1"],
    "2026-09-01 00:00",
    "2026-09-01 23:59",
  ],
  [["dec 24", "December 24, 2025", "december 24-től"], "2025-12-24 00:00", "2025-12-24 23:59"],
  [["2026", "idén", "this year"], "2026-01-01 00:00", "2026-12-31 23:59"],
  [["ma", "Today", "okt 15"], "2026-10-15 00:00", "2026-10-15 23:59"],
  [["tegnap", "yesterday"], "2026-10-14 00:00", "2026-10-14 23:59"],
  [["október", "this month"], "2026-10-01 00:00", "2026-10-31 23:59"],
])("%j run from %s to %s", (typed, ...ends) => {
  for (const text of typed)
    expect([text, ...Object.values(readSpan(text, NOW)).map(clockTime)]).toEqual([text, ...ends]);
});

test.each(["", "30", "week", "12.24.", "1/2/2026", "feb 30", "2026-13", "sep 1 2", "may june", "2 eons"])(
  "%j is no time",
  (typed) => expect(() => readSpan(typed, NOW)).toThrow("badTime"),
);
