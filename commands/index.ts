import type { Command, Group } from "../src/discord/command.ts";
import { answers } from "./answers.ts";
import { audit } from "./audit.ts";
import { card } from "./card.ts";
import { choose } from "./choose.ts";
import { deck } from "./deck.ts";
import { draw } from "./draw.ts";
import { forty } from "./forty.ts";
import { game } from "./game.ts";
import { hand } from "./hand.ts";
import { help } from "./help.ts";
import { katica } from "./katica.ts";
import { ownershipCommands } from "./ownership.ts";
import { pass } from "./pass.ts";
import { play } from "./play.ts";
import { referee } from "./referee.ts";
import { roll } from "./roll.ts";
import { rolls } from "./rolls.ts";
import { say } from "./say.ts";
import { swap } from "./swap.ts";
import { use } from "./use.ts";

export const COMMANDS: readonly (Command | Group)[] = [
  game,
  deck,
  draw,
  swap,
  play,
  use,
  forty,
  pass,
  choose,
  hand,
  say,
  answers,
  roll,
  rolls,
  audit,
  card,
  help,
  katica,
  ...ownershipCommands,
  referee,
];
