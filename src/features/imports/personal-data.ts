import { byGuildId, byParent, isoTime, type PersonalData } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { characters } from "../registry/schema.ts";
import { claimedName } from "./claims.ts";
import { claims, playerHints } from "./schema.ts";

/** A hint names no account, so it is in nobody's export. An erasure takes the person's names out of it. */
export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [
    { ...byGuildId(claims), deleteRow: [claims.userId] },
    { ...byParent(playerHints.characterId, characters), freeTexts: [playerHints.player] },
  ],
  customColumns: [claims.userName],
  formerNames: ({ guildId, userId }) => store.claims.of(guildId, userId).map(({ userName }) => userName),
  exportOnServer: ({ guildId, userId }) => ({
    claims: store.claims.of(guildId, userId).map((claim) => ({
      character: claimedName(store, claim),
      madeAs: claim.userName,
      status: claim.status,
      at: isoTime(claim.at),
    })),
  }),
});
