import type { Feature } from "../feature.ts";
import { privacyQueries } from "./store.ts";

export const privacy = {
  queries: privacyQueries,
} satisfies Feature;
