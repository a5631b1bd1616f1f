import { expect, test } from "vitest";
import { NO_GAMES, playTrial } from "../../src/simulation/strength.ts";
import { rulesetOf } from "../support/rulesets.ts";
import { textOf, world } from "../support/world.ts";

const DRAGON = { name: "Sárkány", points: 3, print_run: 5, price: 120, effect: "cél másik; dobatás 2" };
const draft = async (w, values = DRAGON) => (await w.run(w.referee, "academy card", values)).reply;

/** Calls `seen` with the text of each edit that shows progress. */
function onProgress(w, seen) {
  return w.discord.onChange(({ kind, message }) => {
    if (kind === "edit" && textOf(message).includes("⏳")) seen(textOf(message), message);
  });
}

test("a trial shows its progress privately, says how exact it is, and goes on where it stopped", async () => {
  const w = await world();
  const steps = [];
  onProgress(w, (text, { onlyFor }) => steps.push([...text.match(/[▰▱]+|\d+/g), onlyFor].join(" ")));
  const first = await w.press(w.referee, "Try it out", await draft(w));
  expect(steps).toEqual(
    ["▱▱▱▱▱ 0 10", "▰▱▱▱▱ 2 8", "▰▰▱▱▱ 4 6", "▰▰▰▱▱ 6 4", "▰▰▰▰▱ 8 2"].map((step) => `${step} ${w.referee.id}`),
  );
  expect(first.text).not.toContain("⏳");
  await w.restart();
  const more = await w.press(w.referee, "Try 30 seconds more", first.reply);
  const [before, after] = [first, more].map(({ text }) =>
    /After (\d+) games .* ±(\d+)/.exec(text).slice(1).map(Number),
  );
  expect([before[0], after[0]]).toEqual([10, 40]);
  expect(after[1]).toBeLessThan(before[1]);

  await w.press(w.referee, "Turn on pap-saját", (await w.run(w.referee, "academy rules")).reply);
  const afresh = await w.press(w.referee, "Try 30 seconds more", more.reply);
  expect(afresh.text).toContain("After 30 games");
  expect((await w.press(w.referee, "Issue it", afresh.reply)).text).toContain("is issued");
});

test("a card is issued with no trial, after a look at it", async () => {
  const w = await world({ language: "hu" });
  const preview = await w.press(w.referee, "Próba nélkül", await draft(w));
  expect(preview.text).toMatch(/nem tudni, milyen erős.*többé nem módosítható/s);
  expect(w.store.academy.inventions(w.guild.id)).toEqual([]);
  expect((await w.press(w.referee, "Kiadom", preview.reply)).text).toContain("Kiadva: **Sárkány**");
});

test.each([
  [
    "changed",
    (drafts, owner) => drafts.save(owner, { ...drafts.find(owner, "card"), points: "9" }),
    "trial was stopped",
  ],
  ["discarded", (drafts, owner) => drafts.remove(owner, "card"), "issued or discarded"],
])("a trial stops when its draft is %s", async (_, change, told) => {
  const w = await world();
  let steps = 0;
  onProgress(w, () => steps++ === 0 && change(w.store.drafts, { guildId: w.guild.id, userId: w.referee.id }));
  const { text } = await w.press(w.referee, "Try it out", await draft(w));
  expect([text, steps]).toEqual([expect.stringContaining(told), 1]);
});

test("a step plays an even number of games, and other ones than the step before", () => {
  const trial = { ruleset: rulesetOf("Újlap Sárkány: 3 pont"), name: "Sárkány" };
  const atOnce = playTrial({ ...trial, before: NO_GAMES, ms: 300 });
  let score = NO_GAMES;
  while (score.games < atOnce.games) score = playTrial({ ...trial, before: score, ms: 0 });
  expect(score).toEqual(atOnce);
});
