import type { Field } from "../../../discord/interactions/forms.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { lines, markdownOf } from "../../../discord/messages/markdown.ts";
import { readAmount } from "../../../lib/text/amounts.ts";
import type { Phrase } from "../../../lib/text/phrase.ts";
import { phrase, Refusal } from "../../../lib/text/phrase.ts";
import { MAX_REASON_LENGTH } from "../../../tables/person.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { characterOf, fullName } from "../../registry/characters.ts";
import type { Goods } from "../../registry/goods.ts";
import { copyNames, MAX_GOLD, readCards } from "../../registry/goods.ts";
import { doorControls, requestControls } from "../controls.ts";
import { askForGoods, declineRequest, grantRequest, REQUEST_DAYS, requestFor, requestOf } from "../requests.ts";
import { buttonsFor } from "./buttons.ts";
export function goodsPhrase({ gold, cards }: Goods): Phrase[] {
  return [
    ...(gold > 0 ? [phrase("registry.gold", { gold })] : []),
    ...(cards.length > 0 ? [phrase("home.request.cards", { cards: copyNames(cards) })] : []),
  ];
}

function goodsFields({ t }: Request, { gold, cards }: Goods, reason?: string): Field[] {
  const line = { short: true, optional: true };
  return [
    { ...line, label: t("home.request.field.gold"), value: gold > 0 ? String(gold) : undefined, most: 20 },
    {
      ...line,
      label: t("home.request.field.cards"),
      value: copyNames(cards) || undefined,
      placeholder: "alappakli, Tükör",
      most: 400,
    },
    { short: true, label: t("home.request.field.reason"), value: reason, most: MAX_REASON_LENGTH },
  ];
}

function readGoods(request: Request): { goods: Goods; reason: string } {
  const [typedGold = "", cards = "", reason = ""] = request.values;
  const gold = typedGold.trim() === "" ? 0 : readAmount(typedGold);
  if (gold === undefined || gold > MAX_GOLD) {
    const label = request.t("home.request.field.gold");
    throw new Refusal("form.refuse.number", { label, text: typedGold, least: 0, most: MAX_GOLD });
  }
  return { goods: { gold, cards: readCards(catalogueFor(request), cards) }, reason };
}

const toDesk = ({ t }: Request): Button[][] => [[{ id: doorControls.desk.id(), label: t("home.page.desk") }]];

const toCards = (request: Request): Button[][] => [[buttonsFor(request).back(doorControls.door.id("cards"))]];

export const requestRoutes = routes(requestControls, {
  askReferee(request, gold = 0) {
    characterOf(request.store, request.guildId, request.userId);
    const open = requestOf(request.store, request.asker);
    const fields = goodsFields(request, open?.goods ?? { gold, cards: [] }, open?.reason);
    const title = request.t(open ? "home.request.change" : "home.request.ask");
    return request.showForm({ id: requestControls.askedReferee.id(), title, fields });
  },
  askedReferee(request) {
    const { store, guildId, userId, channelId } = request;
    const { goods, reason } = readGoods(request);
    askForGoods(store, characterOf(store, guildId, userId), channelId, goods, reason);
    const text = request.say("home.request.sent", { goods: goodsPhrase(goods), days: REQUEST_DAYS });
    return request.show({ text, rows: toCards(request) });
  },
  withdrawRequest(request, id) {
    const { store } = request;
    if (requestOf(store, request.asker)?.id !== id) throw new Refusal("home.request.refuse.gone");
    store.transaction(() => store.goodsRequests.remove(id));
    return request.show({ text: request.t("home.request.withdrawn"), rows: toCards(request) });
  },
  goodsRequest(request, id) {
    const { t } = request;
    const { asked, character } = requestFor(request.store, request.asker, id);
    const { userId, goods, reason } = asked;
    const grant: Button = { id: requestControls.grantRequest.id(id), label: t("home.request.grant"), style: "good" };
    const decline = { id: requestControls.declineRequest.id(id), label: t("home.request.decline") };
    return request.show({
      text: request.say("home.request.shown", { userId, name: fullName(character), goods: goodsPhrase(goods), reason }),
      rows: [[grant, decline], ...toDesk(request)],
    });
  },
  grantRequest(request, id) {
    const { asked, character } = requestFor(request.store, request.asker, id);
    const fields = goodsFields(request, asked.goods, asked.reason);
    return request.showForm({ id: requestControls.grantedRequest.id(id), title: fullName(character), fields });
  },
  grantedRequest(request, id) {
    const { store, t, asker } = request;
    request.insistOnReferee();
    const { goods, reason } = readGoods(request);
    const receipts = grantRequest(store, asker, id, goods, reason);
    return request.show({ text: lines(...receipts.map((receipt) => markdownOf(t, receipt))), rows: toDesk(request) });
  },
  declineRequest(request, id) {
    declineRequest(request.store, request.asker, id);
    return request.show({ text: request.t("table.desk.done"), rows: toDesk(request) });
  },
});
