import type { App } from "./context.ts";
import type { DiscordHooks } from "./hooks.ts";
import type { Route } from "./interactions/routes.ts";

/** All that the bot knows of a feature's Discord side. */
export interface DiscordSide {
  routes: Route[];
  hooks?(app: App): DiscordHooks;
}
