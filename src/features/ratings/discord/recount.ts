import type { Request } from "../../../discord/interactions/request.ts";
import { keepRecount, recountJob, recountRatings } from "../ratings.ts";

/** So few take less time than a worker needs to start. */
const MOST_TABLES_RATED_AT_ONCE = 200;

export async function bringRatingsUpToDate(request: Request): Promise<void> {
  const { store, guildId } = request;
  if (store.ratings.missed(guildId) === 0) return;
  const isHeavy = store.tables.lastNumber(guildId) > MOST_TABLES_RATED_AT_ONCE;
  keepRecount(store, isHeavy ? await request.offload(recountJob, guildId) : recountRatings(store, guildId));
}
