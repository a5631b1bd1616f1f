import type { Feature } from "../feature.ts";
import { academyHooks, strengthJob } from "./academy.ts";
import { academyQueries } from "./store.ts";

export const academy = {
  queries: academyQueries,
  hooks: academyHooks,
  jobs: [strengthJob],
  discord: () => import("./discord/side.ts"),
} satisfies Feature;
