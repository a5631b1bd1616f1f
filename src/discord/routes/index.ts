import { deckRoutes } from "./decks.ts";
import type { Route } from "./route.ts";
import { tableRoutes } from "./tables.ts";

export const ROUTES = new Map<string, Route>([tableRoutes, deckRoutes].flatMap((routes) => Object.entries(routes)));
