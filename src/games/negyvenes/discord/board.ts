import { lines, small } from "../../../discord/messages/markdown.ts";
import type { GameButton, GameRow, Panel, Stage } from "../../../discord/table/presenter.ts";
import { MARKS_BY_PLACE } from "../../../discord/table/presenter.ts";
import type { Seat } from "../../../engine/rules.ts";
import { at, countTo } from "../../../lib/lists.ts";
import { givesMove } from "../legal-moves.ts";
import type { Move } from "../moves.ts";
import type { Card } from "../ruleset.ts";
import { MAX_DEALS, teamOf } from "../teams.ts";
import { IDLE_ACTIONS_PER_SEAT } from "../turns.ts";
import type { TableView } from "../view.ts";
import { drawLabel } from "./card-text.ts";

/** Of a box's 4,096 characters, for all the piles together. */
const ROOM_FOR_PILES = 2000;
const STALL_WARNING = 10;

/** A pile that is too long to show loses its bottom cards. */
function topOf(pile: readonly Card[], length: number): string {
  const all = pile.join(", ");
  return all.length <= length ? all : all.slice(-length).replace(/^[^ ]*/, "…");
}

export const seatsUp = ({ asked, turn }: TableView): Seat[] => (asked ? [asked.seat, ...asked.later] : [turn]);

function playerLines(view: TableView, seat: Seat, stage: Stage): string {
  const { t } = stage;
  const player = at(view.players, seat);
  const team = view.teams.length > 0 ? `${MARKS_BY_PLACE[teamOf(view.teams, seat)]} ` : "";
  if (player.resigned) return `${team}${stage.name(seat)} · ${t("play.board.resigned")}`;
  const facts = [
    t("play.board.hand", { count: player.handSize }),
    t("play.board.deck", { count: player.deckSize }),
    player.passed && t("play.board.passed"),
    player.jailed > 0 && t("play.board.jailed", { count: player.jailed }),
    player.poisoned && t("play.board.poisoned"),
    player.leaving && t("play.board.resigned"),
    stage.isAutomatic(seat) && t("play.board.automatic"),
  ];
  const ranks = player.ranks.map((rank) => {
    if (view.catalogue.rank(rank).spies && player.spyingOn !== null) return `${rank} → ${stage.name(player.spyingOn)}`;
    return player.spent.includes(rank) ? `~~${rank}~~` : rank;
  });
  const isUp = seatsUp(view).includes(seat);
  return lines(
    `${isUp ? "▶️ " : ""}${team}${stage.name(seat)} · ${facts.filter(Boolean).join(" · ")}`,
    ranks.length > 0 && small(t("play.board.ranks", { ranks: ranks.join(", ") })),
    player.pile.length > 0 &&
      small(t("play.board.pile", { cards: topOf(player.pile, ROOM_FOR_PILES / view.players.length) })),
  );
}

function scoreLine({ scores, deal, players }: TableView, { t }: Stage): string {
  const listed = scores.map((score, team) => `${MARKS_BY_PLACE[team]} **${score}**`).join(" : ");
  return t("play.board.scores", { scores: listed, goal: players.length, deal, most: MAX_DEALS });
}

/** Built from public facts alone, so they are the same for everyone. */
function buttons(view: TableView, { t }: Stage): GameRow<Move>[] {
  if (view.asked) {
    return [
      [
        { label: t("play.button.choose"), opens: "choice", style: "main" },
        { label: t(`play.decline.${view.asked.type}`), declines: true },
      ],
    ];
  }
  const { deckSize, handSize, ranks } = at(view.players, view.turn);
  const first = countTo(view.catalogue.limit(ranks, "draw"))
    .slice(1)
    .map(
      (count): GameButton<Move> => ({
        label: drawLabel(t, count),
        move: { type: "draw", count },
        style: "main",
        disabled: deckSize < count,
      }),
    );
  first.push(
    { label: t("play.button.swap"), opens: "swap", disabled: deckSize < 1 || handSize < 1 },
    { label: t("play.button.play"), opens: "play", disabled: handSize < 1 },
  );
  if (view.catalogue.rankAmong(ranks, givesMove)) first.push({ label: t("play.button.rank"), opens: "rank" });
  return [
    first,
    [
      { label: t("play.button.forty"), opens: "forty", style: "good" },
      { label: t("play.button.pass"), opens: "pass" },
    ],
  ];
}

export function board(view: TableView, stage: Stage): Panel<Move> {
  const { t } = stage;
  if (view.result) return { text: "", rows: [] };
  const untilStall = IDLE_ACTIONS_PER_SEAT * view.players.length - view.idleActions;
  const { asked } = view;
  return {
    text: lines(
      view.teams.length > 0 && scoreLine(view, stage),
      ...view.players.map((_, seat) => playerLines(view, seat, stage)),
      asked &&
        `\n${t(`play.board.asked.${asked.type}`, { name: seatsUp(view).map(stage.name).join(", "), card: asked.source })}`,
      !asked && view.actionsLeft > 1 && `\n${t("play.board.actionsLeft", { count: view.actionsLeft })}`,
      untilStall <= STALL_WARNING && small(t("play.board.stall", { count: untilStall })),
    ),
    rows: buttons(view, stage),
  };
}
