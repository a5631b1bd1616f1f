import { catalogueOf } from "../../src/games/negyvenes/catalogue.ts";
import { format } from "../../src/games/negyvenes/notation/notation.ts";
import { rulesFor } from "../../src/games/negyvenes/rules.ts";
import { STANDARD_RULESET } from "../../src/games/negyvenes/ruleset.ts";

export const catalogue = catalogueOf(STANDARD_RULESET);
export const CARDS = catalogue.cards;
export const RANKS = catalogue.ranks;
export const BASE_DECK = catalogue.baseDeck;
export const rules = rulesFor(STANDARD_RULESET);
export const notation = format.notationFor(STANDARD_RULESET);
