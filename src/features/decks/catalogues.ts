import { type Catalogue, catalogueOf } from "../../games/negyvenes/catalogue.ts";
import type { Ruleset } from "../../games/negyvenes/ruleset.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { rulesAt, rulesetFor } from "../../tables/rules.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";

/** Tables hold rulesets without knowing their game, so this is where one is taken for a Negyvenes ruleset. */
function asCatalogue(ruleset: unknown): Catalogue {
  if (!isRuleset(ruleset)) throw new Refusal("deck.refuse.noDecksHere");
  return catalogueOf(ruleset);
}

const isRuleset = (value: unknown): value is Ruleset => typeof value === "object" && value !== null && "cards" in value;

export const catalogueAt = (store: TableStore, table: Pick<Table, "game" | "rulesetHash">): Catalogue =>
  asCatalogue(rulesAt(store, table).ruleset);

/** The cards and ranks that exist on a server now. */
export function serverCatalogue(store: TableStore, guildId: string): Catalogue {
  return asCatalogue(rulesetFor(store, { guildId, game: "negyvenes", kind: "friendly" }));
}
