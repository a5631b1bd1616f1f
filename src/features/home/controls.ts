import * as z from "zod";
import { controls, pageNumber, wholeNumber } from "../../lib/control.ts";

const [tableId, requestId] = [wholeNumber, wholeNumber];

export const PLAYER_PAGES = [
  "home",
  "play",
  "katica",
  "games",
  "cards",
  "characters",
  "more",
  "rules",
  "settings",
] as const;
export const DESK_PAGES = ["goods", "academy", "setUp", "repairs"] as const;

// A posted door stays for good, so `door` and `desk` must keep their form.
export const doorControls = controls({
  door: [z.enum(PLAYER_PAGES)],
  /** As a menu it has no id, which is then the chosen value. So it is with `deskTable`. */
  myTable: [tableId.optional()],
  desk: [pageNumber],
  deskPage: [z.enum(DESK_PAGES)],
  deskTable: [tableId.optional()],
});

export const requestControls = controls({
  /** With the gold that was lacking. */
  askReferee: [wholeNumber.optional()],
  askedReferee: [],
  withdrawRequest: [requestId],
  goodsRequest: [requestId],
  grantRequest: [requestId],
  grantedRequest: [requestId],
  declineRequest: [requestId],
});
