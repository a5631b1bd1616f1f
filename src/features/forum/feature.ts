import type { Feature } from "../feature.ts";
import { forumHooks } from "./hooks.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

/** It stores nothing: a result is made from its table each time, so it follows a void or an erasure. */
export const forum = {
  texts: { en, hu },
  queries: () => ({}),
  hooks: forumHooks,
  personalData: () => ({}),
  pictures: () => import("./discord/painting.ts"),
  discord: () => import("./discord/side.ts"),
} satisfies Feature;
