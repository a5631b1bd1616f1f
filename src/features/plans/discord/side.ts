import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import { lines, markdownOf, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { showHand } from "../../../discord/table/actions.ts";
import { tableById } from "../../../discord/table/find.ts";
import { handButton } from "../../../discord/table/move-controls.ts";
import { respondToMove } from "../../../discord/table/respond.ts";
import { seatSceneOf, tableLink } from "../../../discord/table/scene.ts";
import { questionAt } from "../../../tables/apply-move.ts";
import { seatOf } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import { waitingAt } from "../../../tables/state.ts";
import type { TableStore } from "../../../tables/store.ts";
import { planControls } from "../controls.ts";
import type { PlanChange } from "../plans.ts";
import { keptForty, planLines, plannerAt, setPlan } from "../plans.ts";
import { offeredFigures, safeFigure } from "../rules.ts";

const ONLY_CALL = "call";

function isUp(store: TableStore, table: Table, userId: string): boolean {
  const wait = table.paused ? null : waitingAt(store, table);
  return wait?.kind === "turn" && wait.seat === seatOf(store, table, userId).seat;
}

/** The plan is chosen from a menu, so that a double tap can neither set one nor land on the hand's Draw afterwards. */
export function planPanel(request: Request, table: Table, calls?: boolean): Message {
  const { store, t, userId } = request;
  const { seat, view } = plannerAt(store, table, userId);
  const scene = seatSceneOf(store, table, seat.seat);
  const forty = calls ?? keptForty(store, table, view);
  const actsAtOnce = isUp(store, table, userId);
  const options = [
    ...offeredFigures(view)
      .filter((figure) => figure > view.own.total)
      .map((figure) => ({ label: t("plan.button.drawTo", { figure }), value: String(figure) })),
    ...(forty ? [{ label: t("plan.button.onlyCall"), value: ONLY_CALL }] : []),
  ];
  const id = planControls.setPlan.id(
    table.id,
    questionAt(table),
    actsAtOnce ? "now" : "later",
    forty ? "forty" : "silent",
  );
  return {
    text: lines(
      request.inDm && tableLink(t, table),
      scene.presenter.cardsLine(scene.seatView, scene.stage),
      ...planLines(store.plans.of(table.id, seat.seat)).map((line) => markdownOf(t, line)),
      t("plan.panel.what", { safe: safeFigure(view) }),
      t(forty ? "plan.panel.calls" : "plan.panel.silent"),
      actsAtOnce && t("plan.panel.actsAtOnce"),
      small(t(view.players.length > 2 ? "plan.panel.stopsInCrowd" : "plan.panel.stops")),
      small(t("plan.panel.seen")),
    ),
    rows: [
      options.length > 0 ? { id, placeholder: t("plan.panel.menu"), options } : [],
      [
        {
          id: planControls.plan.id(table.id, forty ? "silent" : "forty"),
          label: t(forty ? "plan.button.silent" : "plan.button.call"),
        },
        { ...handButton(scene), label: t("table.button.back") },
      ],
    ],
  };
}

export function changePlan(request: Request, table: Table, change: PlanChange): Promise<void> {
  const { store, userId } = request;
  const changed = setPlan(store, table, userId, change);
  return changed.moveCount === table.moveCount
    ? showHand(request, changed)
    : respondToMove(request, changed, seatOf(store, changed, userId));
}

export const side: DiscordSide = {
  routes: routes(planControls, {
    plan: (request, id, forty) => request.show(planPanel(request, tableById(request, id), forty && forty === "forty")),
    endPlan: (request, id) => changePlan(request, tableById(request, id), "cancel"),
    setPlan(request, id, question, acts, calls) {
      const { store, userId, value } = request;
      const table = tableById(request, id);
      const forty = calls === "forty";
      const isAsShown = question === questionAt(table) && (acts === "now" || !isUp(store, table, userId));
      if (isAsShown) return changePlan(request, table, { drawTo: value === ONLY_CALL ? null : Number(value), forty });
      // The turn may have come meanwhile, and the press would then be a move that its maker did not mean.
      const panel = planPanel(request, table, forty);
      return request.show({ ...panel, text: lines(request.t("plan.panel.movedOn"), panel.text) });
    },
  }),
};
