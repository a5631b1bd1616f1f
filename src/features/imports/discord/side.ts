import type { DiscordSide } from "../../../discord/side.ts";
import { claimRoutes } from "./claiming.ts";
import { importRoutes } from "./import.ts";
import { namesakeRoutes } from "./namesakes.ts";
import { rulingRoutes } from "./ruling.ts";

export const side: DiscordSide = { routes: [...importRoutes, ...claimRoutes, ...namesakeRoutes, ...rulingRoutes] };
