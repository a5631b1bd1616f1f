import { phrase } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import type { SceneText } from "../../tables/scene-text.ts";
import type { Table } from "../../tables/schema.ts";
import { markdownOf, small } from "../messages/markdown.ts";

/** A table's title and its wager, if it has them. Whatever offers a seat must show these, since joining accepts a wager. */
export function sceneLines(t: Translate, { title, wager, status }: SceneText & Pick<Table, "status">): string[] {
  const terms = small(t(status === "lobby" ? "scene.joiningAccepts" : "scene.notEnforced"));
  return [
    ...(title ? [markdownOf(t, phrase("scene.title", { title }))] : []),
    ...(wager ? [markdownOf(t, phrase("scene.wager", { wager })), terms] : []),
  ];
}
