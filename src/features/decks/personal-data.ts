import { byGuildId, type PersonalData } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "./catalogues.ts";
import { activeOwner, chosenDeck } from "./kept.ts";
import { keptDecks, members } from "./schema.ts";

export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [
    { ...byGuildId(members), deleteRow: [members.userId] },
    { ...byGuildId(keptDecks), deleteRow: [keptDecks.userId], freeTexts: [keptDecks.name] },
  ],
  reservedNames: (guildId) => serverCatalogue(store, guildId).names,
  exportOnServer({ guildId, userId }) {
    const { answers, rankPrompts } = store.members.get(guildId, userId);
    const chosen = chosenDeck(store, activeOwner(store, guildId, userId));
    return {
      settings: { answers, rankPrompts, deck: chosen.cards, ranks: chosen.ranks },
      keptDecks: store.keptDecks.of(guildId, userId).map(({ name, cards, ranks }) => ({ name, deck: cards, ranks })),
    };
  },
});
