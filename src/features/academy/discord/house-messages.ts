import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { factsOf, switchLine } from "../../../games/negyvenes/discord/card-text.ts";
import { houseRulesOf } from "../../../games/negyvenes/house-rules.ts";
import { SWITCHES } from "../../../games/negyvenes/ruleset.ts";
import { ruleText } from "../../../games/negyvenes/wording.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { academyControls } from "./controls.ts";

const LISTED_A_PAGE = 10;

/** Each switch with our ruling beside its alternative. Only a referee gets the buttons. */
export function switchesMessage(request: Request): Message {
  const { store, t, guildId } = request;
  const on = store.academy.switches(guildId);
  const blocks = SWITCHES.map((name, index) => {
    const side = (key: "ruling" | "instead", holds: boolean): string => {
      const text = `${t(`academy.rules.${key}`)}: ${t(`cards.switch.${name}.${key}`)}`;
      return holds ? `✅ ${text}` : small(`▫️ ${text}`);
    };
    return lines(`**${index + 1}) ${name}**`, side("ruling", !on.includes(name)), side("instead", on.includes(name)));
  });
  const buttons = SWITCHES.map(
    (name): Button => ({
      id: academyControls.switch.id(name, on.includes(name) ? "off" : "on"),
      label: t(on.includes(name) ? "academy.rules.turnOff" : "academy.rules.turnOn", { name }),
      style: on.includes(name) ? "good" : "plain",
    }),
  );
  return {
    text: lines(t("academy.rules.heading"), ...blocks, small(t("academy.rules.note"))),
    rows: request.isReferee ? [buttons] : [],
  };
}

export function inventionsMessage(request: Request, page: number): Message {
  const { t } = request;
  const catalogue = catalogueFor(request);
  const { switches, cards, ranks } = houseRulesOf(catalogue.ruleset);
  const { items, buttons } = pageOf(
    [...cards, ...ranks],
    page,
    (number) => academyControls.inventions.id(number),
    LISTED_A_PAGE,
  );
  const listed = items.map(({ name }) =>
    lines(`**${name}** · ${factsOf(t, catalogue, name)}`, small(ruleText(t, catalogue, name))),
  );
  return {
    box: {
      title: t("academy.list.title"),
      text: lines(
        ...listed,
        items.length === 0 && t("academy.list.none"),
        ...switches.map((name) => switchLine(t, name)),
      ),
    },
    rows: [buttons],
  };
}
