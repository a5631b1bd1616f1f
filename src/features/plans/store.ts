import { and, eq } from "drizzle-orm";
import { placeholder, prepared } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import type { Plan } from "./rules.ts";
import { type PlanRow, plans } from "./schema.ts";

export function planQueries({ db }: Store) {
  const ofTable = prepared(() =>
    db
      .select()
      .from(plans)
      .where(eq(plans.tableId, placeholder("tableId"))),
  );
  const at = (tableId: number): PlanRow[] => ofTable().all({ tableId });
  return {
    plans: {
      at,
      of: (tableId: number, seat: number): PlanRow | undefined => at(tableId).find((plan) => plan.seat === seat),

      save(tableId: number, seat: number, plan: Plan | undefined): void {
        db.delete(plans)
          .where(and(eq(plans.tableId, tableId), eq(plans.seat, seat)))
          .run();
        if (plan)
          db.insert(plans)
            .values({ ...plan, tableId, seat })
            .run();
      },
      /** With no table, all. */
      clear(tableId?: number): void {
        db.delete(plans)
          .where(tableId === undefined ? undefined : eq(plans.tableId, tableId))
          .run();
      },
    },
  };
}

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof planQueries> {}
}
