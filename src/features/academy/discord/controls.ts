import * as z from "zod";
import { SWITCHES } from "../../../games/negyvenes/ruleset.ts";
import { anyText, controls, pageNumber, wholeNumber } from "../../../lib/control.ts";

const kind = z.enum(["card", "rank"]);

/** An argument that no handler reads tells two menus of one message apart. */
export const draftControls = controls({
  draft: [kind],
  draftEffect: [kind, pageNumber],
  draftDetails: [kind],
  draftSigning: [kind],
  draftNotation: [kind],
  draftTyped: [kind, z.enum(["card", "rank", "signing", "rule"])],
  draftEmblem: [kind],
  draftStep: [kind, anyText.optional()],
  draftAim: [kind],
  draftUndo: [kind, anyText],
  draftRule: [kind, anyText],
  draftRankKind: [kind],
  draftPreview: [kind],
  /** With the trial's mark, and its games so far: all, decided and won. */
  draftTryMore: [kind, anyText, wholeNumber, wholeNumber, wholeNumber],
  draftUntried: [kind],
  /** With the mark of the draft that was previewed. */
  draftIssue: [kind, anyText],
  draftDiscard: [kind],
});

export const academyControls = controls({
  switch: [z.enum(SWITCHES), z.enum(["on", "off"])],
  inventions: [pageNumber],
});
