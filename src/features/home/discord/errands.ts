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
import { findSeat } from "../../../tables/person.ts";
import { contestOf, entrantOf } from "../../championships/contest.ts";
import { championshipControls } from "../../championships/controls.ts";
import { championshipsButton } from "../../championships/discord/door.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { registryControls, shopControls } from "../../registry/controls.ts";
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

function isOpen({ store, userId }: Request, { guildId, about }: Errand): boolean {
  switch (about.type) {
    case "lobby": {
      const table = store.tables.get(about.tableId);
      return table.status === "lobby" && !(about.isUnseated && findSeat(store, table, userId));
    }
    case "call":
      return store.confirmations.find(about.callId, userId) !== undefined;
    case "entry":
      return store.championships
        .liveOn(guildId)
        .some(({ id, status }) => status === "signup" && !entrantOf(contestOf(store, id), userId));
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
  const { store, t, tableId, controlName } = request;
  const back = (id: string, what: string): Button => ({ id, label: t("home.errand.back", { what }) });
  const table = tableId === undefined ? undefined : store.tables.get(tableId);
  if (table?.status === "lobby")
    return {
      about: { type: "lobby", tableId: table.id, isUnseated: !findSeat(store, table, request.userId) },
      button: back(doorControls.myTable.id(table.id), tableTitle(t, table)),
    };
  if (request.call?.path === "championship join" || controlName === championshipControls.enter.name) {
    const { id, label } = championshipsButton(request);
    return { about: { type: "entry" }, button: back(id, label) };
  }
  const call = callBack(request);
  if (!call) return undefined;
  const callId = keepCall(request, call);
  return { about: { type: "call", callId }, button: back(commandControls.callRun.id(callId), call.title) };
}

/** A refusal and all the phrases inside it. */
function partsOf(whole: Phrase): Phrase[] {
  const inner = Object.values(whole.values ?? {}).flatMap((value) => (typeof value === "object" ? value : []));
  return [whole, ...inner.flatMap(partsOf)];
}

const lacksCharacter = ({ userId }: Request, { key, values }: Phrase): boolean =>
  key === "registry.refuse.noCharacter" ? values?.userId === userId : /\.(officialN|n)eedsCharacter$/.test(key);

const lacksSomething = (request: Request, refusal: Phrase): boolean =>
  lacksCharacter(request, refusal) ||
  partsOf(refusal).some(({ key }) => /^registry\.lack\.(gold|freeGold|card)$/.test(key));

function waysToGet(request: Request, refusal: Phrase): Button[] {
  const { t } = request;
  if (lacksCharacter(request, refusal)) return waysToACharacter(request);
  const parts = partsOf(refusal);
  const gold = parts.find(({ key }) => key === "registry.lack.gold" || key === "registry.lack.freeGold")?.values;
  const cards = new Set(parts.flatMap(({ key, values }) => (key === "registry.lack.card" ? String(values?.card) : [])));
  const wares = cards.size > 0 ? onSale(catalogueFor(request)).filter(({ card }) => cards.has(card)) : [];
  const short = gold && Number(gold.needed) - Number(gold.gold) + Number(gold.held);
  return row(
    ...wares.slice(0, BUTTONS_A_ROW - 1).map(
      ({ card, price }): Button => ({
        id: commandId("run", "shop", { given: { card } }),
        label: t("home.errand.buy", { card, price }),
        style: "main",
      }),
    ),
    { id: requestControls.askReferee.id(short), label: t("home.request.ask") },
  );
}

export function remediesFor(request: Request, refusal: Phrase): Remedies | undefined {
  const { store, userId, call, controlName, tableId } = request;
  // What a referee is told is lacking belongs to someone else.
  if (call?.path.startsWith("referee ") || !lacksSomething(request, refusal)) return undefined;
  const table = tableId === undefined ? undefined : store.tables.get(tableId);
  const guildId = request.interaction.guildId ?? table?.guildId;
  if (guildId === undefined) return undefined;
  const isOnTheWay = WAYS.has(call?.path ?? controlName ?? "") && errandButtons(request).length > 0;
  const errand = isOnTheWay ? undefined : errandOf(request);
  if (errand)
    store.unflushed(() => store.confirmations.add({ userId, step: STEP, args: { ...errand, guildId }, digest: "" }));
  if (table && request.inDm) return { line: phrase("home.errand.atTable", { channelId: table.channelId }), rows: [] };
  return { rows: [waysToGet(request, refusal), errandButtons(request)] };
}
