import type { GameId } from "../games/index.ts";
import { katicaPresenter } from "./katica/presenter.ts";
import { negyvenesPresenter } from "./negyvenes/presenter.ts";
import type { Presenter } from "./table/presenter.ts";

export const PRESENTERS: Record<GameId, Presenter> = { negyvenes: negyvenesPresenter, katica: katicaPresenter };
