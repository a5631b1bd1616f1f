import { at } from "../../lib/lists.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { stakeLine } from "../../tables/consent.ts";
import { firstSeat } from "../../tables/start.ts";
import { teamsOf } from "../../tables/teams.ts";
import { type Button, controlId } from "../components.ts";
import { bold, lines, markdownOf, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { MARKS_BY_PLACE } from "./presenter.ts";
import { countdown, type Scene, tableTitle } from "./scene.ts";

/** Whole fingerprints would fill a phone's screen; they are posted in full at the start, before the deal. */
const FINGERPRINT_SHOWN = 16;

const teamName = (t: Translate, team: number): string =>
  `${MARKS_BY_PLACE[team]} ${t("table.lobby.team", { number: team + 1 })}`;

function terms({ table, t, game, seated, stage }: Scene): string {
  const first = firstSeat(table, seated);
  return [
    game.ownDecks && t(`table.kind.${table.kind}`),
    table.mode === "hand" ? t("hand.lobby") : t(`table.pace.${table.pace}`),
    table.teams > 0 && t("table.lobby.teams", { count: table.teams }),
    first === "roll" ? t("table.lobby.firstByDie") : t("table.lobby.first", { name: stage.name(first) }),
    table.judgeId && t("table.lobby.judge", { userId: table.judgeId }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function lobbyMessage(scene: Scene): Message {
  const { table, t, game, seated, stage } = scene;
  const teams = teamsOf(seated, table.teams);
  const consent = scene.consent();
  const seats = seated.flatMap(({ seat, userId, fingerprint, ranks }) => {
    const team = table.teams > 0 ? ` · ${teamName(t, at(teams, seat))}` : "";
    const deck = fingerprint ? ` · \`${fingerprint.slice(0, FINGERPRINT_SHOWN)}…\`` : "";
    const line = `${userId === null ? "🤖" : "🪑"} ${stage.name(seat)}${team}${deck}`;
    return ranks.length > 0 ? [line, `🎖️ ${ranks.join(", ")}`] : [line];
  });
  const teamButtons = Array.from({ length: table.teams }, (_, team) => ({
    id: controlId("team", table.id, team),
    label: teamName(t, team),
  }));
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
        t(scene.presenter.aim),
        small(terms(scene)),
        table.hints === true && small(t("coach.lobby")),
        table.policy.hasStakes && markdownOf(t, stakeLine(table)),
        ...(scene.presenter.houseRules?.(scene.ruleset, t) ?? []).map(small),
        "",
        ...seats,
        ...consent.warnings.map((warning) => markdownOf(t, warning)),
        consent.asked.length > 0 && `\n${t("table.consent.awaited", { names: consent.asked.map(bold).join(", ") })}`,
      ),
    },
    rows: [
      [button("join", { style: "main" }), ...(game.ownDecks ? [button("order")] : []), button("leave")],
      table.kind === "base" ? [] : [button("build"), button("ranks")],
      teamButtons,
      [
        ...(table.policy.hasStakes || table.mode === "hand" ? [] : [computer]),
        button("start", {
          ...(consent.mark && { id: controlId("start", table.id, consent.mark) }),
          style: "good",
          disabled: seated.length < game.minSeats,
        }),
      ],
    ],
  };
}
