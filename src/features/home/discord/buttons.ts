import type { DoorPage, Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import type { Preset } from "../../../tables/command-controls.ts";
import { commandId } from "../../../tables/command-controls.ts";
import { doorControls, type PLAYER_PAGES } from "../controls.ts";
import type hu from "../texts/hu.json";

type Label = keyof typeof hu.home.job;

/** The buttons that the pages of the door are made of. */
export function buttonsFor({ t }: Pick<Request, "t">) {
  const job =
    (how: "run" | "view" | "form") =>
    (label: Label, path: string, preset?: Preset): Button => ({
      id: commandId(how, path, preset),
      label: t(`home.job.${label}`),
    });
  return {
    run: job("run"),
    view: job("view"),
    form: job("form"),
    page: (page: (typeof PLAYER_PAGES)[number]): Button => ({
      id: doorControls.door.id(page),
      label: t(`home.page.${page}`),
    }),
    back: (id: string): Button => ({ id, label: `◀ ${t("table.button.back")}` }),
  };
}

/** What the other features add to a page. */
export const addedTo = (request: Request, page: DoorPage): Button[] =>
  request.hooks.flatMap((hooks) => hooks.doorButtons?.(request, page) ?? []);

/** Leaves out the buttons whose conditions do not hold. */
export const row = (...buttons: (Button | false | undefined)[]): Button[] =>
  buttons.filter((button) => typeof button === "object");

export const waysToACharacter = (request: Request): Button[] => [
  { ...buttonsFor(request).form("newCharacter", "character new"), style: "main" },
  ...addedTo(request, "characters"),
];
