import { phrase } from "../../lib/text/phrase.ts";
import { clip } from "../../lib/text/typing.ts";
import { clockTime } from "../../record/times.ts";
import type { PublicMove } from "../../tables/disclosure.ts";
import { markdownOf, small } from "../messages/markdown.ts";
import type { Stage } from "./presenter.ts";
import type { Scene, SeatScene } from "./scene.ts";

/** Enough for any move of the standard cards. `/rolls` lists them all. */
const MAX_DICE_LISTED = 17;
const MAX_RECAP_LINES = 8;
const MAX_RECAP_LINE = 200;

export function tellMove(scene: Scene, { events, madeBy, sides }: PublicMove, stage: Stage = scene.stage): string {
  const [first = "", ...rest] = scene.presenter.story(events, scene.tableView(), stage);
  const dice = sides.map((count) => `d${count}`);
  const timedOut = madeBy === "clock" ? `${scene.t("table.timedOut")} ` : madeBy === "referee" ? "⚖️ " : "";
  const listed = dice.length > MAX_DICE_LISTED ? `${dice[0]} … ${dice.at(-1)} (${dice.length})` : dice.join(" ");
  return [`${timedOut}${first}${listed && ` 🎲 ${listed}`}`, ...rest].join("\n");
}

/** The story and the talk since a player's last action by hand, a line each. */
export function recapLines(scene: SeatScene): string[] {
  const { from, moves, talk } = scene.recent();
  return moves.flatMap((move) => {
    // That action itself is no news, unless more came of it.
    const told =
      move.number === from && move.events.length <= 1 ? [] : tellMove(scene, { ...move, sides: [] }).split("\n");
    const said = talk
      .filter(({ afterMove }) => afterMove === move.number)
      .map(({ seat, text }) =>
        markdownOf(scene.t, phrase("table.notice.said", { name: scene.stage.names[seat], text })),
      );
    return [...told.map((line) => small(`▸ ${line}`)), ...said];
  });
}

/** The end of a recap, for where the channel has the rest. */
export function shortRecap(all: readonly string[]): string[] {
  const shown = all.slice(-MAX_RECAP_LINES).map((line) => clip(line, MAX_RECAP_LINE));
  return all.length > MAX_RECAP_LINES ? [small("▸ …"), ...shown] : shown;
}

/** All that happened in public, as plain text. `numbers` are those of the record. */
export function publicStory(scene: Scene, moves: readonly PublicMove[], numbers: Map<number, number>): string {
  const view = scene.tableView();
  const unmarked = { ...scene.stage, name: (seat: number) => scene.stage.names[seat] ?? "" };
  const heading = ({ number, at }: PublicMove): string =>
    `${numbers.has(number) ? `${numbers.get(number)}.` : "–"} [${clockTime(at)}]`;
  return moves
    .map((move) => `${heading(move)} ${tellMove({ ...scene, tableView: () => view }, move, unmarked)}\n`)
    .join("");
}
