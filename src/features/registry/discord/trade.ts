import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { lines, plain } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { countdown } from "../../../discord/table/scene.ts";
import type { TextKey } from "../../../lib/text/translate.ts";
import { availabilityOf } from "../availability.ts";
import { fullName } from "../characters.ts";
import { registryControls } from "../controls.ts";
import { copyNames, type Goods } from "../goods.ts";
import type { Trade } from "../schema.ts";
import { type Side, sideOf } from "../trades.ts";

const TRADES_LISTED = 25;

/** To the partner, an offer whose goods have gone looks withdrawn. */
function statusKey({ trade: { status }, proposes }: Side): TextKey {
  if (proposes) return `registry.trade.status.${status}`;
  const seen: Trade["status"] = status === "uncovered" ? "withdrawn" : status;
  return seen === "offered" ? "registry.trade.status.yourTurn" : `registry.trade.status.${seen}`;
}

export function tradeMessage(request: Request, side: Side): Message {
  const { store, t } = request;
  const { trade, own, other, proposes } = side;
  const worded = ({ gold, cards }: Goods): string =>
    [plain(copyNames(cards)), gold > 0 && t("registry.gold", { gold })].filter(Boolean).join(", ") ||
    t("registry.trade.nothing");
  const [gives, gets] = proposes ? [trade.gives, trade.asks] : [trade.asks, trade.gives];
  const lacks = proposes && trade.status === "offered" ? availabilityOf(store, own.id, gives).lacks : [];
  const confirm: Button = {
    id: registryControls.confirmTrade.id(trade.id),
    label: t(proposes ? "registry.trade.button.send" : "registry.trade.button.accept"),
    style: "good",
  };
  const cancel: Button = {
    id: registryControls.cancelTrade.id(trade.id),
    label: t(proposes ? "registry.trade.button.withdraw" : "registry.trade.button.decline"),
  };
  const hasConfirmed = proposes && trade.status === "offered";
  return {
    text: lines(
      request.say("registry.trade.heading", { own: fullName(own), other: fullName(other), userId: other.userId }),
      t("registry.trade.terms", { gives: worded(gives), gets: worded(gets) }),
      t(statusKey(side)),
      trade.status === "offered" && t("table.deadline", { countdown: countdown(trade.deadline ?? 0) }),
      lacks.length > 0 && request.say("registry.trade.noLongerCovered", { lacks }),
    ),
    rows: trade.deadline === null ? [] : [hasConfirmed ? [cancel] : [confirm, cancel]],
  };
}

export function tradeList({ store, t, guildId, userId }: Request): Message {
  const characterIds = store.characters.of(guildId, userId).map(({ id }) => id);
  const options = store.trades.latest(characterIds, TRADES_LISTED).map(({ id }) => {
    const side = sideOf(store, id, userId);
    return {
      label: `${fullName(side.own)} ⇄ ${fullName(side.other)}`,
      value: String(id),
      description: t(statusKey(side)),
    };
  });
  if (options.length === 0) return { text: t("registry.trade.none") };
  return {
    text: t("registry.trade.list"),
    rows: [{ id: registryControls.trade.id(), placeholder: t("registry.trade.menu"), options }],
  };
}
