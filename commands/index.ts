import type { Commands } from "../src/discord/interactions/command.ts";
import { academy } from "./academy.ts";
import { answers } from "./answers.ts";
import { audit } from "./audit.ts";
import { away } from "./away.ts";
import { card } from "./card.ts";
import { championship } from "./championship.ts";
import { character } from "./character.ts";
import { choose } from "./choose.ts";
import { collection } from "./collection.ts";
import { deck } from "./deck.ts";
import { draw } from "./draw.ts";
import { forty } from "./forty.ts";
import { game } from "./game.ts";
import { games } from "./games.ts";
import { genuine } from "./genuine.ts";
import { hand } from "./hand.ts";
import { help } from "./help.ts";
import { hint } from "./hint.ts";
import { home } from "./home.ts";
import { katica } from "./katica.ts";
import { leaderboard } from "./leaderboard.ts";
import { pass } from "./pass.ts";
import { plan } from "./plan.ts";
import { play } from "./play.ts";
import { privacy } from "./privacy.ts";
import { referee } from "./referee.ts";
import { review } from "./review.ts";
import { roll } from "./roll.ts";
import { rolls } from "./rolls.ts";
import { say } from "./say.ts";
import { settings } from "./settings.ts";
import { shop } from "./shop.ts";
import { swap } from "./swap.ts";
import { trade } from "./trade.ts";
import { use } from "./use.ts";

export const COMMANDS: Commands = [
  home,
  game,
  games,
  championship,
  deck,
  draw,
  swap,
  play,
  use,
  forty,
  pass,
  choose,
  hand,
  plan,
  hint,
  review,
  say,
  answers,
  away,
  settings,
  privacy,
  roll,
  rolls,
  audit,
  card,
  help,
  katica,
  character,
  shop,
  collection,
  trade,
  genuine,
  leaderboard,
  academy,
  referee,
];
