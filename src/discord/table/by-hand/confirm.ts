import * as z from "zod";
import type { Seat } from "../../../engine/rules.ts";
import { phrase } from "../../../lib/text/phrase.ts";
import { confirmResult, NO_WINNER, proposeResult } from "../../../tables/by-hand/ending.ts";
import type { Order } from "../../../tables/desk.ts";
import { confirmedStep, type Preview } from "../../interactions/confirmation.ts";
import type { Request } from "../../interactions/request.ts";
import { lines } from "../../messages/markdown.ts";
import { respondAtTable } from "../respond.ts";
import { tableLink } from "../scene.ts";

const Ruling = z.object({ tableId: z.number(), reason: z.string(), winner: z.number().optional() });
type Ruling = z.infer<typeof Ruling>;

function preview(request: Request, { winner: named, ...order }: Ruling): Preview & { isDoubted: boolean } {
  const { table, winner, result, doubts } = proposeResult(request.store, { ...order, referee: request.asker }, named);
  const isPaid = table.policy.hasStakes && winner !== NO_WINNER;
  return {
    isDoubted: doubts.length > 0,
    lines: [
      phrase("hand.confirm.heading", { number: table.number, result }),
      ...doubts.map((doubt) => phrase("hand.confirm.doubt", { doubt })),
      ...(isPaid
        ? [phrase(table.stake > 0 ? "hand.confirm.paysGold" : "hand.confirm.pays", { gold: table.stake })]
        : []),
      phrase("hand.confirm.otherwise"),
    ],
    button: phrase(doubts.length > 0 ? "hand.button.confirmAnyway" : "hand.button.confirm"),
    facts: winner,
  };
}

function carryOut(request: Request, { winner, ...order }: Ruling): Promise<void> {
  const { store, t } = request;
  const table = confirmResult(store, { ...order, referee: request.asker }, winner);
  return respondAtTable(request, table, () => ({ text: lines(tableLink(t, table), t("table.desk.done")) }));
}

const step = confirmedStep({ name: "confirmByHand", args: Ruling, preview, carryOut });

export const confirmRoutes = step.routes;

/** Makes the result of a game by hand count. It asks first if the check of the rolls or of the moves speaks against it. */
export function confirmByHand(request: Request, { tableId, reason }: Order, winner?: Seat): Promise<void> {
  const ruling = { tableId, reason, winner };
  const shown = preview(request, ruling);
  return shown.isDoubted ? request.show(step.question(request, ruling, shown)) : carryOut(request, ruling);
}
