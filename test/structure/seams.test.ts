import { expect, onTestFinished, test, vi } from "vitest";
import { threadFor } from "../../src/discord/table/open-table.ts";
import { sceneOf } from "../../src/discord/table/scene.ts";
import { catalogueOf } from "../../src/games/negyvenes/catalogue.ts";
import { computerMove } from "../../src/games/negyvenes/computer/computer.ts";
import { negyvenes } from "../../src/games/negyvenes/game.ts";
import { checkRuleset, STANDARD_RULESET } from "../../src/games/negyvenes/ruleset.ts";
import { ruleText } from "../../src/games/negyvenes/wording.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { openTable } from "../../src/tables/lobby.ts";
import { CASUAL_POLICY, STAKED_POLICY } from "../../src/tables/policy.ts";
import { keptDeck } from "../support/kept-decks.ts";
import { dealStacked } from "../support/stacked.ts";
import { BASE_DECK } from "../support/standard.ts";
import { table } from "../support/table.ts";
import { textOf, world } from "../support/world.ts";

const optionsOf = (w) => ({
  ...{ guildId: w.guild.id, game: "negyvenes", kind: "base", policy: CASUAL_POLICY, pace: "slow" },
  ...{ teams: 0, stake: 0, firstUserId: null, judgeId: null },
});
const personOf = ({ id, name }) => ({ userId: id, name });

test("a table is opened in a new thread for named people, with no interaction", async () => {
  const w = await world();
  const people = [w.cili, w.dani].map(personOf);
  const opened = openTable(
    w.store,
    optionsOf(w),
    await threadFor(w.bot.app, optionsOf(w), w.channel.id, people),
    people,
  );
  await w.bot.idle();
  const thread = w.discord.world.channels.get(opened.channelId);
  expect(thread.name).toBe("Negyvenes – Cili, Dani");
  expect(textOf(w.board(thread))).toMatch(/Cili.*Dani/s);
  await w.press(w.dani, "Start", w.board(thread));
  expect(w.table(thread).status).toBe("running");
});

test("no thread is made, and nothing stored, for people who may not sit down", async () => {
  const w = await world();
  const channels = w.discord.world.channels.size;
  const official = { ...optionsOf(w), kind: "official", policy: STAKED_POLICY };
  await expect(threadFor(w.bot.app, official, w.channel.id, [personOf(w.cili)])).rejects.toThrow("Character");
  expect([w.discord.world.channels.size, w.store.tables.liveOnServer(w.guild.id)]).toEqual([channels, []]);
});

test("a table keeps its ruleset when the standard one changes, and is audited by it", async () => {
  const w = await world();
  await dealStacked(w, [
    [w.anna, "20 15 Harcos"],
    [w.bela, "1 2 3"],
  ]);
  const cards = STANDARD_RULESET.cards.map((card) => (card.name === "Harcos" ? { ...card, points: 6 } : card));
  const changed = vi.spyOn(negyvenes, "standardRuleset", "get").mockReturnValue({ ...STANDARD_RULESET, cards });
  onTestFinished(() => changed.mockRestore());
  await w.restart();
  await w.run(w.anna, "forty");
  expect(w.table()).toMatchObject({ status: "finished", verdict: "clean" });
  expect(() => w.store.sqlite.exec("update rulesets set body = '{}'")).toThrow("never changes");
});

test("a card made of existing steps needs only its entry", () => {
  const steps = [
    { do: "discard", count: 2 },
    { do: "draw", count: 1, on: "self" },
  ];
  const entry = { name: "Íjász", points: 2, printRun: 9, effect: { aim: "another", steps } };
  const ruleset = checkRuleset({ ...STANDARD_RULESET, cards: [...STANDARD_RULESET.cards, entry] });
  const game = table({ anna: "Íjász 9 10", bela: "10 9 5 4 3 2 2 1 1" }, { ruleset });
  expect(computerMove(game.view("anna"))).toEqual({ type: "play", pick: { card: "Íjász" }, targets: [1] });
  expect(game.refuses("anna: kijátszik ijasz")).toBe("aim.another");
  game.play("anna: kijátszik ijasz -> bela");
  expect([game.asked, game.pile("bela"), game.hand("anna")]).toEqual([["bela answer"], "10 9", "9 10 1"]);
  expect(ruleText(translators.en, catalogueOf(ruleset), "Íjász")).toBe(
    "Another player discards 2 blind picks. You draw a card.",
  );
});

test("a scene holds no deck, hand or live seed", async () => {
  const w = await world();
  await dealStacked(w, [
    [w.anna, "Méreg 1"],
    [w.bela, "Élet 2"],
  ]);
  const scene = sceneOf(w.store, w.store.tables.get(w.table().id));
  const { catalogue: _, ...view } = scene.tableView();
  const { game: _game, ruleset: _ruleset, ...data } = scene;
  expect(JSON.stringify([data, view])).not.toMatch(new RegExp(`Méreg|Élet|${w.table().seed}`));
  expect(Object.values(scene)).not.toContain(w.store);
});

test("ranks chosen for a seat are not kept for another character", async () => {
  const w = await world();
  await w.run(w.anna, "character new", { name: "Első" });
  await w.run(w.anna, "game new", { kind: "friendly" });
  await w.run(w.anna, "character new", { name: "Második" });
  await w.run(w.anna, "deck ranks", { ranks: "Pap" });
  expect(w.store.tables.seats(w.table().id)[0].deck.ranks).toEqual(["Pap"]);
  expect(keptDeck(w, w.anna)).toMatchObject({ cards: BASE_DECK, ranks: [] });
});

test.each([
  ["a showdown places every hand", { anna: "10", bela: "20 15", cili: "10", dani: "9" }, "passz", [2, 1, 2, 4]],
  ["a tie shares first place", { anna: "10", bela: "10", cili: "9" }, "passz", [1, 1, 3]],
  ["a call places no hand that stayed secret", { anna: "20 20", bela: "1", cili: "20 15" }, "negyven", [1, 2, 2]],
  ["those who resigned come last", { anna: "20 20", bela: "1", cili: "2" }, "felad", [2, 2, 1]],
])("%s", (_, hands, move, places) => {
  const game = table(hands);
  while (!game.state.result) game.play(`${game.up()}: ${move}`);
  expect(game.outcome().places).toEqual(places);
});
