import { expect, test } from "vitest";
import { sealedRoll } from "../../src/engine/dice.ts";
import { GAMES } from "../../src/games/index.ts";
import { GOLDEN } from "../support/golden.ts";

const UNWRITTEN = ["deal", "decline", "resignLater"];

test.each(GOLDEN)("$file rolls the same dice and tells the same events", ({ game, seed, setup, winners, moves }) => {
  const { rulesFor, format, standardRuleset } = GAMES[game];
  const [rules, notation] = [rulesFor(standardRuleset), format.notationFor(standardRuleset)];
  let state = rules.start(setup);
  let rollCount = 0;
  for (const logged of moves) {
    const { seat, move: text } = logged;
    const move = UNWRITTEN.includes(text) ? { type: text } : notation.readMove(text, seat, Number);
    expect(rules.objection(state, seat, move)).toBeNull();
    const rolls = [];
    const step = rules.play(state, seat, move, (owner, sides, reason) => {
      rollCount += 1;
      const result = sealedRoll(seed, rollCount, sides);
      rolls.push(`${owner}: d${sides}=${result} ${reason}`);
      return result;
    });
    const written = notation.writeMove(move, seat, [..."01234567"]) ?? move.type;
    expect({ seat, move: written, rolls, events: step.events }).toEqual(logged);
    state = step.state;
  }
  expect(rules.outcome(state).winners).toEqual(winners);
});

const played = GOLDEN.filter(({ game }) => game === "negyvenes").flatMap(({ setup, moves }) =>
  moves.map((made, index) => ({
    ...made,
    setup,
    ranks: setup.players[made.seat].ranks,
    earlier: moves.slice(0, index),
  })),
);
const shownHands = played.flatMap(({ setup, events }) =>
  events.flatMap(({ event }) => event.hands ?? []).map((hand) => ({ ...hand, players: setup.players })),
);

test("the golden games play every action card and answer", () => {
  const cards = "Vadász Dáma Király Halál Mulatság Börtön Tolvaj Kaszás Bolond Harcos Zsoldos Besúgó Orgyilkos Méreg";
  const named = (verb) => new Set(played.flatMap(({ move }) => (move.startsWith(verb) ? move.split(" ")[1] : [])));
  expect(named("kijátszik")).toEqual(new Set(cards.split(" ")));
  expect(named("válasz")).toEqual(new Set(["Tükör", "Élet", "Harcos", "Zsoldos"]));
});

const lastPlay = ({ earlier }) => earlier.findLast(({ move }) => move.startsWith("kijátszik")).move;

test.each([
  ["Kereskedő", ({ move }) => /^csere .+,.+,/.test(move)],
  ["Vadászmester", ({ move }) => move === "otthagy"],
  ["Uzsorás", ({ move }) => move.endsWith("+1")],
  ["Vándor", ({ move }) => move.startsWith("vándor")],
  ["Császárnő", (made) => made.move.startsWith("elvesz") && lastPlay(made).includes("Dáma")],
  ["Császár", (made) => made.move.startsWith("elvesz") && lastPlay(made).includes("Király")],
  ["Bárd", ({ move, ranks }) => move === "negyven" && ranks.includes("Bárd")],
  ["Koldus", ({ move }) => move.startsWith("koldus")],
  ["Gyógyító", ({ move, ranks }) => move === "visszahúz" && !ranks.includes("Varázsló")],
  ["Koponya", ({ move }) => move.startsWith("koponya")],
  ["Varázsló", ({ move }) => move.startsWith("visszahúz ->")],
  ["Kincstárnok", ({ move }) => move === "húz 2"],
  ["Kémszem", ({ move }) => move.startsWith("kémszem")],
  ["Pestis", ({ move }) => move === "pestis"],
])("the golden games use %s", (_, isUse) => {
  expect(played.some(isUse)).toBe(true);
});

test("the golden games lay down hands that Felcser and Pap count", () => {
  const hasPair = ({ cards }) => cards.includes("Király") && cards.includes("Dáma");
  expect(shownHands.some(({ seat, players, cards }) => players[seat].ranks.includes("Felcser") && cards[0])).toBe(true);
  expect(shownHands.some((hand) => hasPair(hand) && hand.players.some(({ ranks }) => ranks.includes("Pap")))).toBe(
    true,
  );
});
