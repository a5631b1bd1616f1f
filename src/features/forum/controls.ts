import { controls, wholeNumber } from "../../lib/control.ts";

const tableId = wholeNumber;

export const forumControls = controls({
  forum: [tableId],
  /** Lists the presser's latest ended games on this server. */
  forumGames: [],
  /** That list's menu, whose values are tables' ids. */
  forumPick: [],
});
