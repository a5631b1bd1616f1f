import type { Stage } from "../../../discord/table/presenter.ts";
import type { Seat } from "../../../engine/rules.ts";
import type { Catalogue } from "../catalogue.ts";
import type { PublicEvent, ShownHand } from "../events.ts";
import type { TableView } from "../view.ts";
import { listOf } from "./card-text.ts";

export function shownLine({ t, name }: Stage, { seat, cards, total }: ShownHand): string {
  return t("play.story.hand", { name: name(seat), total, cards: listOf(cards) });
}

/** Sentences that begin with a line break get a line of their own. */
function sentence(event: PublicEvent, catalogue: Catalogue, stage: Stage): string | null {
  const { t } = stage;
  const names = (seats: Seat[]): string => seats.map(stage.name).join(", ");
  const name = "seat" in event ? stage.name(event.seat) : "";
  const handLines = (hands: ShownHand[]): string => hands.map((hand) => `\n🃏 ${shownLine(stage, hand)}`).join("");
  switch (event.type) {
    case "dealt":
      return t(event.deal === 1 ? "play.story.dealt" : "play.story.dealtAgain", {
        deal: event.deal,
        name: stage.name(event.starter),
      });
    case "drew":
      return t(event.count === 0 ? "play.story.drewNone" : "play.story.drew", { name, count: event.count });
    case "swapped":
      return t("play.story.swapped", { name, cards: listOf(event.cards), count: event.count });
    case "played":
    case "used": {
      const card = event.type === "played" ? event.card : event.rank;
      return t(`play.story.${event.type}`, {
        name,
        card: event.targets.length > 0 ? `${card} → ${names(event.targets)}` : card,
      });
    }
    case "answered":
      return t(`play.story.answered.${catalogue.card(event.card).answer?.does ?? "turnBack"}`, {
        name,
        card: event.card,
      });
    case "left":
      return t("play.story.left", { name, card: event.card });
    case "declined":
      return t(`play.story.declined.${event.question}`, { name });
    case "discarded":
      return t(event.cards.length === 0 ? "play.story.discardedNone" : "play.story.discarded", {
        name,
        cards: listOf(event.cards),
      });
    case "tookFromPile": {
      const how = event.by === "takeBack" ? event.by : catalogue.isRank(event.by) ? "byRank" : "byCard";
      return t(`play.story.took.${how}`, { name, card: event.card, from: stage.name(event.from) });
    }
    case "jailed":
      return t("play.story.jailed", { name, count: event.count ?? 1 });
    case "looked":
    case "exchanged":
      return t(`play.story.${event.type}`, { name, names: names(event.targets) });
    case "stole":
      return t(event.count === 0 ? "play.story.stoleNone" : "play.story.stole", {
        name,
        from: stage.name(event.from),
        count: event.count,
      });
    case "intercepted":
      return t("play.story.intercepted", { name, victim: stage.name(event.victim) });
    case "kept":
      return t("play.story.kept", { name, count: event.count });
    case "called": {
      const call = t(event.with.length > 0 ? "play.story.calledJointly" : "play.story.called", {
        name,
        names: names(event.with),
      });
      const points =
        event.points === null
          ? ""
          : ` ${t(event.points > 0 ? "play.story.scored" : "play.story.miscalled", { points: event.points })}`;
      return `${call}${points}${handLines(event.hands)}`;
    }
    case "showdown":
      return `\n${t(event.stalled ? "play.story.stalled" : "play.story.showdown")}${handLines(event.hands)}`;
    case "ended": {
      const { ending } = event.result;
      return ending === "forty" || ending === "showdown" || ending === "stalled"
        ? null
        : `\n${t(`play.story.ending.${ending}`)}`;
    }
    default:
      return t(`play.story.${event.type}`, { name });
  }
}

export function story(events: PublicEvent[], { catalogue }: TableView, stage: Stage): string[] {
  return events
    .flatMap((event) => sentence(event, catalogue, stage) ?? [])
    .join(" ")
    .split(/ ?\n/)
    .filter(Boolean);
}
