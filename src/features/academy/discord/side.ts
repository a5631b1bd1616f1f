import { z } from "zod";
import type { Route, Routes } from "../../../discord/interactions/command.ts";
import { confirmedStep } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import type { Message } from "../../../discord/message.ts";
import { ONCE_WORD } from "../../../games/negyvenes/notation/definitions.ts";
import { SWITCHES } from "../../../games/negyvenes/ruleset.ts";
import { phrase, Refusal } from "../../../lib/text/phrase.ts";
import { clip } from "../../../lib/text/typing.ts";
import { issueDraft, setSwitch } from "../academy.ts";
import { DRAWINGS, withTypedRule } from "../drafts.ts";
import { effectIn, withAim, withoutStep, withStep } from "../effect-edits.ts";
import type { Draft } from "../schema.ts";
import {
  draftControl,
  draftForm,
  draftMessage,
  FORM_FIELDS,
  finishedCard,
  finishedFor,
  previewMessage,
} from "./draft-message.ts";
import { effectMessage } from "./effect-message.ts";
import { inventionsMessage, switchesMessage } from "./house-messages.ts";

/** Each press checks the referee's right anew. */
function draftOf(request: Request, kind: Draft["kind"]): Draft {
  request.insistOnReferee();
  const draft = request.store.drafts.find(request.asker, kind);
  if (!draft) throw new Refusal("academy.refuse.noDraft");
  return draft;
}

/** Every control of a draft names its kind first. */
function onDraft(handle: (request: Request, draft: Draft, args: string[], values: string[]) => Promise<void>): Route {
  return (request, [named, ...args], values) =>
    handle(request, draftOf(request, named === "rank" ? "rank" : "card"), args, values);
}

const discarding = confirmedStep({
  name: "reallyDiscard",
  args: z.enum(["card", "rank"]),
  preview(request, kind) {
    const draft = draftOf(request, kind);
    return {
      lines: [phrase("academy.draft.reallyDiscard", { name: clip(draft.name, 40) || "–" })],
      button: phrase("academy.button.draftDiscard"),
      facts: draft,
      otherwise: [{ id: draftControl("draft", draft), label: request.t("table.button.back") }],
    };
  },
  carryOut(request, kind) {
    request.store.transaction(() => request.store.drafts.remove(request.asker, kind));
    return request.show({ text: request.t("academy.draft.discarded") });
  },
});

/** Stores what a control makes of the draft, and shows a screen of it. */
function editing(
  screen: (request: Request, draft: Draft) => Message,
  change: (draft: Draft, chosen: string, args: string[]) => Draft,
): Route {
  return onDraft((request, draft, args, [chosen = ""]) => {
    const changed = change(draft, chosen, args);
    request.store.transaction(() => request.store.drafts.save(request.asker, changed));
    return request.show(screen(request, changed));
  });
}

const isFormPart = (part: string): part is keyof typeof FORM_FIELDS => Object.hasOwn(FORM_FIELDS, part);

export const academyRoutes: Routes = {
  draft: onDraft((request, draft) => request.show(draftMessage(request, draft))),
  draftEffect: onDraft((request, draft, [page]) =>
    request.show(effectMessage(request, draft, page ? Number(page) : undefined)),
  ),
  draftDetails: onDraft((request, draft) => request.showForm(draftForm(request, draft, draft.kind))),
  draftSigning: onDraft((request, draft) => request.showForm(draftForm(request, draft, "signing"))),
  draftNotation: onDraft((request, draft) => request.showForm(draftForm(request, draft, "rule"))),

  draftTyped: onDraft((request, draft, [part = ""], values) => {
    if (!isFormPart(part)) throw new Refusal("table.refuse.unknownControl");
    const typed = Object.fromEntries(FORM_FIELDS[part].map((field, index) => [field, values[index] ?? ""]));
    const changed = part === "rule" ? withTypedRule(draft, values.join()) : { ...draft, ...typed };
    request.store.transaction(() => request.store.drafts.save(request.asker, changed));
    return request.show(draftMessage(request, changed));
  }),

  draftEmblem: editing(draftMessage, (draft, chosen) => ({
    ...draft,
    emblem: { drawing: DRAWINGS.find((name) => name === chosen) ?? DRAWINGS[0] },
  })),
  draftStep: editing(effectMessage, withStep),
  draftAim: editing(effectMessage, withAim),
  draftUndo: editing(effectMessage, (draft, _, [step = ""]) => withoutStep(draft, step)),
  draftRule: editing(effectMessage, (draft, rule) => ({ ...draft, rule })),
  draftRankKind: editing(effectMessage, (draft, rule) =>
    rule === ONCE_WORD && effectIn(draft).isOnce ? draft : { ...draft, rule },
  ),

  draftPreview: onDraft(async (request, draft) => {
    const finished = finishedFor(request, draft);
    if ("problems" in finished) return request.show(draftMessage(request, draft));
    const strength = await request.offload("measureStrength", { ruleset: finished.ruleset, name: finished.entry.name });
    await request.reply(previewMessage(request, draft, finished, strength));
  }),

  draftIssue: onDraft((request, { kind }, [mark = ""]) => {
    const issued = issueDraft(request.store, request.asker, kind, mark);
    const { name, price } = issued.entry;
    const text = request.t(price === undefined ? "academy.issued.rare" : "academy.issued.onSale", { name });
    return request.show(finishedCard(request, issued, text));
  }),

  draftDiscard: onDraft((request, { kind }) => discarding.ask(request, kind)),
  ...discarding.routes,

  switch(request, [named, position]) {
    const name = SWITCHES.find((candidate) => candidate === named);
    if (!name) throw new Refusal("table.refuse.unknownControl");
    setSwitch(request.store, request.asker, name, position === "on");
    return request.show(switchesMessage(request));
  },

  inventions: (request, [page]) => request.show(inventionsMessage(request, Number(page))),
};
