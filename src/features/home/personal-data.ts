import type { PersonalData } from "../../store/personal-data.ts";
import { byGuildId, isoTime } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { copyName } from "../registry/goods.ts";
import { desks, goodsRequests, referees } from "./schema.ts";
export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [
    { ...byGuildId(referees), deleteRow: [referees.userId] },
    byGuildId(desks),
    { ...byGuildId(goodsRequests), deleteRow: [goodsRequests.userId], freeTexts: [goodsRequests.reason] },
  ],
  exportOnServer(person) {
    const referee = store.referees.find(person);
    const asked = store.goodsRequests.of(person);
    return {
      calledAsReferee: referee ? { channelId: referee.channelId } : null,
      request: asked
        ? {
            gold: asked.goods.gold,
            cards: asked.goods.cards.map(copyName),
            reason: asked.reason,
            at: isoTime(asked.at),
          }
        : null,
    };
  },
});
