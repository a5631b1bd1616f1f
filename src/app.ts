import { COMMANDS } from "../commands/index.ts";
import type { Bot, BotOptions } from "./discord/bot.ts";
import { startBot } from "./discord/bot.ts";

// With `open-store.ts`, the one place that knows every game, every feature and every command.

export const startApp = (options: Omit<BotOptions, "commands">): Promise<Bot> =>
  startBot({ ...options, commands: COMMANDS });
