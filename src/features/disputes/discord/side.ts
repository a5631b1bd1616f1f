import { routes } from "../../../discord/interactions/routes.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { tableById } from "../../../discord/table/find.ts";
import { orRefusal, Refusal } from "../../../lib/text/phrase.ts";
import { commandId } from "../../../tables/command-controls.ts";
import { disputeControls } from "../controls.ts";
import { comeBack, undecided, withdrawDispute } from "../outcomes.ts";
import { checkMayDispute } from "../raising.ts";
import { answerPlayer, disputeTable, showDisputeForm } from "./raising.ts";
import { rule, showCase, showRulingForm } from "./ruling.ts";

export const side: DiscordSide = {
  requestHooks: {
    tableButtons({ store, userId, t }, table) {
      const mayDispute = !(orRefusal(() => checkMayDispute(store, table, userId)) instanceof Refusal);
      const id = commandId("form", "game dispute", { given: { game: table.number } });
      return mayDispute ? [{ id, label: t("dispute.button.dispute") }] : [];
    },
  },
  routes: routes(disputeControls, {
    dispute: (request, id) => showDisputeForm(request, tableById(request, id)),
    disputed: (request, id) => disputeTable(request, tableById(request, id), request.value),
    withdrawDispute(request, id) {
      const { store, userId } = request;
      const dispute = undecided(store, id);
      tableById(request, dispute.tableId);
      return answerPlayer(request, withdrawDispute(store, dispute, userId), "dispute.done.withdrawn");
    },
    backAtTable(request, id) {
      const { store, userId } = request;
      const dispute = store.disputes.findOpen(id);
      if (!dispute) throw new Refusal("dispute.refuse.over");
      tableById(request, dispute.tableId);
      const table = comeBack(store, dispute, userId);
      return answerPlayer(request, table, table.paused ? "dispute.done.back" : "table.done.resumed");
    },
    rule: showCase,
    ruleThat: showRulingForm,
    ruled: rule,
  }),
};
