import seedrandom from "seedrandom";
import { BOX } from "../../src/games/katica/box.ts";
import { legalMoves } from "../../src/games/katica/legal-moves.ts";
import { notation } from "../../src/games/katica/notation/notation.ts";
import { inBoxOrder, without } from "../../src/games/katica/pieces.ts";
import { rules } from "../../src/games/katica/rules.ts";
import { fold } from "../../src/lib/text/typing.ts";

export const NAMES = ["Anna", "Béla", "Cili", "Dani"];
export const seatOf = (name) => NAMES.findIndex((known) => fold(known) === fold(name));

const sizes = (digits = "") => [...digits].map(Number);
const less = (pieces, taken) => taken.reduce((left, piece) => without(left, piece), pieces);
const FILLERS = ["egy fűcsomó", "két fűcsomó"];

/**
 * A game under way, with Anna up. A seat is `{ hand, bugs: "13", tufts: "22" }`, a digit a piece; hands are filled up
 * with tuft cards, and everything comes out of the box. `draws` names the cards that the die will pick.
 */
export function position(seats, { draws = [], row = "", ...changes } = {}) {
  const box = rules.start({ players: seats.length, first: 0, box: BOX });
  const players = seats.map(({ hand = [], bugs, tufts }) => ({
    hand: [...hand, ...FILLERS, ...FILLERS].slice(0, 4),
    bugs: sizes(bugs),
    tufts: sizes(tufts),
    resigned: false,
  }));
  const held = (what) => players.flatMap((player) => player[what]);
  const game = {
    events: [],
    state: {
      ...box,
      dealt: true,
      players,
      deck: less(box.deck, held("hand")),
      row: [...sizes(row), ...less(box.row, [...held("bugs"), ...sizes(row)])],
      supply: less(box.supply, held("tufts")),
      ...changes,
    },
    /** The objection's code, or null. */
    objection(line) {
      const { seat, move } = read(line);
      return rules.objection(game.state, seat, move)?.code ?? null;
    },
    play(...lines) {
      for (const line of lines) {
        if (game.objection(line)) throw new Error(`${line}: ${game.objection(line)}`);
        const { seat, move } = read(line);
        let { deck } = game.state;
        const die = () => {
          if (deck.length === 0) deck = inBoxOrder([...game.state.played, move.card]);
          const card = draws.shift() ?? deck[0];
          const result = deck.indexOf(card) + 1;
          deck = without(deck, card);
          return result;
        };
        const step = rules.play(game.state, seat, move, die);
        game.state = step.state;
        game.events = step.events.map(({ event }) => event);
      }
      return game;
    },
    bugs: () => game.state.players.map(({ bugs }) => bugs.join("")),
    tufts: () => game.state.players.map(({ tufts }) => tufts.join("")),
    waiting: () => rules.waitingFor(game.state),
    view: (seat = game.waiting().seat) =>
      seat === "table" ? rules.tableView(game.state) : rules.seatView(game.state, seat),
    /** The legal moves, as written, that hold `text`. */
    offered: (text = "") =>
      legalMoves(game.view())
        .map((move) => notation.writeMove(move, 0, NAMES))
        .filter((line) => line.includes(text))
        .map((line) => line.replace(text, "").trim()),
  };
  return game;
}

function read(line) {
  const [name, text] = line.split(": ");
  return { seat: seatOf(name), move: notation.readMove(text, seatOf(name), seatOf) };
}

export const randomMove = (view, random) => {
  const moves = legalMoves(view);
  return moves[Math.floor(random() * moves.length)];
};

/** Plays a whole game. `choose(state, seat, random)` gives `{ seat, move }`; `watch` sees every step. */
export function playOut(setup, seed, choose, { watch = () => {}, roll } = {}) {
  const random = seedrandom(`katica ${seed}.`);
  const moves = [];
  let state = rules.start({ first: "roll", box: BOX, ...setup });
  while (!rules.outcome(state)) {
    const { seat, move } = rules.automatic(state) ?? choose(state, rules.waitingFor(state).seat, random);
    const objection = rules.objection(state, seat, move);
    if (objection) throw new Error(JSON.stringify({ move, objection }));
    const rolls = [];
    const step = rules.play(state, seat, move, (owner, sides, reason) => {
      const result = roll?.(sides) ?? 1 + Math.floor(random() * sides);
      rolls.push({ seat: owner, sides, result, reason });
      return result;
    });
    moves.push({ seat, move, rolls });
    watch(step, state);
    state = step.state;
  }
  return { state, moves };
}

/** Random legal moves, and now and then somebody's resignation, most often while a choice is open. */
export function anyhow(state, seat, random) {
  const leaver = Math.floor(random() * state.players.length);
  const resigns = random() < (state.scared.length > 0 ? 0.1 : 0.003) && !state.players[leaver].resigned;
  return resigns
    ? { seat: leaver, move: rules.resignation(state) }
    : { seat, move: randomMove(rules.seatView(state, seat), random) };
}
