import type { GameId } from "../games/index.ts";
import { isGameId } from "../games/index.ts";
import { katicaPresenter } from "./katica/presenter.ts";
import { negyvenesPresenter } from "./negyvenes/presenter.ts";
import type { Presenter } from "./table/presenter.ts";

const PRESENTERS: Record<GameId, Presenter> = { negyvenes: negyvenesPresenter, katica: katicaPresenter };

export function presenterOf({ game }: { game: string }): Presenter {
  if (!isGameId(game)) throw new RangeError(`no game ${game}`);
  return PRESENTERS[game];
}
