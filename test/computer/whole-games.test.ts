import { expect, test } from "vitest";
import { EFFECTS } from "../../src/games/negyvenes/cards/effects.ts";
import { CARDS, RANKS } from "../../src/games/negyvenes/catalogue.ts";
import { computerMove } from "../../src/games/negyvenes/computer/computer.ts";
import { negyvenes } from "../../src/games/negyvenes/game.ts";
import { objectionTo } from "../../src/games/negyvenes/objections.ts";
import { teammatesOf } from "../../src/games/negyvenes/teams.ts";
import { playOut } from "../../src/simulation/play-out.ts";
import { randomDeck } from "../../src/simulation/random-deck.ts";
import { simulateGame } from "../../src/simulation/simulation.ts";
import { table } from "../support/table.ts";

/** Every decision of some games with special decks. `playOut` throws at an illegal move. */
function decisions(games, players, teams = 0) {
  const made = [];
  const watched = (view) => {
    made.push({ view, move: computerMove(view) });
    return made.at(-1).move;
  };
  for (let game = 0; game < games; game += 1) {
    const decks = Array.from({ length: players }, (_, seat) => randomDeck(`${game} ${seat}`, 12, 3));
    const setup = negyvenes.setupFor({ kind: "friendly", teams, first: "roll", decks });
    playOut(negyvenes, setup, Array(players).fill(watched), `seed ${game}`);
  }
  return made;
}

test("it beats the baseline in at least 78% of the decided games among 4,000", () => {
  const plan = { game: "negyvenes", seed: "test", players: 2, teams: 0, specials: 0, ranks: 0, opponent: "baseline" };
  const winners = Array.from({ length: 4000 }, (_, index) => simulateGame(plan, index + 1).winners).flat();
  expect(winners.filter((seat) => seat === 0).length / winners.length).toBeGreaterThanOrEqual(0.78);
}, 600_000);

test("it finds a use for every card and every kind of move", () => {
  const moves = decisions(120, 3).map(({ move }) => move);
  const played = new Set(moves.flatMap(({ pick }) => pick?.card ?? []));
  // Mulatság beats swapping it away only in rare positions; one has a test of its own.
  expect(new Set([...played, "Mulatság"])).toEqual(new Set([...Object.keys(EFFECTS), "Tükör", "Élet"]));
  expect([...new Set(moves.map(({ type }) => type))]).toEqual(
    expect.arrayContaining(
      "draw swap play takeBack koponya pestis forty spy answer leave keep discard take vandor koldus".split(" "),
    ),
  );
});

test("the order of its deck makes no difference", () => {
  for (const { view, move } of decisions(10, 2)) {
    const own = { ...view.own, deck: view.own.deck.toReversed(), submitted: view.own.submitted.toReversed() };
    expect(computerMove({ ...view, own })).toEqual(move);
  }
});

test("in teams it never aims at a teammate or the whole table, and never calls falsely", () => {
  const made = [...decisions(4, 4, 2), ...decisions(1, 6, 3), ...decisions(1, 8, 2)];
  expect(made.filter(({ move }) => move.type === "forty").length).toBeGreaterThan(20);
  for (const { view, move } of made) {
    const mates = teammatesOf(view.teams, view.own.seat);
    const struck = { play: move.targets, koponya: [move.target], take: [move.from], vandor: [move.thief] }[move.type];
    expect(struck?.filter((seat) => mates.includes(seat)) ?? []).toEqual([]);
    expect(["pestis", "Tolvaj", "Orgyilkos", "Mulatság"]).not.toContain(
      move.type === "play" ? move.pick.card : move.type,
    );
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
