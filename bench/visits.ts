import { drive, sealedDie } from "../src/engine/driver.ts";
import { toldTo } from "../src/engine/rules.ts";
import { callsByDefault, type Plan, planAfter, plannedMove, safeFigure } from "../src/features/plans/rules.ts";
import { type NegyvenesTypes, rulesFor } from "../src/games/negyvenes/rules.ts";
import { STANDARD_RULESET } from "../src/games/negyvenes/ruleset.ts";
import { median } from "./measure.ts";

const GAMES = 400;
const rules = rulesFor(STANDARD_RULESET);

/** A visit begins whenever the table waits for someone other than whoever is there. */
export function visitsInGame(seed: string, usesPlans: boolean): number {
  const setup = rules.setupFor({ kind: "base", teams: 0, first: "roll", decks: [null, null] });
  const plans: (Plan | undefined)[] = [undefined, undefined];
  const told: Parameters<typeof toldTo<NegyvenesTypes["event"]>>[1][] = [];
  let [visits, present] = [0, -1];
  drive<NegyvenesTypes, { seat: number; move: NegyvenesTypes["move"]; isPlanned?: boolean }>(
    rules,
    rules.start(setup),
    {
      die: sealedDie(seed),
      next(state) {
        const automatic = rules.automatic(state);
        const wait = rules.waitingFor(state);
        if (automatic || !wait) return automatic;
        const { seat } = wait;
        const view = rules.seatView(state, seat);
        const planned = () => {
          const plan = plans[seat];
          const move = plan && wait.kind === "turn" ? plannedMove(plan, view) : undefined;
          return move && rules.objection(state, seat, move) === null ? { seat, move, isPlanned: true } : undefined;
        };
        const unaided = planned();
        if (unaided) return unaided;
        if (present !== seat) [visits, present] = [visits + 1, seat];
        const drawTo = safeFigure(view);
        if (usesPlans && view.own.total < drawTo) plans[seat] = { drawTo, forty: callsByDefault(view), stopped: null };
        const memory = told.map((events) => toldTo(seat, events));
        return planned() ?? { seat, move: rules.computerMove(view, memory) };
      },
      played(made, { before, state, events }) {
        told.push(events);
        for (const [seat, plan] of plans.entries())
          plans[seat] =
            plan &&
            planAfter(plan, {
              before: rules.seatView(before, seat),
              after: rules.seatView(state, seat),
              events: toldTo(seat, events),
              own: made.seat !== seat ? undefined : made.isPlanned ? "planned" : "byHand",
            });
      },
    },
  );
  return visits;
}

export function benchVisits(): Record<string, number> {
  const medianWith = (usesPlans: boolean): number =>
    median(Array.from({ length: GAMES }, (_, game) => visitsInGame(`visits ${game}`, usesPlans)));
  return { visitsPerSlowGame: medianWith(true), visitsWithoutPlans: medianWith(false) };
}
