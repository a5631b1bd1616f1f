import type { Translate } from "../../lib/text/translate.ts";
import { scenePhrases } from "../../tables/scene-text.ts";
import { markdownOf } from "../messages/markdown.ts";
export const sceneLines = (t: Translate, table: Parameters<typeof scenePhrases>[0]): string[] =>
  scenePhrases(table).map((line) => markdownOf(t, line));
