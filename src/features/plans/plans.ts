import type { Rules, Seat } from "../../engine/rules.ts";
import { toldTo } from "../../engine/rules.ts";
import type { NegyvenesTypes } from "../../games/negyvenes/rules.ts";
import { FORTY } from "../../games/negyvenes/ruleset.ts";
import type { SeatView } from "../../games/negyvenes/view.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";
import { canOnlyBeVoided, checkCanGoOn, playOn } from "../../tables/apply-move.ts";
import { hasResigned } from "../../tables/asking.ts";
import type { TableHooks } from "../../tables/hooks.ts";
import { oweDm } from "../../tables/notices.ts";
import { seatOf } from "../../tables/person.ts";
import { rulesAt } from "../../tables/rules.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import { stateOf } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { planControls } from "./controls.ts";
import { callsByDefault, judged, type Plan, planAfter, planAfterTalk, plannedMove } from "./rules.ts";
import type { PlanRow } from "./schema.ts";

const takesPlans = (store: TableStore, table: Table): boolean =>
  table.game === "negyvenes" && store.lifecycles[table.mode].knowsMoves;

/** Tables hold states without knowing their game. Only a table that takes plans comes here. */
const negyvenesAt = (store: TableStore, table: Table): Rules<NegyvenesTypes> =>
  rulesAt(store, table).rules as Rules<NegyvenesTypes>;

const viewIn = (store: TableStore, table: Table, state: unknown, seat: Seat): SeatView =>
  negyvenesAt(store, table).seatView(state as NegyvenesTypes["state"], seat);

/** The seat and the view of someone who may plan at this table. */
export function plannerAt(store: TableStore, table: Table, userId: string): { seat: SeatRow; view: SeatView } {
  const seat = seatOf(store, table, userId);
  if (!takesPlans(store, table))
    throw new Refusal(table.mode === "hand" ? "plan.refuse.byHand" : "plan.refuse.otherGame");
  checkCanGoOn(table);
  if (hasResigned(store, table, seat.seat)) throw new Refusal("play.objection.resigned");
  return { seat, view: viewIn(store, table, stateOf(store, table), seat.seat) };
}

/** Whether a new plan calls forty, if its owner does not say: as their last one in this deal did, or by default. */
export const keptForty = (store: TableStore, table: Table, view: SeatView): boolean =>
  store.plans.of(table.id, view.own.seat)?.forty ?? callsByDefault(view);

export type PlanChange = Partial<Omit<Plan, "stopped">> | "cancel";

/** A part that is not given stays as it is. It acts at once on its owner's turn, and owes nobody else anything until then. */
export function setPlan(store: TableStore, table: Table, userId: string, change: PlanChange): Table {
  return store.transaction(() => {
    const {
      seat: { seat },
      view,
    } = plannerAt(store, table, userId);
    const { drawTo = store.plans.of(table.id, seat)?.drawTo ?? null, forty = keptForty(store, table, view) } =
      change === "cancel" ? {} : change;
    if (drawTo !== null && !(Number.isInteger(drawTo) && drawTo >= 1 && drawTo <= FORTY))
      throw new Refusal("plan.refuse.figure");
    store.plans.save(table.id, seat, change === "cancel" ? undefined : judged({ drawTo, forty, stopped: null }, view));
    oweDm(store, table.id, seat);
    return table.paused ? table : playOn(store, table, { watcher: seat });
  });
}

export function planLines(plan: Plan | undefined): Phrase[] {
  if (!plan) return [];
  const { drawTo, forty, stopped } = plan;
  const does = drawTo === null ? forty && "calls" : forty ? "drawsAndCalls" : "draws";
  return [
    ...(stopped ? [phrase("plan.stopped", { why: phrase(`plan.why.${stopped}`) })] : []),
    ...(does ? [phrase(`plan.does.${does}`, { figure: drawTo ?? undefined })] : []),
  ];
}

export const isActive = (plan: Plan | undefined): boolean => plan !== undefined && (plan.drawTo !== null || plan.forty);

export function planHooks(store: TableStore): TableHooks {
  const change = (table: Table, after: (plan: PlanRow) => Plan | undefined): void => {
    for (const plan of store.plans.at(table.id)) {
      const changed = after(plan);
      if (changed !== plan) store.plans.save(table.id, plan.seat, changed);
    }
  };
  return {
    plannedMove(table, seat, state) {
      const plan = store.plans.of(table.id, seat);
      return plan && plannedMove(plan, viewIn(store, table, state, seat));
    },
    onMove: (table, made, { before, state, events }) =>
      change(table, (plan) =>
        planAfter(plan, {
          before: viewIn(store, table, before, plan.seat),
          after: viewIn(store, table, state, plan.seat),
          events: toldTo(plan.seat, events) as NegyvenesTypes["event"][],
          own: made.seat !== plan.seat ? undefined : made.isPlanned ? "planned" : made.isByHand ? "byHand" : undefined,
        }),
      ),
    onTalk: (table, speaker) =>
      change(table, (plan) =>
        plan.seat === speaker ? plan : planAfterTalk(plan, viewIn(store, table, stateOf(store, table), plan.seat)),
      ),
    notesFor(table, { seat }) {
      if (table.status !== "running" || !takesPlans(store, table) || canOnlyBeVoided(table)) return undefined;
      const plan = store.plans.of(table.id, seat);
      const button = (name: "plan" | "endPlan"): OwedButton => ({
        id: planControls[name].id(table.id),
        label: phrase(`plan.button.${name}`),
      });
      return { lines: planLines(plan), buttons: [...(isActive(plan) ? [button("endPlan")] : []), button("plan")] };
    },
    onVoid: ({ id }) => void store.plans.clear(id),
    onRestore: () => store.plans.clear(),
  };
}
