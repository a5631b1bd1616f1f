import { PRESENTERS } from "../discord/table/presenter.ts";
import { katicaPresenter } from "./katica/discord/presenter.ts";
import { negyvenesPresenter } from "./negyvenes/discord/presenter.ts";

PRESENTERS.set("negyvenes", negyvenesPresenter).set("katica", katicaPresenter);
