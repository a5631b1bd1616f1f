import { byGuildId, type PersonalData } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { fullName } from "../registry/characters.ts";
import { resultsOf } from "./ratings.ts";
import { ratedServers, ratings, tallies } from "./schema.ts";

export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [
    ...[tallies, ratings].map((table) => ({ ...byGuildId(table), alias: [table.userId] })),
    byGuildId(ratedServers),
  ],
  exportOnServer: ({ guildId, userId }) => ({
    results: resultsOf(store, guildId, userId).map(({ characterId, ...result }) => ({
      character: characterId ? fullName(store.characters.get(characterId)) : null,
      ...result,
    })),
  }),
});
