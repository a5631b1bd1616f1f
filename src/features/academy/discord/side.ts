import * as z from "zod";
import { confirmedStep } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import type { Message } from "../../../discord/messages/message.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { ONCE_WORD } from "../../../games/negyvenes/notation/definitions.ts";
import { phrase } from "../../../lib/text/phrase.ts";
import { clip } from "../../../lib/text/typing.ts";
import { issueDraft, setSwitch } from "../academy.ts";
import { DRAWINGS, withTypedRule } from "../drafts.ts";
import { effectIn, withAim, withoutStep, withStep } from "../effect-edits.ts";
import type { Draft } from "../schema.ts";
import { academyControls, draftControls } from "./controls.ts";
import { draftForm, draftMessage, FORM_FIELDS, finishedCard } from "./draft-message.ts";
import { effectMessage } from "./effect-message.ts";
import { inventionsMessage, switchesMessage } from "./house-messages.ts";
import { draftOf } from "./open-draft.ts";
import { showUntried, tryOut } from "./trial.ts";

const discarding = confirmedStep({
  name: "reallyDiscard",
  args: z.enum(["card", "rank"]),
  preview(request, kind) {
    const draft = draftOf(request, kind);
    return {
      lines: [phrase("academy.draft.reallyDiscard", { name: clip(draft.name, 40) || "–" })],
      button: phrase("academy.button.draftDiscard"),
      facts: draft,
      otherwise: [{ id: draftControls.draft.id(draft.kind), label: request.t("table.button.back") }],
    };
  },
  carryOut(request, kind) {
    request.store.transaction(() => request.store.drafts.remove(request.asker, kind));
    return request.show({ text: request.t("academy.draft.discarded") });
  },
});

type Screen = (request: Request, draft: Draft) => Message;

/** Stores what a control makes of the draft, and shows a screen of it. */
function edit(request: Request, kind: Draft["kind"], screen: Screen, change: (draft: Draft) => Draft): Promise<void> {
  const changed = change(draftOf(request, kind));
  request.store.transaction(() => request.store.drafts.save(request.asker, changed));
  return request.show(screen(request, changed));
}

const draftRoutes = routes(draftControls, {
  draft: (request, kind) => request.show(draftMessage(request, draftOf(request, kind))),
  draftEffect: (request, kind, page) => request.show(effectMessage(request, draftOf(request, kind), page)),
  draftDetails: (request, kind) => request.showForm(draftForm(request, draftOf(request, kind), kind)),
  draftSigning: (request, kind) => request.showForm(draftForm(request, draftOf(request, kind), "signing")),
  draftNotation: (request, kind) => request.showForm(draftForm(request, draftOf(request, kind), "rule")),

  draftTyped: (request, kind, part) =>
    edit(request, kind, draftMessage, (draft) => {
      const { values } = request;
      const typed = Object.fromEntries(FORM_FIELDS[part].map((field, index) => [field, values[index] ?? ""]));
      return part === "rule" ? withTypedRule(draft, values.join()) : { ...draft, ...typed };
    }),

  draftEmblem(request, kind) {
    const drawing = DRAWINGS.find((name) => name === request.value) ?? DRAWINGS[0];
    return edit(request, kind, draftMessage, (draft) => ({ ...draft, emblem: { drawing } }));
  },
  draftStep: (request, kind) => edit(request, kind, effectMessage, (draft) => withStep(draft, request.value)),
  draftAim: (request, kind) => edit(request, kind, effectMessage, (draft) => withAim(draft, request.value)),
  draftUndo: (request, kind, step) => edit(request, kind, effectMessage, (draft) => withoutStep(draft, step)),
  draftRule: (request, kind) => edit(request, kind, effectMessage, (draft) => ({ ...draft, rule: request.value })),
  draftRankKind: (request, kind) =>
    edit(request, kind, effectMessage, (draft) =>
      request.value === ONCE_WORD && effectIn(draft).isOnce ? draft : { ...draft, rule: request.value },
    ),

  draftPreview: (request, kind) => tryOut(request, kind),
  draftTryMore: (request, kind, mark, games, decided, won) =>
    tryOut(request, kind, { mark, score: { games, decided, won } }),
  draftUntried: showUntried,

  draftIssue(request, kind, mark) {
    const issued = issueDraft(request.store, request.asker, draftOf(request, kind).kind, mark);
    const { name, price } = issued.entry;
    const text = request.t(price === undefined ? "academy.issued.rare" : "academy.issued.onSale", { name });
    return request.show(finishedCard(request, issued, text));
  },

  draftDiscard: (request, kind) => discarding.ask(request, kind),
});

const houseRoutes = routes(academyControls, {
  switch(request, name, position) {
    setSwitch(request.store, request.asker, name, position === "on");
    return request.show(switchesMessage(request));
  },
  inventions: (request, page = 0) => request.show(inventionsMessage(request, page)),
});

export const side: DiscordSide = { routes: [...draftRoutes, ...houseRoutes, ...discarding.routes] };
