import { lines, small } from "../../../discord/messages/markdown.ts";
import type { Picture } from "../../../discord/pictures/picture.ts";
import { type GameButton, MARKS_BY_PLACE, type Panel, type Stage } from "../../../discord/table/presenter.ts";
import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import { exposedKinds, hiddenCount, layOut } from "../layout.ts";
import type { Move, Return } from "../moves.ts";
import { type Card, inBoxOrder, SIZES } from "../pieces.ts";
import type { TableView } from "../view.ts";
import { meadowLegend } from "./pictures/legend.ts";
import { meadowPicture } from "./pictures/meadow.ts";
import { story } from "./story.ts";
import { meadowInSigns, moveLabel, tuftText } from "./wording.ts";

const DRAW_WARNING = 20;

/** With `cards`, the picture is for their holder alone. */
export function meadow(view: TableView, stage: Stage, cards: readonly Card[] = []): Picture {
  const { names } = stage;
  const marked = view.result ? view.result.winners : [view.asked ?? view.turn];
  const players = view.players.flatMap((player, seat) =>
    player.resigned ? [] : [{ name: at(names, seat), seat, active: marked.includes(seat), spots: layOut(player) }],
  );
  const scared = view.asked === null ? [] : exposedKinds(at(view.players, view.asked));
  const tray = view.result ? undefined : { supply: view.supply, cards: inBoxOrder(cards), scared };
  return { ...meadowPicture({ row: view.row, goal: view.goal, players, tray }), inWords: meadowInSigns(view, stage) };
}

/** The picture in a few words, for whoever cannot see it. */
function playerLine(view: TableView, seat: Seat, { t, name }: Stage): string {
  const player = at(view.players, seat);
  const marked = `${MARKS_BY_PLACE[seat]} ${name(seat)}`;
  if (player.resigned) return t("katica.board.resigned", { name: marked });
  const hidden = hiddenCount(player);
  const exposed = player.bugs.length - hidden;
  const values = { name: marked, hidden, exposed, goal: view.goal };
  return t(exposed > 0 ? "katica.board.exposed" : "katica.board.safe", values);
}

/** Bugs and tufts are public, so the nagyító's choice can stand on the board. */
export function returnButtons(view: TableView, seat: Seat, stage: Stage): GameButton<Move>[] {
  return exposedKinds(at(view.players, seat)).map((bug) => {
    const move: Return = { type: "return", bug };
    return { label: moveLabel(view, move, stage), move, style: "main" };
  });
}

export function result(view: TableView, _: unknown, stage: Stage): string[] {
  const why = view.result ? story([{ type: "ended", result: view.result }], stage) : [];
  return [...why, ...view.players.map((_, seat) => playerLine(view, seat, stage))];
}

/** How everyone stands, and what is running out. */
export function standings(view: TableView, stage: Stage): string {
  const { t } = stage;
  const gone = SIZES.filter((size) => !view.supply.includes(size)).map((size) => tuftText(t, size));
  return lines(
    ...view.players.map((_, seat) => playerLine(view, seat, stage)),
    gone.length > 0 && small(t("katica.board.gone", { tufts: gone.join(", ") })),
    view.turnsLeft <= DRAW_WARNING && small(t("katica.board.turnsLeft", { count: view.turnsLeft })),
  );
}

export function board(view: TableView, stage: Stage): Panel<Move> {
  const { t } = stage;
  const { asked } = view;
  const picture = meadow(view, stage);
  const legend = meadowLegend(view, stage);
  if (view.result) return { text: "", rows: [], picture, legend };
  return {
    text: lines(
      standings(view, stage),
      asked === null
        ? small(t("katica.board.hint", { button: t("table.button.hand") }))
        : t("katica.board.asked", { name: stage.name(asked) }),
    ),
    rows: asked === null ? [] : [returnButtons(view, asked, stage)],
    picture,
    legend,
  };
}
