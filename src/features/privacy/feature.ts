import type { Feature } from "../feature.ts";
import { personalData } from "./personal-data.ts";
import { privacyQueries } from "./store.ts";

export const privacy = {
  queries: privacyQueries,
  personalData,
} satisfies Feature;
