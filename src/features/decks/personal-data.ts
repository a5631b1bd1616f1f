import { byGuildId, type PersonalData } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "./catalogues.ts";
import { members } from "./schema.ts";

export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [{ ...byGuildId(members), deleteRow: [members.userId] }],
  reservedNames: (guildId) => serverCatalogue(store, guildId).names,
  exportOnServer({ guildId, userId }) {
    const { answers, rankPrompts, deck, ranks } = store.members.get(guildId, userId);
    return { settings: { answers, rankPrompts, deck, ranks } };
  },
});
