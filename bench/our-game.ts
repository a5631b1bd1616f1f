import { newSeed } from "../src/engine/dice.ts";
import { sealedDie } from "../src/engine/driver.ts";
import { rulesFor } from "../src/games/negyvenes/rules.ts";
import { STANDARD_RULESET } from "../src/games/negyvenes/ruleset.ts";
import { BASE_DECK, simpleMove } from "./policy.ts";

const rules = rulesFor(STANDARD_RULESET);

/** Gives the number of actions played. */
export function ourGame(): number {
  const die = sealedDie(newSeed());
  const player = { deck: BASE_DECK, ranks: [] };
  let { state } = rules.play(
    rules.start({ players: [player, player], teams: [], first: 0, asksForAnswers: false }),
    0,
    { type: "deal" },
    die,
  );
  let actions = 0;
  for (; !rules.outcome(state); actions += 1) {
    const move = simpleMove(state.players[state.turn]);
    if (rules.objection(state, state.turn, move)) throw new Error("the engine refused a move");
    state = rules.play(state, state.turn, move, die).state;
  }
  return actions;
}
