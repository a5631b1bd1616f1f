import type { PersonalData } from "../../store/personal-data.ts";
import { byParent, isoTime } from "../../store/personal-data.ts";
import { tables } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Invitation } from "./schema.ts";
import { invitations } from "./schema.ts";
export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [
    { ...byParent(invitations.tableId, tables), deleteRow: [invitations.userId], alias: [invitations.fromId] },
  ],
  exportOnServer({ guildId, userId }) {
    const listed = (rows: Invitation[]): object[] =>
      rows.flatMap(({ tableId, isDeclined, at }) => {
        const table = store.tables.get(tableId);
        return table.guildId === guildId ? { game: table.number, declined: isDeclined, at: isoTime(at) } : [];
      });
    return {
      challenges: { sent: listed(store.invitations.from(userId)), received: listed(store.invitations.to(userId)) },
    };
  },
});
