import type { Command, Group } from "../src/discord/command.ts";
import { character } from "./character.ts";
import { collection } from "./collection.ts";
import { genuine } from "./genuine.ts";
import { leaderboard } from "./leaderboard.ts";
import { shop } from "./shop.ts";
import { trade } from "./trade.ts";

export const ownershipCommands: readonly (Command | Group)[] = [
  character,
  shop,
  collection,
  trade,
  genuine,
  leaderboard,
];
