import { firstSeat } from "../../tables/lobby.ts";
import { type Button, controlId } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { countdown, type Scene, tableTitle } from "./scene.ts";

/** Whole fingerprints would fill a phone's screen; they are posted in full at the start, before the deal. */
const FINGERPRINT_SHOWN = 16;

function terms({ table, t, game, seated, stage }: Scene): string {
  const first = firstSeat(table, seated);
  return [
    game.ownDecks && t(`table.kind.${table.kind}`),
    t(`table.pace.${table.pace}`),
    table.teams > 0 && t("table.lobby.teams", { count: table.teams }),
    first === "roll" ? t("table.lobby.firstByDie") : t("table.lobby.first", { name: stage.name(first) }),
    table.judgeId && t("table.lobby.judge", { userId: table.judgeId }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function lobbyMessage(scene: Scene): Message {
  const { table, t, game, seated, stage } = scene;
  const seats = seated.map(({ seat, userId, fingerprint }) => {
    const team = table.teams > 0 ? ` · ${t("table.lobby.team", { number: (seat % table.teams) + 1 })}` : "";
    const deck = fingerprint ? ` · \`${fingerprint.slice(0, FINGERPRINT_SHOWN)}…\`` : "";
    return `${userId === null ? "🤖" : "🪑"} ${stage.name(seat)}${team}${deck}`;
  });
  const button = (
    route: "join" | "order" | "computer" | "start" | "leave" | "build" | "ranks",
    look: Partial<Button> = {},
  ): Button => ({
    id: controlId(route, table.id),
    label: t(`table.button.${route}`),
    ...look,
  });
  const computer = button("computer", {
    id: controlId("computer", table.id, seated.length),
    disabled: seated.length >= game.maxSeats,
  });
  return {
    text: t("table.lobby.heading", {
      least: game.minSeats,
      most: game.maxSeats,
      countdown: countdown(table.deadline ?? 0),
    }),
    box: {
      title: tableTitle(t, table),
      text: lines(
        terms(scene),
        table.kind === "official" && t("table.lobby.stake", { count: table.stake }),
        ...(scene.presenter.houseRules?.(scene.ruleset, t) ?? []).map(small),
        "",
        ...seats,
        "",
        small(t("table.board.seal", { seal: table.seal })),
      ),
    },
    rows: [
      [button("join", { style: "main" }), ...(game.ownDecks ? [button("order")] : []), button("leave")],
      table.kind === "base" ? [] : [button("build"), button("ranks")],
      [
        ...(table.kind === "official" ? [] : [computer]),
        button("start", { style: "good", disabled: seated.length < game.minSeats }),
      ],
    ],
  };
}
