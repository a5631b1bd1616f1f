import type { Seat } from "../../engine/rules.ts";
import type { Box } from "./box.ts";
import type { Patch } from "./layout.ts";
import { BUG_NAMES, CARDS, type Card, SIZES, type Size, TUFT_NAMES } from "./pieces.ts";

export interface Setup {
  players: number;
  first: Seat | "roll";
  box: Box;
}

export interface Player extends Patch {
  /** Oldest first. */
  hand: Card[];
  resigned: boolean;
}

export interface Result {
  winners: Seat[];
  ending: "hidden" | "lastLeft" | "tooLong";
}

export interface State {
  setup: Setup;
  dealt: boolean;
  players: Player[];
  /** Always in box order: it is the die that picks a card, so there is no order to keep secret. */
  deck: Card[];
  played: Card[];
  row: Size[];
  supply: Size[];
  turn: Seat;
  turnsPlayed: number;
  /** The seats that a nagyító has yet to look at. Between moves, the first of them is being asked. */
  scared: Seat[];
  result: Result | null;
}

const copiesOf = <Piece>(pieces: readonly Piece[], count: (piece: Piece) => number): Piece[] =>
  pieces.flatMap((piece) => Array<Piece>(count(piece)).fill(piece));

export function start(setup: Setup): State {
  const { cards, bugs, tufts } = setup.box;
  return {
    setup,
    dealt: false,
    players: Array.from({ length: setup.players }, () => ({ hand: [], bugs: [], tufts: [], resigned: false })),
    deck: copiesOf(CARDS, (card) => cards[card]),
    played: [],
    row: copiesOf(SIZES, (size) => bugs[BUG_NAMES[size]]),
    supply: copiesOf(SIZES, (size) => tufts[TUFT_NAMES[size]]),
    turn: 0,
    turnsPlayed: 0,
    scared: [],
    result: null,
  };
}
