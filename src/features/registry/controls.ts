import * as z from "zod";
import { anyText, controls, pageNumber, wholeNumber } from "../../lib/control.ts";

const [tableId, tradeId] = [wholeNumber, wholeNumber];

export const shopControls = controls({
  shop: [pageNumber],
  ware: [],
  /** The buyer, the card, a token that buys once, and the price that was shown. */
  buy: [wholeNumber, anyText, anyText, wholeNumber],
});

export const registryControls = controls({
  /** With the filter's table, referee and action. */
  log: [pageNumber, tableId.optional(), anyText.optional(), anyText.optional(), z.literal("look").optional()],
  /** As a menu it has no id, which is then the chosen value. So it is with the copy of `payStake`. */
  trade: [tradeId.optional()],
  confirmTrade: [tradeId],
  cancelTrade: [tradeId],
  payNow: [tableId],
  stake: [tableId],
  payStake: [tableId, wholeNumber.optional()],
});
