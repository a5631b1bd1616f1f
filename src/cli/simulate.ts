import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES, type GameId, isGameId } from "../games/index.ts";
import { catalogueOf } from "../games/negyvenes/catalogue.ts";
import { DECK_SIZE, MAX_RANKS, STANDARD_RULESET } from "../games/negyvenes/ruleset.ts";
import { canFormTeams } from "../games/negyvenes/teams.ts";
import { progressBar } from "../simulation/progress.ts";
import { specialsOf } from "../simulation/random-deck.ts";
import { BASELINES, type Plan, simulateGame } from "../simulation/simulation.ts";
import { type Result, statisticsOf, statisticsText } from "../simulation/statistics.ts";
import { StartupError } from "../startup-error.ts";

export interface SimulateOptions {
  games: number;
  out?: string;
  seed?: string;
  players?: number;
  teams?: number;
  specials?: number;
  ranks?: number;
  opponent?: Plan["opponent"];
  json?: boolean;
}

const MAX_GAMES = 1_000_000;

function checkRange(option: string, value: number, least: number, most: number): void {
  if (value < least || value > most) throw new StartupError(`--${option} must be ${least} to ${most}, not ${value}.`);
}

export function planOf(name: string, options: SimulateOptions): Plan {
  const game = name.toLowerCase();
  if (!isGameId(game)) throw new StartupError(`There is no game "${name}". Choose ${Object.keys(GAMES).join(" or ")}.`);
  const { minSeats, maxSeats, ownDecks } = GAMES[game];
  const { teams = 0, specials = 0, ranks = 0, seed = randomBytes(4).toString("hex") } = options;
  const players = options.players ?? Math.max(minSeats, 2 * teams);

  if (!ownDecks && teams + specials + ranks > 0)
    throw new StartupError(`${game} has no teams, special cards or ranks.`);
  checkRange("games", options.games, 1, MAX_GAMES);
  if (teams > 0) checkRange("teams", teams, 2, maxSeats / 2);
  checkRange("players", players, minSeats, maxSeats);
  checkRange("specials", specials, 0, Math.min(DECK_SIZE, specialsOf(catalogueOf(STANDARD_RULESET)).length));
  checkRange("ranks", ranks, 0, MAX_RANKS);
  if (teams > 0 && !canFormTeams(players, teams))
    throw new StartupError(`${players} players do not make ${teams} equal teams of two or more.`);

  const hasBaseline = game in BASELINES;
  const opponent =
    options.opponent ?? (hasBaseline && players === 2 && specials + ranks === 0 ? "baseline" : "computer");
  if (opponent === "baseline" && !hasBaseline) throw new StartupError(`${game} has no baseline player.`);
  return { game, seed, players, teams, specials, ranks, opponent };
}

/** Gives the function that saves game `number`. No earlier record is overwritten. */
function recordSaver(folder: string, game: GameId, games: number): (number: number, record: string) => void {
  const pathOf = (number: number): string =>
    join(folder, `${game}-${String(number).padStart(String(games).length, "0")}.txt`);
  for (let number = 1; number <= games; number += 1) {
    if (existsSync(pathOf(number))) throw new StartupError(`${pathOf(number)} exists already. Choose another --out.`);
  }
  return (number, record) => {
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(pathOf(number), record, { flag: "wx" });
    } catch (error) {
      throw error instanceof Error ? new StartupError(`Cannot write into ${folder}: ${error.message}`) : error;
    }
  };
}

export function simulate(name: string, options: SimulateOptions): void {
  const { games, out, json } = options;
  const plan = planOf(name, options);
  const save = out === undefined ? null : recordSaver(out, plan.game, games);
  const showProgress = progressBar(games, process.stderr);
  const results: Result[] = [];
  for (let number = 1; number <= games; number += 1) {
    const { record, ...result } = simulateGame(plan, number);
    save?.(number, record());
    results.push(result);
    showProgress(number);
  }
  const statistics = statisticsOf(plan, results);
  console.log(json ? JSON.stringify(statistics) : statisticsText(statistics));
}
