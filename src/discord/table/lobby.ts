import { userMention } from "discord.js";
import { at } from "../../lib/lists.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { stakeLine } from "../../tables/consent.ts";
import { tableControls } from "../../tables/controls.ts";
import { openRecordNotes } from "../../tables/disclosure.ts";
import { firstSeat } from "../../tables/start.ts";
import { teamsOf } from "../../tables/teams.ts";
import type { Button } from "../messages/components.ts";
import { bold, lines, markdownOf, small } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { MARKS_BY_PLACE } from "./presenter.ts";
import { countdown, type Scene, tableTitle } from "./scene.ts";
import { sceneLines } from "./scene-lines.ts";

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

const recordLines = ({ t, table }: Scene): string[] => openRecordNotes(table).map((note) => small(markdownOf(t, note)));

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
    id: tableControls.team.id(table.id, team),
    label: teamName(t, team),
  }));
  const button = (name: "join" | "leave"): Button => ({
    id: tableControls[name].id(table.id),
    label: t(`table.button.${name}`),
  });
  const computer = {
    id: tableControls.computer.id(table.id, seated.length),
    label: t("table.button.computer"),
    disabled: seated.length >= game.maxSeats,
  };
  const { lines: extraLines, besideJoin, below } = scene.lobbyExtras();
  return {
    text: t("table.lobby.heading", {
      least: game.minSeats,
      most: game.maxSeats,
      countdown: countdown(table.deadline ?? 0),
    }),
    box: {
      title: tableTitle(t, table),
      text: lines(
        ...sceneLines(t, table),
        t(scene.presenter.aim),
        small(terms(scene)),
        ...recordLines(scene),
        table.hints === true && small(t("coach.lobby")),
        table.policy.hasStakes && markdownOf(t, stakeLine(table)),
        ...(scene.presenter.houseRules?.(scene.ruleset, t) ?? []).map(small),
        "",
        ...seats,
        ...[...extraLines, ...consent.warnings].map((line) => markdownOf(t, line)),
        consent.asked.length > 0 && `\n${t("table.consent.awaited", { names: consent.asked.map(bold).join(", ") })}`,
      ),
    },
    rows: [
      [{ ...button("join"), style: "main" }, ...besideJoin, button("leave")],
      below,
      teamButtons,
      [
        ...(table.policy.hasStakes || table.policy.isByInvitation || !scene.knowsMoves ? [] : [computer]),
        {
          id: tableControls.start.id(table.id, consent.mark),
          label: t("table.button.start"),
          style: "good",
          disabled: seated.length < game.minSeats,
        },
      ],
    ],
  };
}

/** Its seats are reserved, so all that it asks is whether their owners are ready. */
export function readyLobby(scene: Scene, quiet: boolean): Message {
  const { table, t, seated, stage, presenter, ruleset } = scene;
  const ping = seated.flatMap(({ userId, ready }) => (ready ? [] : (userId ?? [])));
  const seats = seated.flatMap(({ seat, ready, ranks }) => [
    `${ready ? "✅" : "⏳"} ${stage.name(seat)}`,
    ranks.length > 0 && `🎖️ ${ranks.join(", ")}`,
  ]);
  return {
    text: t("table.lobby.getReady", {
      mention: ping.map(userMention).join(", "),
      countdown: countdown(table.deadline ?? 0),
    }),
    box: {
      title: tableTitle(t, table),
      text: lines(
        ...sceneLines(t, table),
        t(presenter.aim),
        ...recordLines(scene),
        ...(presenter.houseRules?.(ruleset, t) ?? []).map(small),
        "",
        ...seats,
      ),
    },
    rows: [
      [
        { id: tableControls.join.id(table.id), label: t("table.button.ready"), style: "good" },
        ...scene.lobbyExtras().besideJoin,
      ],
    ],
    ping: quiet ? [] : ping,
  };
}
