import { NO_WINNER } from "../../../tables/by-hand/ending.ts";
import { byHandControls } from "../../../tables/controls.ts";
import { seatOf } from "../../../tables/person.ts";
import { routes } from "../../interactions/routes.ts";
import { tableById } from "../find.ts";
import { endByHand, winnerQuestion } from "./actions.ts";
import { confirmRoutes } from "./confirm.ts";
import { rollHandlers } from "./rolling.ts";

const own = routes(byHandControls, {
  ...rollHandlers,
  end(request, id, winner) {
    const table = tableById(request, id);
    if (winner === undefined) return request.reply(winnerQuestion(request, table));
    seatOf(request.store, table, request.userId);
    return endByHand(request, table, request.store.tables.seats(table.id)[winner]?.seat ?? NO_WINNER);
  },
});

export const byHandRoutes = [...own, ...confirmRoutes];
