import type { Suggestion } from "../../../discord/interactions/options.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { openPanel } from "../../../discord/table/actions.ts";
import { type Sitting, seatTag, sittingHere } from "../../../discord/table/find.ts";
import { makeMove } from "../../../discord/table/respond.ts";
import { negyvenes } from "../game.ts";
import { legalPlays, legalRankUses } from "../legal-moves.ts";
import type { Move } from "../moves.ts";
import type { SeatView } from "../view.ts";
import { type Use, usesOf } from "./panels.ts";

export type NegyvenesSitting = Sitting & { view: SeatView };

/** The asker's place at this channel's game of Negyvenes. */
export function negyvenesHere(request: Request): NegyvenesSitting {
  return sittingHere(request, negyvenes);
}

export async function moveHere(request: Request, move: Move): Promise<void> {
  await makeMove(request, negyvenesHere(request).seat, move);
}

export const legalUses = (view: SeatView): Use[] => usesOf(view, [...legalPlays(view), ...legalRankUses(view)]);

/** For a command that names no target: makes the only legal use, or asks. False if there is none. */
export async function useUnaimed(request: Request, sitting: NegyvenesSitting, name: Use["name"]): Promise<boolean> {
  const [only, another] = legalUses(sitting.view).filter((use) => use.name === name);
  if (only)
    await (another ? openPanel(request, sitting, `aim ${name}`, []) : makeMove(request, sitting.seat, only.move));
  return only !== undefined;
}

export function suggestPlayers(request: Request): Suggestion[] {
  const { view, scene } = negyvenesHere(request);
  return scene.seated
    .filter(({ seat }) => !view.players[seat]?.resigned)
    .map(({ seat, name }) => ({ name, value: seatTag(seat) }));
}
