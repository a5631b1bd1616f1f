import type { Stage } from "../../../discord/table/presenter.ts";
import type { Event } from "../events.ts";
import { cutOf } from "../moves.ts";
import { MAX_TURNS } from "../pieces.ts";
import { bugText, cardText, MARKS, tradesText } from "./wording.ts";

function line(event: Event, stage: Stage): string | string[] {
  const { t } = stage;
  const name = "seat" in event ? stage.name(event.seat) : "";
  switch (event.type) {
    case "dealt":
      return [t("katica.story.dealt", { name: stage.name(event.starter), goal: event.goal })];
    case "took":
      return t("katica.story.took", { mark: MARKS[event.card], name, bug: bugText(t, event.bug) });
    case "grew":
      return t("katica.story.grew", { mark: MARKS[event.card], name, trades: tradesText(t, event.trades) });
    case "cut":
      return t("katica.story.cut", { name, target: stage.name(event.target), cut: tradesText(t, [cutOf(event.tuft)]) });
    case "discarded":
      return t("katica.story.discarded", { name, card: cardText(t, event.card) });
    case "magnified":
      return t(event.anyExposed ? "katica.story.magnified" : "katica.story.magnifiedNone", { name });
    case "returned":
      return t("katica.story.returned", { name, bug: bugText(t, event.bug) });
    case "reshuffled":
    case "resigned":
      return t(`katica.story.${event.type}`, { name });
    case "ended": {
      const { ending, winners } = event.result;
      return t(`katica.story.ending.${ending}`, { name: winners.map(stage.name).join(), turns: MAX_TURNS });
    }
    case "drew":
      return [];
  }
}

export const story = (events: Event[], stage: Stage): string[] => events.flatMap((event) => line(event, stage));
