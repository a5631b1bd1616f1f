import type { Feature } from "../feature.ts";
import { backUpJob } from "./backups.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };
import { hostingHooks, troubleState } from "./troubles.ts";

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const hosting = {
  texts: { en, hu },
  queries: troubleState,
  hooks: hostingHooks,
  jobs: [backUpJob],
  personalData: () => ({}),
  discord: () => import("./discord/side.ts"),
} satisfies Feature;
