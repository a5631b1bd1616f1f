import { MARKS_BY_PLACE, type Stage } from "../../../discord/table/presenter.ts";
import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import type { TextKey } from "../../../lib/text/translate.ts";
import type { PublicEvent, ShownHand } from "../events.ts";
import { byShowdownRank } from "../outcome.ts";
import { FORTY } from "../ruleset.ts";
import type { TableView } from "../view.ts";
import { shownLine } from "./story.ts";

/** What decided between the best two hands. */
function showdownReason(best: ShownHand, next: ShownHand): TextKey {
  if (Math.abs(best.total - FORTY) !== Math.abs(next.total - FORTY)) return "play.result.nearest";
  if (best.total !== next.total) return "play.result.lowerTotal";
  return best.cards.length === next.cards.length ? "play.result.level" : "play.result.fewerCards";
}

/** Why the game ended as it did, with the scores and the hands that were laid down in its last move. */
export function result(view: TableView, events: PublicEvent[], stage: Stage): string[] {
  const { t } = stage;
  const ending = view.result?.ending;
  if (!ending) return [];
  const names = (seats: readonly Seat[]): string => seats.map(stage.name).join(", ");
  const hands = events.flatMap((event) => ("hands" in event ? event.hands : [])).sort(byShowdownRank);
  const teams = view.teams
    .map((members, team) => ({ mark: at(MARKS_BY_PLACE, team), names: names(members), count: at(view.scores, team) }))
    .sort((a, b) => b.count - a.count);
  const resigned = view.players.flatMap((player, seat) => (player.resigned ? [seat] : []));
  const [best, next] = hands;
  const reason = (): string => {
    if (ending === "forty") return t("play.result.forty");
    if (ending !== "showdown" && ending !== "stalled") return t(`play.story.ending.${ending}`);
    return `${t(`play.result.${ending}`)} ${t(best && next ? showdownReason(best, next) : "play.result.nearest")}`;
  };
  return [
    ...(resigned.length > 0 ? [t("play.result.resigned", { names: names(resigned) })] : []),
    reason(),
    ...teams.map((team) => t("play.result.team", team)),
    ...hands.map((hand) => `🃏 ${shownLine(stage, hand)}`),
  ];
}
