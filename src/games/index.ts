import type { Game } from "../engine/game.ts";
import { katica } from "./katica/game.ts";
import { negyvenes } from "./negyvenes/game.ts";

const byId = { negyvenes, katica };

export type GameId = keyof typeof byId;

export const GAMES: Record<GameId, Game> = byId;
