import { serverCatalogue } from "../features/decks/catalogues.ts";
import type { Catalogue } from "../games/negyvenes/catalogue.ts";
import type { Request } from "./request.ts";

/** The cards that exist where a request is made. A DM belongs to the server of a table that the person sits at. */
export function catalogueFor({ store, interaction, userId }: Request): Catalogue {
  return serverCatalogue(store, interaction.guildId ?? store.tables.liveOf(userId).at(-1)?.guildId ?? "");
}
