import * as z from "zod";
import type { Call } from "../../../discord/interactions/call.ts";
import { keepCall } from "../../../discord/interactions/command-forms.ts";
import type { Remedies, Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { BUTTONS_A_ROW } from "../../../discord/messages/components.ts";
import { tableTitle } from "../../../discord/table/scene.ts";
import type { Phrase } from "../../../lib/text/phrase.ts";
import { phrase } from "../../../lib/text/phrase.ts";
import { commandControls, commandId } from "../../../tables/command-controls.ts";
import { firstAnswer } from "../../../tables/hooks.ts";
import { findSeat } from "../../../tables/person.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { registryControls, shopControls } from "../../registry/controls.ts";
import type { Lack } from "../../registry/lacks.ts";
import { lackStatedBy } from "../../registry/lacks.ts";
import { onSale } from "../../registry/shop.ts";
import { doorControls, requestControls } from "../controls.ts";
import { row, waysToACharacter } from "./buttons.ts";

// Someone who is refused for want of a character, a card or gold is offered the ways to get it. What they were doing
// is kept as an errand, and a button leads back to it from each of those ways, and from the door. That button has no
// terms beside it, so it never pays or accepts anything: it leads to where they are shown.

const STEP = "errand";

const Errand = z.object({
  guildId: z.string(),
  button: z.object({ id: z.string(), label: z.string() }),
  about: z.discriminatedUnion("type", [
    z.object({ type: z.literal("lobby"), tableId: z.number(), isUnseated: z.boolean() }),
    z.object({ type: z.literal("call"), callId: z.number() }),
    z.object({ type: z.literal("entry") }),
  ]),
});
type Errand = z.infer<typeof Errand>;

/** The commands and controls by which one gets what was lacking. */
const WAYS = new Set([
  "character new",
  shopControls.shop.name,
  shopControls.ware.name,
  shopControls.buy.name,
  requestControls.askedReferee.name,
]);

function isOpen(request: Request, { about }: Errand): boolean {
  const { store, userId } = request;
  switch (about.type) {
    case "lobby": {
      const table = store.tables.get(about.tableId);
      return table.status === "lobby" && !(about.isUnseated && findSeat(store, table, userId));
    }
    case "call":
      return store.confirmations.find(about.callId, userId) !== undefined;
    case "entry":
      return request.hooks.some((hooks) => hooks.hasSomethingToEnter?.(request));
  }
}

export function errandButtons(request: Request): Button[] {
  const { store, userId, interaction } = request;
  const stored = store.confirmations.latest(userId, STEP);
  if (!stored) return [];
  const errand = Errand.parse(stored.args);
  return errand.guildId === interaction.guildId && isOpen(request, errand) ? [{ ...errand.button, style: "main" }] : [];
}

export const footerOfErrand = (request: Request, way = ""): Button[] => (WAYS.has(way) ? errandButtons(request) : []);

/** The command that was refused, or the one that shows what the refused button stood under. */
function callBack({ t, call, controlName, value, channelId }: Request): Call | undefined {
  const showing = (path: string, job: "shop" | "trades", given = {}): Call => ({
    ...{ path, given, channelId },
    title: t(`home.job.${job}`),
    settled: [],
  });
  if (controlName === shopControls.ware.name) return showing("shop", "shop", { card: value });
  if (controlName === shopControls.buy.name) return showing("shop", "shop");
  return controlName === registryControls.confirmTrade.name ? showing("trade list", "trades") : call;
}

function errandOf(request: Request): Omit<Errand, "guildId"> | undefined {
  const { store, t, tableId } = request;
  const back = (id: string, what: string): Button => ({ id, label: t("home.errand.back", { what }) });
  const table = tableId === undefined ? undefined : store.tables.get(tableId);
  if (table?.status === "lobby")
    return {
      about: { type: "lobby", tableId: table.id, isUnseated: !findSeat(store, table, request.userId) },
      button: back(doorControls.myTable.id(table.id), tableTitle(t, table)),
    };
  const entry = firstAnswer(request, (hooks) => hooks.wayBackToEnter?.(request));
  if (entry) return { about: { type: "entry" }, button: back(entry.id, entry.label) };
  const call = callBack(request);
  if (!call) return undefined;
  const callId = keepCall(request, call);
  return { about: { type: "call", callId }, button: back(commandControls.callRun.id(callId), call.title) };
}

function waysToGet(request: Request, { hasNoCharacter, gold, cards }: Lack): Button[] {
  const { t } = request;
  if (hasNoCharacter) return waysToACharacter(request);
  const wares = cards.length > 0 ? onSale(catalogueFor(request)).filter(({ card }) => cards.includes(card)) : [];
  return row(
    ...wares.slice(0, BUTTONS_A_ROW - 1).map(
      ({ card, price }): Button => ({
        id: commandId("run", "shop", { given: { card } }),
        label: t("home.errand.buy", { card, price }),
        style: "main",
      }),
    ),
    { id: requestControls.askReferee.id(gold), label: t("home.request.ask") },
  );
}

export function remediesFor(request: Request, refusal: Phrase): Remedies | undefined {
  const { store, userId, call, controlName, tableId } = request;
  const lack = lackStatedBy(refusal, userId);
  // What a referee is told is lacking belongs to someone else.
  if (call?.path.startsWith("referee ") || !lack) return undefined;
  const table = tableId === undefined ? undefined : store.tables.get(tableId);
  const guildId = request.interaction.guildId ?? table?.guildId;
  if (guildId === undefined) return undefined;
  const isOnTheWay = WAYS.has(call?.path ?? controlName ?? "") && errandButtons(request).length > 0;
  const errand = isOnTheWay ? undefined : errandOf(request);
  if (errand)
    store.unflushed(() => store.confirmations.add({ userId, step: STEP, args: { ...errand, guildId }, digest: "" }));
  if (table && request.inDm) return { line: phrase("home.errand.atTable", { channelId: table.channelId }), rows: [] };
  return { rows: [waysToGet(request, lack), errandButtons(request)] };
}
