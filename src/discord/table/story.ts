import type { Owed } from "../../store/schema/outbox.ts";
import type { MoveRow, RollRow } from "../../tables/schema.ts";
import { markdownOf } from "../markdown.ts";
import type { Stage } from "./presenter.ts";
import type { Scene } from "./scene.ts";

/** Enough for any move of Negyvenes. `/rolls` lists them all. */
const MAX_DICE_LISTED = 17;

function tellMove(
  { presenter, t }: Scene,
  stage: Stage,
  { number, events, madeBy }: MoveRow,
  rolls: RollRow[],
): string {
  const publicEvents = events.filter(({ to }) => to === "table").map(({ event }) => event);
  const [first = "", ...rest] = presenter.story(publicEvents, stage);
  const dice = rolls.filter(({ moveNumber }) => moveNumber === number).map(({ sides }) => `d${sides}`);
  const timedOut = madeBy === "clock" ? `${t("table.timedOut")} ` : "";
  const listed = dice.length > MAX_DICE_LISTED ? `${dice[0]} … ${dice.at(-1)} (${dice.length})` : dice.join(" ");
  return [`${timedOut}${first}${listed && ` 🎲 ${listed}`}`, ...rest].join("\n");
}

/** Words what the channel is owed. `from` is the first move that will be asked for. */
export function storyTeller(
  scene: Scene,
  from: number | undefined,
): (owed: Owed & { type: "move" | "notice" }) => string {
  const { store, table, t, stage } = scene;
  const moves = from === undefined ? [] : store.log.moves(table.id, from);
  const rolls = from === undefined ? [] : store.log.rolls(table.id, from);
  return (owed) => {
    if (owed.type === "notice") return owed.text.map((line) => markdownOf(t, line)).join("\n");
    const move = moves.find(({ number }) => number === owed.number);
    return move ? tellMove(scene, stage, move, rolls) : "…";
  };
}

/** All that happened in public, as plain text. */
export function publicStory(scene: Scene): string {
  const { store, table, stage } = scene;
  const rolls = store.log.rolls(table.id);
  const unmarked = { ...stage, name: (seat: number) => stage.names[seat] ?? "" };
  return store.log
    .moves(table.id)
    .map((move) => `${move.number}. ${tellMove(scene, unmarked, move, rolls)}\n`)
    .join("");
}
