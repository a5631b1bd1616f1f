import { deckRoutes } from "./decks.ts";
import { registryRoutes } from "./registry.ts";
import type { Route } from "./route.ts";
import { tableRoutes } from "./tables.ts";

export const ROUTES = new Map<string, Route>(
  [tableRoutes, deckRoutes, registryRoutes].flatMap((routes) => Object.entries(routes)),
);
