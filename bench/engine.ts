import { createRequire } from "node:module";
import { load } from "../src/lib/load.js";
import { rounded, sideBySide, timed } from "./measure.ts";
import { BASE_DECK, simpleMove } from "./policy.ts";

// boardgame.io reads this as it loads, and its entry points are CommonJS folders.
process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");
const { INVALID_MOVE } = require("boardgame.io/core");

// Ours is loaded as the program loads it. tsx would name every closure anew at each call.
const { ourGame } = load("bench/our-game.ts");

const GAMES_A_ROUND = 100;

const drawInto = (player, random) => player.hand.push(...player.deck.splice(random.Die(player.deck.length) - 1, 1));

const theirRules = {
  disableUndo: true,
  setup({ random }) {
    const players = [0, 1].map(() => ({ deck: [...BASE_DECK], hand: [], pile: [], passed: false }));
    for (const player of [...players, ...players]) drawInto(player, random);
    return { players };
  },
  moves: {
    draw({ G, playerID, random }) {
      if (G.players[playerID].deck.length === 0) return INVALID_MOVE;
      drawInto(G.players[playerID], random);
    },
    swap({ G, playerID, random }, { cards: [{ card }] }) {
      const player = G.players[playerID];
      if (player.deck.length === 0 || !player.hand.includes(card)) return INVALID_MOVE;
      player.pile.push(...player.hand.splice(player.hand.indexOf(card), 1));
      drawInto(player, random);
    },
    pass({ G, playerID }) {
      G.players[playerID].passed = true;
    },
  },
  turn: {
    minMoves: 1,
    maxMoves: 1,
    order: {
      first: () => 0,
      next: ({ G, ctx }) => (G.players[1 - ctx.playOrderPos].passed ? ctx.playOrderPos : 1 - ctx.playOrderPos),
    },
  },
  endIf: ({ G }) => G.players.every(({ passed }) => passed),
};

const reducer = CreateGameReducer({ game: theirRules });

function theirGame(): number {
  let state = InitializeGame({ game: theirRules, numPlayers: 2 });
  let actions = 0;
  for (; !state.ctx.gameover; actions += 1) {
    const playerID = state.ctx.currentPlayer;
    const move = simpleMove(state.G.players[playerID]);
    state = reducer(state, { type: "MAKE_MOVE", payload: { type: move.type, args: [move], playerID } });
    if (state.transients?.error) throw new Error("boardgame.io refused a move");
  }
  return actions;
}

function actionsASecond(playGame: () => number): number {
  let actions = 0;
  const ms = timed(() => {
    for (let game = 0; game < GAMES_A_ROUND; game += 1) actions += playGame();
  });
  return (actions / ms) * 1000;
}

export function benchEngine() {
  const [ours, theirs] = sideBySide(
    21,
    () => actionsASecond(ourGame),
    () => actionsASecond(theirGame),
  );
  return {
    engineVsBoardgameIo: rounded(ours / theirs),
    engineActionsPerSecond: rounded(ours),
    boardgameIoActionsPerSecond: rounded(theirs),
  };
}
