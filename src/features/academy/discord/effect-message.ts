import type { Request } from "../../../discord/interactions/request.ts";
import { type Button, MAX_OPTIONS, type Menu, type MenuOption } from "../../../discord/messages/components.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import {
  LIMIT_WORDS,
  MAX_BONUS,
  MAX_STEP_COUNT,
  MAX_STEPS,
  ONCE_WORD,
  STEP_WORDS,
  writeAim,
  writeBonus,
  writeRankRule,
  writeStep,
} from "../../../games/negyvenes/notation/definitions.ts";
import type { Aim, Card, StepEntry } from "../../../games/negyvenes/ruleset.ts";
import { describeEffect, describeEntry } from "../../../games/negyvenes/wording.ts";
import { at, countTo } from "../../../lib/lists.ts";
import { sentences } from "../../../lib/text/phrase.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { fold } from "../../../lib/text/typing.ts";
import { catalogueFor } from "../../decks/discord/catalogues.ts";
import { effectIn, needsAim, stepMark } from "../effect-edits.ts";
import type { Draft } from "../schema.ts";
import { draftControls } from "./controls.ts";
import { ruleSoFar } from "./draft-message.ts";

const AIMS = ["another", "opponent", "everyoneElse"] as const;

/** Every step that can be added, worded as the card would say it. */
function stepOptions(t: Translate, on: "targets" | "self", aim: Aim): MenuOption[] {
  return STEP_WORDS.filter((step) => step.on === on || step.on === "either").flatMap(({ do: name, counts }) =>
    (counts ? countTo(MAX_STEP_COUNT).slice(1) : [undefined]).map((count) => {
      const step: StepEntry = { do: name, count, ...(on === "self" && { on }) };
      return { label: sentences(t, describeEffect({ aim, steps: [step] })), value: writeStep(step) };
    }),
  );
}

function stepMenus(t: Translate, draft: Draft): Menu[] {
  const effect = effectIn(draft);
  const aim = AIMS.find((candidate) => fold(writeAim(candidate)) === fold(effect.aim ?? ""));
  const aims = AIMS.map((value) => ({
    label: t(`cards.who.${value}`),
    value: writeAim(value),
    default: value === aim,
  }));
  const aimMenu = { id: draftControls.draftAim.id(draft.kind), placeholder: t("academy.effect.aim"), options: aims };
  return [
    ...(["targets", "self"] as const).map((on) => ({
      id: draftControls.draftStep.id(draft.kind, on),
      placeholder: t(`academy.effect.${on}`),
      options: stepOptions(t, on, aim ?? "another"),
    })),
    ...(needsAim(effect.steps) ? [aimMenu] : []),
  ];
}

/** The card and the points of a rank's rule, if it counts a card otherwise. */
export function bonusIn(request: Request, { rule }: Draft): { card: Card; points: number } | null {
  const catalogue = catalogueFor(request);
  const [, word = "", points] = /^(.+?) ?([-+] ?\d+)$/.exec(rule) ?? [];
  const card = catalogue.find(word);
  return card && points ? { card, points: Number(points.replace(" ", "")) } : null;
}

function rankKindMenu(request: Request, draft: Draft): Menu {
  const { t } = request;
  const catalogue = catalogueFor(request);
  const limits = LIMIT_WORDS.flatMap(({ limit, least, most }) =>
    [least, most].map((count) => ({ limits: { [limit]: count } })),
  );
  const bonus = bonusIn(request, draft);
  const options = [
    ...limits.map((entry) => ({
      label: sentences(t, describeEntry(entry)),
      value: writeRankRule({ name: "", ...entry }),
    })),
    { label: t("academy.effect.bonus"), value: bonus ? draft.rule : writeBonus(at(catalogue.cards, 0), 1) },
    { label: t("academy.effect.once"), value: ONCE_WORD },
  ];
  const chosen = effectIn(draft).isOnce ? ONCE_WORD : fold(draft.rule);
  return {
    id: draftControls.draftRankKind.id(draft.kind),
    placeholder: t("academy.effect.kind"),
    options: options.map((option) => ({ ...option, default: fold(option.value) === chosen })),
  };
}

/** The menus that put a draft's effect together. `page` is that of a rank's list of cards. */
export function effectMessage(request: Request, draft: Draft, page?: number): Message {
  const { t } = request;
  const catalogue = catalogueFor(request);
  const { isOnce, steps } = effectIn(draft);
  const hasSteps = draft.kind === "card" || isOnce;
  const menus = [
    ...(draft.kind === "rank" ? [rankKindMenu(request, draft)] : []),
    ...(hasSteps ? stepMenus(t, draft) : []),
  ];
  const last = hasSteps ? steps.at(-1) : undefined;
  const buttons: Button[] = [
    { id: draftControls.draft.id(draft.kind), label: t("academy.button.done"), style: "main" },
    ...(last ? [{ id: draftControls.draftUndo.id(draft.kind, stepMark(last)), label: t("academy.button.undo") }] : []),
    { id: draftControls.draftNotation.id(draft.kind), label: t("academy.button.notation") },
  ];

  const bonus = draft.kind === "rank" ? bonusIn(request, draft) : null;
  if (bonus) {
    const shown = page ?? Math.floor(catalogue.cards.indexOf(bonus.card) / MAX_OPTIONS);
    const cards = pageOf(catalogue.cards, shown, (number) => draftControls.draftEffect.id(draft.kind, number));
    const amounts = countTo(2 * MAX_BONUS)
      .map((step) => MAX_BONUS - step)
      .filter(Boolean);
    const option = (label: string, card: Card, points: number): MenuOption => ({
      label,
      value: writeBonus(card, points),
      default: card === bonus.card && points === bonus.points,
    });
    menus.push(
      {
        id: draftControls.draftRule.id(draft.kind, "card"),
        placeholder: t("academy.effect.card"),
        options: cards.items.map((card) => option(card, card, bonus.points)),
      },
      {
        id: draftControls.draftRule.id(draft.kind, "points"),
        placeholder: t("academy.effect.points"),
        options: amounts.map((points) => option(writeBonus("", points).trim(), bonus.card, points)),
      },
    );
    buttons.push(...cards.buttons);
  }
  const help = hasSteps ? t("academy.effect.stepsHelp", { most: MAX_STEPS }) : t("academy.effect.rankHelp");
  const rule = ruleSoFar(request, draft) ?? (draft.kind === "card" ? t("academy.effect.none") : null);
  return { text: lines(t("academy.effect.heading"), rule, small(help)), rows: [...menus, buttons] };
}
