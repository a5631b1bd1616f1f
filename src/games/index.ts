import type { RecordedGame } from "../record/notation.ts";
import { katica } from "./katica/game.ts";
import { negyvenes } from "./negyvenes/game.ts";

export const GAMES: Record<"negyvenes" | "katica", RecordedGame> = { negyvenes, katica };

export type GameId = keyof typeof GAMES;

export const isGameId = (name: string): name is GameId => Object.hasOwn(GAMES, name);
