import { academy } from "./features/academy/feature.ts";
import { championships } from "./features/championships/feature.ts";
import { decks } from "./features/decks/feature.ts";
import { disputes } from "./features/disputes/feature.ts";
import { plans } from "./features/plans/feature.ts";
import { privacy } from "./features/privacy/feature.ts";
import { ratings } from "./features/ratings/feature.ts";
import { registry } from "./features/registry/feature.ts";
import { addTexts } from "./lib/text/translate.ts";

/** Every feature, after those that it needs. Their hooks run in this order. */
export const FEATURES = [decks, plans, registry, academy, ratings, championships, disputes, privacy] as const;

for (const { texts } of FEATURES) addTexts(texts);
