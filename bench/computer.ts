import { planOf } from "../src/cli/simulate.ts";
import { simulateGame } from "../src/simulation/simulation.ts";
import { rounded } from "./measure.ts";

const GAMES = 4000;

/** The games of `negyvenes simulate negyvenes --games 4000 --seed lanawin`. */
export function benchComputer() {
  const plan = planOf("negyvenes", { games: GAMES, seed: "lanawin" });
  const winners = Array.from({ length: GAMES }, (_, index) => simulateGame(plan, index + 1).winners).flat();
  return { computerVsBaseline: rounded(winners.filter((seat) => seat === 0).length / winners.length) };
}
