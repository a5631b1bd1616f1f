import type { Feature } from "../feature.ts";
import { academyHooks, strengthJob } from "./academy.ts";
import { personalData } from "./personal-data.ts";
import { academyQueries } from "./store.ts";

export const academy = {
  queries: academyQueries,
  hooks: academyHooks,
  jobs: [strengthJob],
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
