import { COMMANDS } from "../commands/index.ts";
import { type Bot, type BotOptions, startBot } from "./discord/bot.ts";
import type { Feature } from "./features/feature.ts";
import { FEATURES } from "./features.ts";
import "./games/presenters.ts";

// With `open-store.ts`, the one place that puts every game, feature and command together.

export async function startApp(options: Omit<BotOptions, "commands" | "sides">): Promise<Bot> {
  const loaded = await Promise.all(FEATURES.flatMap((feature: Feature) => feature.discord?.() ?? []));
  return startBot({ ...options, commands: COMMANDS, sides: loaded.map(({ side }) => side) });
}
