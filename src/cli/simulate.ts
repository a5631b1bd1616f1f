import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES, type GameId, isGameId } from "../games/index.ts";
import { catalogueOf } from "../games/negyvenes/catalogue.ts";
import { houseRulesOf } from "../games/negyvenes/house-rules.ts";
import { readRuleset } from "../games/negyvenes/notation/house-lines.ts";
import { format } from "../games/negyvenes/notation/notation.ts";
import { DECK_SIZE, MAX_RANKS, type Ruleset, STANDARD_RULESET } from "../games/negyvenes/ruleset.ts";
import { canFormTeams } from "../games/negyvenes/teams.ts";
import { StartupError } from "../lib/startup-error.ts";
import { Refusal, translate } from "../lib/text/phrase.ts";
import { translators } from "../lib/text/translate.ts";
import { decodeUtf8 } from "../lib/text/typing.ts";
import { checkRecordSize } from "../record/check.ts";
import { describeFault } from "../record/fault.ts";
import { HOUSE_RULES_VERSION, Sheet } from "../record/sheet.ts";
import { specialsOf } from "../simulation/random-deck.ts";
import { BASELINES, type Plan, simulateGame } from "../simulation/simulation.ts";
import { type Result, statisticsOf, statisticsText } from "../simulation/statistics.ts";
import { bringing } from "../simulation/strength.ts";

export interface SimulateOptions {
  games: number;
  out?: string;
  seed?: string;
  players?: number;
  teams?: number;
  specials?: number;
  ranks?: number;
  opponent?: Plan["opponent"];
  rules?: string;
  json?: boolean;
}

const MAX_GAMES = 1_000_000;
const BAR_WIDTH = 30;

function checkRange(option: string, value: number, least: number, most: number): void {
  if (value < least || value > most) throw new StartupError(`--${option} must be ${least} to ${most}, not ${value}.`);
}

/** The file needs no `Változat` line. Of a whole record, only the house rules count. */
function rulesetIn(path: string): Ruleset {
  try {
    checkRecordSize(statSync(path).size);
    const text = decodeUtf8(readFileSync(path));
    const sheet = new Sheet(text, format.seatWord, format.setupWords, HOUSE_RULES_VERSION);
    const ruleset = readRuleset(sheet, STANDARD_RULESET);
    const faults = sheet.unreadable.toSorted((a, b) => a.line - b.line).map(describeFault);
    if (faults.length > 0) throw new Refusal("record.several", { causes: faults });
    if (ruleset === STANDARD_RULESET) throw new StartupError(`${path} has no Házirend, Újlap or Újrang line.`);
    return ruleset;
  } catch (error) {
    if (error instanceof Refusal) throw new StartupError(`${path}: ${translate(translators.en, error.phrase)}`);
    throw error instanceof Error && "syscall" in error
      ? new StartupError(`Cannot read ${path}: ${error.message}`)
      : error;
  }
}

export function planOf(name: string, options: SimulateOptions, ruleset?: Ruleset): Plan {
  const game = name.toLowerCase();
  if (!isGameId(game)) throw new StartupError(`There is no game "${name}". Choose ${Object.keys(GAMES).join(" or ")}.`);
  const { minSeats, maxSeats, ownDecks } = GAMES[game];
  const { teams = 0, specials = 0, ranks = 0, seed = randomBytes(4).toString("hex") } = options;
  const players = options.players ?? Math.max(minSeats, 2 * teams);

  if (!ownDecks && (teams + specials + ranks > 0 || ruleset))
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
    options.opponent ?? (hasBaseline && players === 2 && specials + ranks === 0 && !ruleset ? "baseline" : "computer");
  if (opponent === "baseline" && !hasBaseline) throw new StartupError(`${game} has no baseline player.`);
  const plan = { game, seed, players, teams, specials, ranks, opponent };
  if (!ruleset) return plan;
  const house = houseRulesOf(ruleset);
  const invented = [...house.cards, ...house.ranks].map((entry) => entry.name);
  return { ...plan, brings: bringing(ruleset, invented) };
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

/** A bar that redraws itself on a terminal. In a log it takes a line for each tenth instead. */
export function progressBar(total: number, out: Pick<NodeJS.WriteStream, "write" | "isTTY">): (done: number) => void {
  const steps = out.isTTY ? 200 : 10;
  let shown = 0;
  return (done) => {
    const step = Math.floor((steps * done) / total);
    if (step === shown) return;
    shown = step;
    const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
    const line = `[${bar}] ${String(Math.floor((100 * done) / total)).padStart(3)}% ${done}/${total}`;
    out.write(out.isTTY ? `\r${line}${done === total ? "\n" : ""}` : `${line}\n`);
  };
}

export function simulate(name: string, options: SimulateOptions): void {
  const { games, out, json } = options;
  const ruleset = options.rules === undefined ? undefined : rulesetIn(options.rules);
  const plan = planOf(name, options, ruleset);
  const save = out === undefined ? null : recordSaver(out, plan.game, games);
  const showProgress = progressBar(games, process.stderr);
  const results: Result[] = [];
  for (let number = 1; number <= games; number += 1) {
    const { record, ...result } = simulateGame(plan, number, ruleset);
    save?.(number, record());
    results.push(result);
    showProgress(number);
  }
  const statistics = statisticsOf(plan, results);
  console.log(json ? JSON.stringify(statistics) : statisticsText(statistics));
}
