import type { Presenter } from "../discord/table/presenter.ts";
import type { GameId } from "./index.ts";
import { isGameId } from "./index.ts";
import { katicaPresenter } from "./katica/discord/presenter.ts";
import { negyvenesPresenter } from "./negyvenes/discord/presenter.ts";

const PRESENTERS: Record<GameId, Presenter> = { negyvenes: negyvenesPresenter, katica: katicaPresenter };

export function presenterOf({ game }: { game: string }): Presenter {
  if (!isGameId(game)) throw new RangeError(`no game ${game}`);
  return PRESENTERS[game];
}
