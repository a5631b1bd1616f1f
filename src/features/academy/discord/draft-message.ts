import type { Form } from "../../../discord/interactions/forms.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import type { Button, Row } from "../../../discord/messages/components.ts";
import { bold, lines, markdownOf, plain, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { catalogueOf } from "../../../games/negyvenes/catalogue.ts";
import { cardMessage } from "../../../games/negyvenes/discord/card-text.ts";
import { readCard } from "../../../games/negyvenes/notation/card-words.ts";
import { ONCE_WORD, readCardRule, readRankRule } from "../../../games/negyvenes/notation/definitions.ts";
import { describeEntry } from "../../../games/negyvenes/wording.ts";
import { orRefusal, Refusal, sentences } from "../../../lib/text/phrase.ts";
import { clip, fold, oneLine } from "../../../lib/text/typing.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { ACADEMY } from "../../registry/issuing.ts";
import { DRAWINGS, type Finished, finishDraft } from "../drafts.ts";
import type { Draft } from "../schema.ts";
import { draftControls } from "./controls.ts";

export const finishedFor = (request: Request, draft: Draft): ReturnType<typeof finishDraft> =>
  finishDraft(catalogueFor(request).ruleset, draft);

/** The card as `/card` would show it. A remark goes just above the picture, where a phone still shows it. */
export function finishedCard({ t }: Request, { entry, makers, ruleset }: Finished, remark?: string): Message {
  const { artist = ACADEMY, designer = ACADEMY } = makers;
  const card = cardMessage(t, catalogueOf(ruleset), entry.name, { makers: { artist, designer } });
  return remark ? { ...card, box: { ...card.box, text: lines(card.box?.text, `\n${remark}`) } } : card;
}

/** A draft's main screen: the card if it is finished, or else what it has so far and what it lacks. */
export function draftMessage(request: Request, draft: Draft, note?: string): Message {
  const { t } = request;
  const finished = finishedFor(request, draft);
  const button = (
    route: "draftDetails" | "draftEffect" | "draftSigning" | "draftPreview" | "draftUntried" | "draftDiscard",
  ): Button => ({
    id: draftControls[route].id(draft.kind),
    label: t(`academy.button.${route}`),
  });
  const chosen = "drawing" in draft.emblem ? draft.emblem.drawing : null;
  const options = DRAWINGS.map((value) => ({ label: t(`academy.drawing.${value}`), value, default: value === chosen }));
  const rows: Row[] = [
    [button("draftDetails"), button("draftEffect"), button("draftSigning")],
    { id: draftControls.draftEmblem.id(draft.kind), placeholder: t("academy.draft.uploaded"), options },
    [
      { ...button("draftPreview"), style: "good", disabled: "problems" in finished },
      { ...button("draftUntried"), disabled: "problems" in finished },
      button("draftDiscard"),
    ],
  ];
  const heading = t(`academy.draft.${draft.corrects ? "correction" : draft.kind}`);
  const hint = small(t("academy.draft.pictureHint", { kind: t(`academy.command.${draft.kind}`) }));
  if (!("problems" in finished)) return { ...finishedCard(request, finished, note), text: lines(heading, hint), rows };

  const fields = (["name", "points", "printRun", "price"] as const).flatMap((field) =>
    oneLine(draft[field]) === "" ? [] : `${t(`academy.field.${field}`)}: ${bold(clip(draft[field], 40))}`,
  );
  const problems = finished.problems.map((problem) => `⚠️ ${markdownOf(t, problem)}`);
  return { text: lines(note, heading, ...fields, ruleSoFar(request, draft), ...problems, hint), rows };
}

/** In words if it can be read, and as it was typed otherwise. */
export function ruleSoFar(request: Request, { kind, rule }: Draft): string | null {
  const { t } = request;
  const catalogue = catalogueFor(request);
  if (rule === "" || fold(rule) === ONCE_WORD) return null;
  const read = orRefusal(() =>
    kind === "card" ? readCardRule(`0 pont; ${rule}`) : readRankRule(rule, (word) => readCard(catalogue, word)),
  );
  return read instanceof Refusal ? `📜 ${plain(clip(rule, 200))}` : `📜 **${sentences(t, describeEntry(read))}**`;
}

export const FORM_FIELDS = {
  card: ["name", "points", "printRun", "price"],
  rank: ["name", "printRun", "price"],
  signing: ["artist", "designer", "flavour"],
  rule: ["rule"],
} as const;

export function draftForm({ t }: Request, draft: Draft, part: keyof typeof FORM_FIELDS): Form {
  return {
    id: draftControls.draftTyped.id(draft.kind, part),
    title: t(`academy.title.${draft.kind}`),
    fields: FORM_FIELDS[part].map((field) => ({
      label: t(`academy.field.${field}`),
      placeholder: t(field === "rule" ? `academy.example.${draft.kind}` : `academy.example.${field}`),
      value: draft[field],
      optional: true,
      short: true,
    })),
  };
}
