import type { Game } from "./game/game.ts";
import { katica } from "./katica/game.ts";
import { negyvenes } from "./negyvenes/game.ts";

const byId = { negyvenes, katica };

export type GameId = keyof typeof byId;

export const GAMES: Record<GameId, Game> = byId;
