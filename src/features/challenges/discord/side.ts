import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import { translatorOf } from "../../../discord/language.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { translateButtons } from "../../../discord/messages/components.ts";
import { lines, markdownOf } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { insistOnMember } from "../../../discord/setup/places.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { joinTable } from "../../../discord/table/actions.ts";
import { respondAtTable } from "../../../discord/table/respond.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { lobbyMark } from "../../../tables/consent.ts";
import { tableControls } from "../../../tables/controls.ts";
import { findSeat } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import { decline, invitationOf, termsOf } from "../challenges.ts";
import { challengeControls } from "../controls.ts";

/** The table that the presser is invited to. They have no seat yet, and may be in their DMs. */
function invitedTo(request: Request, tableId: number): Table {
  const table = request.store.tables.find(tableId);
  if (!table) throw new Refusal("table.refuse.unknownControl");
  request.t = translatorOf(request.store, table.guildId);
  request.tableId = tableId;
  // Whatever the answer is, a call to a table that takes nobody any more has no use for its buttons.
  request.isPressedSpent = table.status !== "lobby" && request.controlName !== challengeControls.challenge.name;
  invitationOf(request.store, tableId, request.userId);
  return table;
}

function termsMessage({ store, t }: Request, table: Table, heading?: string): Message {
  const { text, buttons } = termsOf(store, table);
  return { text: lines(heading, ...text.map((line) => markdownOf(t, line))), rows: [translateButtons(t, buttons)] };
}

export const side: DiscordSide = {
  routes: routes(challengeControls, {
    challenge: (request, id) => request.show(termsMessage(request, invitedTo(request, id))),
    async acceptChallenge(request, id, termsShown = "") {
      const { store } = request;
      await insistOnMember(request, invitedTo(request, id).guildId);
      const table = invitedTo(request, id);
      if (termsShown !== lobbyMark(store, table, store.tables.seats(id)) && !findSeat(store, table, request.userId))
        return request.show(termsMessage(request, table, request.t("challenge.changed")));
      // The lobby's own Start is out of sight.
      const start: Button = { id: tableControls.start.id(id), label: request.t("table.button.start"), style: "good" };
      if (request.channelId !== table.channelId) request.footer = [start];
      await joinTable(request, table);
    },
    async declineChallenge(request, id) {
      const table = decline(request.store, invitedTo(request, id).id, request.userId);
      await respondAtTable(request, table, () => ({ text: request.t("challenge.youDeclined") }));
    },
  }),
};
