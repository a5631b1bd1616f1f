import type { Request } from "../../../discord/interactions/request.ts";
import type { Catalogue } from "../../../games/negyvenes/catalogue.ts";
import { catalogueAt, serverCatalogue } from "../catalogues.ts";

/** The cards that exist on the asker's server. */
export const catalogueFor = ({ store, homeServer = "" }: Request): Catalogue => serverCatalogue(store, homeServer);

/** Those of this channel's game of Negyvenes, if it has one. */
export function catalogueHere(request: Request): Catalogue {
  const table = request.store.tables.liveIn(request.channelId);
  return table?.game === "negyvenes" ? catalogueAt(request.store, table) : catalogueFor(request);
}
