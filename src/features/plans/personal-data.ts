import { byParent, type PersonalData } from "../../store/personal-data.ts";
import { seatOf } from "../../tables/person.ts";
import { tables } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { plans } from "./schema.ts";

/** A plan ends with its game, and nobody is erased while they play, so no erasure finds one. */
export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [byParent(plans.tableId, tables)],
  exportOnServer: ({ guildId, userId }) => ({
    plans: store.tables.liveOf(userId).flatMap((table) => {
      const plan = table.guildId === guildId && store.plans.of(table.id, seatOf(store, table, userId).seat);
      return plan ? { game: table.number, drawTo: plan.drawTo, forty: plan.forty, stopped: plan.stopped } : [];
    }),
  }),
});
