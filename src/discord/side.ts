import type { App } from "./context.ts";
import type { DiscordHooks } from "./hooks.ts";
import type { RequestHooks } from "./interactions/request.ts";
import type { Route } from "./interactions/routes.ts";

/** All that the bot knows of a feature's Discord side. */
export interface DiscordSide {
  routes: Route[];
  requestHooks?: RequestHooks;
  hooks?(app: App): DiscordHooks;
}
