import { userMention } from "discord.js";
import { tableControls } from "../../tables/controls.ts";
import { lines, small } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { countdown, type Scene, tableTitle } from "./scene.ts";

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
      text: lines(t(presenter.aim), ...(presenter.houseRules?.(ruleset, t) ?? []).map(small), "", ...seats),
    },
    rows: [
      [
        { id: tableControls.join.id(table.id), label: t("table.button.ready"), style: "good" },
        ...scene.lobbyButtons().besideJoin,
      ],
    ],
    ping: quiet ? [] : ping,
  };
}
