import { channelMention } from "discord.js";
import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { bold, lines, markdownOf } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { controls, wholeNumber } from "../../../lib/control.ts";
import { commandId } from "../../../tables/command-controls.ts";
import { entrantOf } from "../contest.ts";
import { contestHere } from "./actions.ts";
import { termsOf } from "./lines.ts";

// The championships' pages of `/home`. Each button names its championship, so it works from any channel.

const LISTED = 10;

const pageControls = controls({ championships: [], championship: [wholeNumber] });

type Job = "list" | "new" | "earlier" | "show" | "export" | "computers" | "start" | "result" | "drop" | "cancel";

const labelOf = ({ t }: Request, job: Job): string => t(`championship.door.${job}`);

const backButton = ({ t }: Request, id: string): Button => ({ id, label: `◀ ${t("table.button.back")}` });

export const championshipsButton = (request: Request): Button => ({
  id: pageControls.championships.id(),
  label: labelOf(request, "list"),
});

function listMessage(request: Request): Message {
  const { store, t, guildId } = request;
  const live = store.championships.liveOn(guildId).slice(-LISTED);
  const form = (job: Job, path: string): Button => ({
    id: commandId("form", `championship ${path}`),
    label: labelOf(request, job),
  });
  return {
    text: lines(
      t(live.length > 0 ? "championship.door.live" : "championship.door.none"),
      ...live.map(({ name, channelId }) => `${bold(name)} · ${channelMention(channelId)}`),
    ),
    rows: [
      live.map(({ number, name }) => ({ id: pageControls.championship.id(number), label: name, style: "main" })),
      [...(request.isReferee ? [form("new", "new")] : []), form("earlier", "show")],
      [backButton(request, commandId("run", "home"))],
    ],
  };
}

function championshipMessage(request: Request, number: number): Message {
  const { t } = request;
  const contest = contestHere(request, number);
  const { status, name, channelId } = contest.championship;
  const button = (how: "run" | "form", job: Job): Button => ({
    id: commandId(how, `championship ${job}`, { given: { number } }),
    label: labelOf(request, job),
  });
  const entrant = entrantOf(contest, request.userId);
  const enter: Button = {
    id: commandId("run", "championship join", { given: { number } }),
    label: t("championship.button.enter"),
    style: "main",
  };
  const leave = {
    id: commandId("run", "championship leave", { given: { number } }),
    label: t("championship.button.withdraw"),
  };
  const own = entrant && !entrant.isDropped ? [leave] : status === "signup" ? [enter] : [];
  const rulings: Job[] = status === "signup" ? ["start", "computers", "cancel"] : ["result", "drop", "cancel"];
  return {
    text: lines(`${bold(name)} · ${channelMention(channelId)}`, ...termsOf(contest).map((line) => markdownOf(t, line))),
    rows: [
      [...own, button("run", "show"), button("run", "export")],
      request.isReferee ? rulings.map((job) => button("form", job)) : [],
      [backButton(request, pageControls.championships.id())],
    ],
  };
}

export const championshipPageRoutes = routes(pageControls, {
  championships: (request) => request.show(listMessage(request)),
  championship: (request, number) => request.show(championshipMessage(request, number)),
});
