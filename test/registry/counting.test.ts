import { expect, test } from "vitest";
import { begun, getReady, named, openMatches, placeOf } from "../championships/support.ts";
import { DAY, MINUTE, refereeDoes, registryWorld } from "./steps.ts";

const recordOf = async (w, person) => /\d+ won.*/.exec((await w.run(person, "character show")).text)?.[0];

async function beat(w, winner, ...losers) {
  await w.deal([winner, ...losers]);
  await w.eachDraws([winner, ...losers]);
  for (const loser of losers) await w.run(loser, "game resign");
}

test("twelve resignations at the deal give nobody a win or a rating", async () => {
  const w = await registryWorld();
  await recordOf(w, w.anna);
  for (let game = 0; game < 12; game += 1) {
    await w.deal();
    if (game % 2 === 1) await w.run(w.anna, "draw");
    await w.run(w.bela, "game resign");
  }
  expect([await recordOf(w, w.anna), await recordOf(w, w.bela)]).toEqual([
    undefined,
    expect.stringMatching(/^0 won, 0 drawn, 3 lost · ⭐ [6-9]\d\d\?/),
  ]);
});

test("someone whom the clock moved for has not acted, and loses even if their cards would have won", async () => {
  const w = await registryWorld();
  await w.deal();
  await w.run(w.anna, "draw");
  await w.wait(6 * MINUTE);
  await w.run(w.anna, "game resign");
  for (const person of [w.anna, w.bela]) expect(await recordOf(w, person)).toMatch(/^0 won, 0 drawn, 1 lost/);
});

test("a third player who never acts changes nothing between the other two", async () => {
  const w = await registryWorld();
  await w.deal([w.anna, w.bela, w.cili]);
  await w.run(w.cili, "game resign");
  await w.eachDraws([w.anna, w.bela]);
  await w.run(w.bela, "game resign");
  expect([await recordOf(w, w.anna), await recordOf(w, w.cili)]).toEqual([
    "1 won, 0 drawn, 0 lost · ⭐ 1138?",
    expect.stringContaining("1 lost"),
  ]);
});

test("three games in seven days count for the same people, and a void lets the next one in", async () => {
  const w = await registryWorld();
  for (let game = 0; game < 3; game += 1) await beat(w, w.anna, w.bela);
  const afterThree = await recordOf(w, w.anna);
  await w.wait(6 * DAY);
  await beat(w, w.bela, w.anna);
  expect([afterThree, await recordOf(w, w.anna)]).toEqual([
    expect.stringMatching(/^3 won, 0 drawn, 0 lost/),
    afterThree,
  ]);
  await beat(w, w.anna, w.bela, w.cili);
  await w.wait(2 * DAY);
  await beat(w, w.anna, w.bela);
  expect(await recordOf(w, w.anna)).toMatch(/^5 won, 0 drawn, 0 lost/);
  await refereeDoes(w, "void", { game: 1 });
  expect(await recordOf(w, w.anna)).toMatch(/^4 won, 0 drawn, 1 lost/);
});

test("every game of a championship counts", async () => {
  const w = await begun({ best_of: 5 });
  await recordOf(w, w.anna);
  for (const loser of ["Anna", "Béla", "Béla", "Béla"]) {
    const [match] = await openMatches(w);
    await getReady(w, match);
    await w.eachDraws(w.entrants, placeOf(w, match));
    await w.run(named(w, loser), "game resign", {}, placeOf(w, match));
  }
  expect(await recordOf(w, w.anna)).toMatch(/3 won, 0 drawn, 1 lost/);
});
