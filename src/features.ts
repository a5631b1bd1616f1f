import { academy } from "./features/academy/feature.ts";
import { challenges } from "./features/challenges/feature.ts";
import { championships } from "./features/championships/feature.ts";
import { decks } from "./features/decks/feature.ts";
import { disputes } from "./features/disputes/feature.ts";
import { forum } from "./features/forum/feature.ts";
import { home } from "./features/home/feature.ts";
import { hosting } from "./features/hosting/feature.ts";
import { imports } from "./features/imports/feature.ts";
import { plans } from "./features/plans/feature.ts";
import { privacy } from "./features/privacy/feature.ts";
import { ratings } from "./features/ratings/feature.ts";
import { registry } from "./features/registry/feature.ts";
import { addTexts } from "./lib/text/translate.ts";

/** Every feature, after those that it needs. Their hooks run in this order. */
export const FEATURES = [
  decks,
  plans,
  registry,
  imports,
  academy,
  ratings,
  championships,
  disputes,
  challenges,
  forum,
  hosting,
  home,
  privacy,
] as const;

for (const { texts } of FEATURES) addTexts(texts);
