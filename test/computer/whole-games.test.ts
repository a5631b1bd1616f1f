import { expect, test } from "vitest";
import { computerMove } from "../../src/games/negyvenes/computer/computer.ts";
import { objectionTo } from "../../src/games/negyvenes/objections.ts";
import { teammatesOf } from "../../src/games/negyvenes/teams.ts";
import { playOut } from "../../src/simulation/play-out.ts";
import { randomDeck } from "../../src/simulation/random-deck.ts";
import { CARDS, catalogue, RANKS, rules } from "../support/standard.ts";
import { table } from "../support/table.ts";

/** Every decision of some games with special decks. `playOut` throws at an illegal move. */
function decisions(games, players, teams = 0) {
  const made = [];
  const watched = (view, told) => {
    const memory = [...told];
    made.push({ view, memory, move: computerMove(view, memory) });
    return made.at(-1).move;
  };
  for (let game = 0; game < games; game += 1) {
    const decks = Array.from({ length: players }, (_, seat) => randomDeck(catalogue, `${game} ${seat}`, 12, 3));
    const setup = rules.setupFor({ kind: "friendly", teams, first: "roll", decks });
    playOut(rules, setup, Array(players).fill(watched), `seed ${game}`);
  }
  return made;
}

test("it finds a use for every card, every rank's effect and every kind of move", () => {
  const moves = decisions(170, 3).map(({ move }) => move);
  const used = moves.flatMap((move) =>
    move.type === "answer" ? move.cards[0].card : (move.pick?.card ?? move.rank ?? []),
  );
  const usable = catalogue.names.filter((name) => catalogue.entry(name).effect || catalogue.entry(name).answer);
  expect(new Set(used)).toEqual(new Set(usable));
  expect([...new Set(moves.map(({ type }) => type))]).toEqual(
    expect.arrayContaining(
      "draw swap play takeBack use forty spy answer leave keep discard take vandor koldus".split(" "),
    ),
  );
});

test("the order of its deck makes no difference", () => {
  for (const { view, memory, move } of decisions(10, 2)) {
    const own = { ...view.own, deck: view.own.deck.toReversed(), submitted: view.own.submitted.toReversed() };
    expect(computerMove({ ...view, own }, memory)).toEqual(move);
  }
});

test("in teams it never aims at a teammate or the whole table, and never calls falsely", () => {
  const made = [...decisions(4, 4, 2), ...decisions(1, 6, 3), ...decisions(1, 8, 2)];
  expect(made.filter(({ move }) => move.type === "forty").length).toBeGreaterThan(20);
  for (const { view, move } of made) {
    const mates = teammatesOf(view.teams, view.own.seat);
    const struck = { play: move.targets, use: move.targets, take: move.seats, vandor: move.seats?.slice(0, 1) }[
      move.type
    ];
    expect(struck?.filter((seat) => mates.includes(seat)) ?? []).toEqual([]);
    expect(["Pestis", "Tolvaj", "Orgyilkos", "Mulatság"]).not.toContain(move.pick?.card ?? move.rank);
    if (move.type === "forty")
      expect([view.own.total, ...move.with.map(() => view.own.spied.total)]).toEqual([40, ...move.with.map(() => 40)]);
  }
});

test("a hand of 140 cards at a table of eight gets a legal move, whatever its ranks", () => {
  const hands = Object.fromEntries([..."abcdefgh"].map((name) => [name, "5 6"]));
  for (const rank of RANKS) {
    const ranks = { a: [...new Set([rank, "Kereskedő", "Uzsorás"])].join(" ") };
    const view = table({ ...hands, a: Array(5).fill(CARDS.join(" ")).join(" ") }, { ranks }).view("a");
    const move = computerMove(view);
    expect([objectionTo(view, move), move.type === "pass"]).toEqual([null, false]);
  }
});
