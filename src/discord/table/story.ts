import type { PublicMove } from "../../tables/disclosure.ts";
import type { Stage } from "./presenter.ts";
import type { Scene } from "./scene.ts";

/** Enough for any move of the standard cards. `/rolls` lists them all. */
const MAX_DICE_LISTED = 17;

export function tellMove(scene: Scene, { events, madeBy, sides }: PublicMove, stage: Stage = scene.stage): string {
  const [first = "", ...rest] = scene.presenter.story(events, scene.tableView(), stage);
  const dice = sides.map((count) => `d${count}`);
  const timedOut = madeBy === "clock" ? `${scene.t("table.timedOut")} ` : "";
  const listed = dice.length > MAX_DICE_LISTED ? `${dice[0]} … ${dice.at(-1)} (${dice.length})` : dice.join(" ");
  return [`${timedOut}${first}${listed && ` 🎲 ${listed}`}`, ...rest].join("\n");
}

/** All that happened in public, as plain text. */
export function publicStory(scene: Scene, moves: readonly PublicMove[]): string {
  const view = scene.tableView();
  const unmarked = { ...scene.stage, name: (seat: number) => scene.stage.names[seat] ?? "" };
  return moves
    .map((move) => `${move.number}. ${tellMove({ ...scene, tableView: () => view }, move, unmarked)}\n`)
    .join("");
}
