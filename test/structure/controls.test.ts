import { expect, test } from "vitest";
import { routes, routesByName } from "../../src/discord/interactions/routes.ts";
import { splitControlId } from "../../src/lib/control.ts";
import { interact } from "../../src/sandbox/world/interaction.ts";
import { byHandControls, tableControls } from "../../src/tables/controls.ts";
import { textOf, world } from "../support/world.ts";

const { join, leave, games } = tableControls;
const nothing = async () => {};

test("a declaration reads the id that it builds, and no other", () => {
  const read = (control, id) => control.read(splitControlId(id).args);
  expect(games.id(2, "77")).toBe("games:2:77");
  expect(read(games, games.id(2, "77"))).toEqual([2, "77"]);
  expect(read(games, "games:2:")).toEqual([2, undefined]);
  expect(read(byHandControls.end, byHandControls.end.id(4, -1))).toEqual([4, -1]);
  for (const id of ["join", "join:", "join:1.5", "join:x"]) expect(read(join, id)).toBeUndefined();
  expect(read(byHandControls.rollDeck, "rollDeck:1:2:steal")).toBeUndefined();
});

test("two controls of one name, or one with no handler, are refused", () => {
  const bound = routes({ join }, { join: nothing });
  expect([...routesByName(bound, [join]).keys()]).toEqual(["join"]);
  expect(() => routesByName([...bound, ...bound], [join])).toThrow("Two controls are named join");
  expect(() => routesByName(bound, [join, leave])).toThrow("leave has no handler");
  expect(() => routesByName(bound, [join, { ...join }])).toThrow("join has no handler");
});

test.each(["gone:1", "move:1:x:húz"])("%s changes nothing, and shows a player their hand alone", async (custom_id) => {
  const w = await world();
  await w.deal();
  const { moveCount } = w.table();
  const press = async (person) => {
    const data = { custom_id, component_type: 2 };
    const source = w.board();
    const { message } = await w.settled(
      interact(w.discord.world, { type: 3, person, channel: w.channel, data, source }),
    );
    return message;
  };
  const hand = (await w.run(w.anna, "hand")).text;
  const shown = await press(w.anna);
  expect(textOf(shown)).toContain("it changed nothing");
  expect(textOf(shown)).toContain(hand);
  expect(w.cili.sees(w.channel)).not.toContain(shown);
  expect(textOf(await press(w.cili))).not.toContain(hand);
  expect(w.table().moveCount).toBe(moveCount);
});
