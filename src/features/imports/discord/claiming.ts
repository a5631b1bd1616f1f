import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import { MAX_OPTIONS, type Row } from "../../../discord/messages/components.ts";
import { lines, markdownOf } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { fullName } from "../../registry/characters.ts";
import { alphabetically, claimedName, makeClaim, standingOf, unclaimedOn, withdrawClaim } from "../claims.ts";
import { claimControls } from "../controls.ts";

/** Three menus, which leaves a row for turning the page and one for withdrawing. */
const NAMES_A_PAGE = 3 * MAX_OPTIONS;
const OUTCOMES_SHOWN = 5;

/** A member's own claims, and the names that they can pick from. It says nothing else of any character. */
function claimMessage(request: Request, page = 0): Message {
  const { store, t, guildId, userId } = request;
  const latestFor = new Map(store.claims.of(guildId, userId).map((claim) => [claim.characterId, claim]));
  const theirs = [...latestFor.values()];
  const open = theirs.filter(({ status }) => status === "open");
  const ended = theirs.filter(({ status }) => status !== "open").sort((a, b) => a.deadline - b.deadline);
  const unclaimed = unclaimedOn(store, guildId)
    .filter(({ id }) => !open.some(({ characterId }) => characterId === id))
    .map((character) => ({ label: fullName(character), value: String(character.id) }))
    .sort((a, b) => alphabetically(a.label, b.label));
  const { items, buttons } = pageOf(unclaimed, page, claimControls.claim.id, NAMES_A_PAGE);
  const own = open.map((claim) => ({ label: claimedName(store, claim), value: String(claim.id) }));
  const rows: Row[] = [];
  if (items.length > 0)
    rows.push({ id: claimControls.makeClaim.id(), placeholder: t("claims.menu.pick"), options: items }, buttons);
  if (own.length > 0)
    rows.push({ id: claimControls.withdrawClaim.id(), placeholder: t("claims.menu.withdraw"), options: own });
  const standings = [...ended.slice(-OUTCOMES_SHOWN), ...open].map((claim) => markdownOf(t, standingOf(store, claim)));
  const hasClaims = standings.length > 0;
  const invitation =
    items.length > 0 ? t(`claims.${hasClaims ? "pickAnother" : "pick"}`) : !hasClaims && t("claims.none");
  return { text: lines(...standings, invitation), rows };
}

export const claimRoutes = routes(
  claimControls,
  {
    claim: (request, page) => request.show(claimMessage(request, page)),
    makeClaim(request, characterId) {
      makeClaim(request.store, request, request.person, characterId ?? Number(request.value));
      return request.show(claimMessage(request));
    },
    withdrawClaim(request) {
      withdrawClaim(request.store, request.guildId, request.userId, Number(request.value));
      return request.show(claimMessage(request));
    },
  },
  claimMessage,
);
