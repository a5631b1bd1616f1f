import { at } from "../../game/rules.ts";
import { FORTY } from "../catalogue.ts";
import { legalMoves } from "../legal-moves.ts";
import type { Move } from "../moves.ts";
import { asSeatView, type View } from "../view.ts";

export function computerMove(given: View): Move {
  const view = asSeatView(given);
  const moves = legalMoves(view);
  const { total } = view.own;
  const wanted = total === FORTY ? "forty" : total < FORTY ? "draw" : "swap";
  return moves.find(({ type }) => type === wanted) ?? at(moves, moves.length - 1);
}
