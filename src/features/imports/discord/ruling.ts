import * as z from "zod";
import { confirmedStep } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import { type Button, MAX_OPTIONS, type MenuOption } from "../../../discord/messages/components.ts";
import { longMessage } from "../../../discord/messages/long-message.ts";
import { lines, markdownOf } from "../../../discord/messages/markdown.ts";
import { MAX_TEXT, type Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { at } from "../../../lib/lists.ts";
import { type Phrase, phrase, Refusal } from "../../../lib/text/phrase.ts";
import { claimedName } from "../claims.ts";
import { rulingControls } from "../controls.ts";
import { approveClaims, chosenClaims, declineClaims, sortForApproval, waitingClaims } from "../rulings.ts";
import type { Claim } from "../schema.ts";

/** Leaves room for the heading of a question about all of a page. */
const PAGE_LENGTH = MAX_TEXT - 250;

/** One character's claimants side by side, with what the sheet says of its player. */
function lineOf({ store, userId: refereeId }: Request, claims: readonly Claim[]): Phrase {
  const first = at(claims, 0);
  const player = store.playerHints.of(first.characterId);
  const claimants = claims.map(({ userId, userName }) =>
    phrase(`claims.list.${userId === refereeId ? "yourself" : "claimant"}`, { userId, userName }),
  );
  const line = phrase(`claims.list.${claims.length > 1 ? "rivals" : "single"}`, {
    name: claimedName(store, first),
    claimants,
  });
  return player === undefined ? line : phrase("claims.list.withHint", { line, player });
}

/** Each page fits one menu and one message, and keeps rivals together. */
function pagesOf(request: Request): { claims: Claim[]; line: string }[][] {
  const pages: { claims: Claim[]; line: string }[][] = [];
  let [options, length] = [MAX_OPTIONS, 0];
  for (const { rivals } of waitingClaims(request.store, request.asker)) {
    const line = markdownOf(request.t, lineOf(request, rivals));
    if (options + rivals.length > MAX_OPTIONS || length + line.length > PAGE_LENGTH) {
      pages.push([]);
      [options, length] = [0, 0];
    }
    pages.at(-1)?.push({ claims: rivals, line });
    [options, length] = [options + rivals.length, length + line.length + 1];
  }
  return pages;
}

function shownPage(request: Request, asked = 0) {
  const { items, page, buttons } = pageOf(pagesOf(request), asked, rulingControls.claims.id, 1);
  const entries = items.flat();
  const unrivalled = entries.flatMap(({ claims }) => (claims.length === 1 ? claims : []));
  return { entries, unrivalled, page, buttons };
}

function optionOf({ store, t }: Request, claim: Claim): MenuOption {
  const player = store.playerHints.of(claim.characterId);
  return {
    label: `${claimedName(store, claim)} → ${claim.userName}`,
    value: String(claim.id),
    description: player && t("claims.list.hint", { player }),
  };
}

function claimsMessage(request: Request, asked?: number): Message {
  const { t } = request;
  const { entries, unrivalled, page, buttons } = shownPage(request, asked);
  if (entries.length === 0) return { text: t("claims.list.empty") };
  const options = entries.flatMap(({ claims }) => claims.map((claim) => optionOf(request, claim)));
  const label = t("claims.button.unrivalled", { count: unrivalled.length });
  const all: Button[] = [{ id: rulingControls.unrivalledClaims.id(page), label, style: "main" }];
  return {
    text: lines(t("claims.list.heading"), ...entries.map(({ line }) => line), t("claims.list.caution")),
    rows: [
      { id: rulingControls.claimsToApprove.id(), placeholder: t("claims.menu.approve"), options, most: MAX_OPTIONS },
      { id: rulingControls.claimsToDecline.id(), placeholder: t("claims.menu.decline"), options, most: MAX_OPTIONS },
      [...(unrivalled.length > 0 ? all : []), ...buttons],
    ],
  };
}

const backButton = ({ t }: Request): Button => ({ id: rulingControls.claims.id(), label: t("claims.button.back") });

function report(request: Request, done: Phrase[]): Promise<void> {
  const { store, t, guildId } = request;
  const more = store.claims.openOnServer(guildId).length > 0 ? [backButton(request)] : [];
  return request.show({ ...longMessage(t, done, t("table.file.preview")), rows: [more] });
}

const claimIds = z.array(z.number()).max(MAX_OPTIONS);

const approval = confirmedStep({
  name: "approveClaims",
  args: claimIds,
  preview(request, ids) {
    const { store, asker } = request;
    const { approvable, refused } = sortForApproval(store, asker, chosenClaims(store, asker, ids));
    const obstacles = refused.map(({ claim, why }) =>
      phrase("claims.approve.refused", { name: claimedName(store, claim), userId: claim.userId, why }),
    );
    if (approvable.length === 0) throw new Refusal("claims.refuse.noneApprovable", { obstacles });
    const withLosers = (claim: Claim): Phrase => {
      const rivals = store.claims.openFor(claim.characterId).filter(({ id }) => id !== claim.id);
      const losers = rivals.map(({ userId, userName }) => phrase("claims.list.claimant", { userId, userName }));
      const line = lineOf(request, [claim]);
      return losers.length > 0 ? phrase("claims.approve.withLosers", { line, losers }) : line;
    };
    return {
      lines: [phrase("claims.approve.ask"), ...approvable.map(withLosers), ...obstacles],
      button: phrase("claims.button.approve", { count: approvable.length }),
      facts: approvable.map(({ id }) => id),
      otherwise: [backButton(request)],
      approvable,
    };
  },
  carryOut: (request, _, { approvable }) => report(request, approveClaims(request.store, request.asker, approvable)),
});

const declining = confirmedStep({
  name: "declineClaims",
  args: claimIds,
  preview(request, ids) {
    const chosen = chosenClaims(request.store, request.asker, ids);
    return {
      lines: [phrase("claims.decline.ask"), ...chosen.map((claim) => lineOf(request, [claim]))],
      button: phrase("claims.button.decline", { count: chosen.length }),
      facts: chosen.map(({ id }) => id),
      otherwise: [backButton(request)],
      chosen,
    };
  },
  carryOut(request, _, { chosen }) {
    declineClaims(request.store, request.asker, chosen);
    return report(request, [phrase("claims.decline.done", { count: chosen.length })]);
  },
});

export const rulingRoutes = [
  ...routes(rulingControls, {
    claims: (request, page) => request.show(claimsMessage(request, page)),
    claimsToApprove: (request) => approval.ask(request, request.values.map(Number)),
    claimsToDecline: (request) => declining.ask(request, request.values.map(Number)),
    unrivalledClaims: (request, page) =>
      approval.ask(
        request,
        shownPage(request, page).unrivalled.map(({ id }) => id),
      ),
  }),
  ...approval.routes,
  ...declining.routes,
];
