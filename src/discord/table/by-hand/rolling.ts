import * as z from "zod";
import { Refusal } from "../../../lib/text/phrase.ts";
import { NOT_OF_A_GAME, ROLL_KINDS } from "../../../record/roll-reasons.ts";
import {
  answersTo,
  checkDealt,
  type Press,
  rollAsAnswered,
  rollerAt,
  rollLines,
  rollMark,
  rollOnDeck,
  rollOnHand,
} from "../../../tables/by-hand/offered-rolls.ts";
import { diceOf, type Playing, type Rolled } from "../../../tables/by-hand/rolls.ts";
import { byHandControls } from "../../../tables/controls.ts";
import { rollFreely } from "../../../tables/players.ts";
import type { Table } from "../../../tables/schema.ts";
import { confirmationControls } from "../../interactions/confirmation.ts";
import type { Request } from "../../interactions/request.ts";
import type { Handlers } from "../../interactions/routes.ts";
import { type Button, MAX_OPTIONS } from "../../messages/components.ts";
import { lines, markdownOf, small } from "../../messages/markdown.ts";
import type { Message } from "../../messages/message.ts";
import { tableById } from "../find.ts";
import { respondAtTable } from "../respond.ts";

const MOST_HAND_SIZES = 2 * MAX_OPTIONS;

/** A typed roll that waits for its roller's answer. Its reason is too long for a button's id, so it is stored. */
const WaitingRoll = z.object({
  tableId: z.number(),
  mark: z.number(),
  reason: z.string(),
  answers: z.array(z.object({ kind: z.enum([...ROLL_KINDS, NOT_OF_A_GAME]), sides: z.number() })),
});

const markNow = ({ store }: Request, table: Table): number => rollMark(table, store.log.rollsByHand(table.id));

function meaningMessage({ t }: Request, made: readonly Rolled[]): Message {
  const told = made.map(({ roll: { sides, result }, meaning }) =>
    t(`hand.roll.${meaning.is}`, { ...meaning, sides, result }),
  );
  return { text: lines(...told) };
}

const showMeaning = (request: Request, table: Table, made: readonly Rolled[]): Promise<void> =>
  respondAtTable(request, table, () => meaningMessage(request, made));

function rollQuestion(request: Request, playing: Playing, typedSides: number, reason: string): Message {
  const { store, t, userId } = request;
  const { table } = playing;
  const answers = answersTo(diceOf(store, playing), typedSides);
  const args: z.infer<typeof WaitingRoll> = { tableId: table.id, mark: markNow(request, table), reason, answers };
  const id = store.unflushed(() => store.confirmations.add({ userId, step: "rollAs", args, digest: "" }));
  const buttons = answers.map(
    ({ kind, sides }, place): Button => ({
      id: byHandControls.rollAs.id(id, place),
      label: t(`hand.ask.${kind || "not"}`, { sides }),
    }),
  );
  return {
    text: lines(
      request.say("hand.ask.question", { reason, number: table.number }),
      answers.some(({ kind }) => kind === "hand") && small(t("hand.pick.whose")),
    ),
    rows: [buttons, [{ id: confirmationControls.decline.id(id), label: t("table.confirm.cancel") }]],
  };
}

export async function rollAsTyped(request: Request, sides: number, reason: string): Promise<void> {
  const { store, t, guildId, channelId, person } = request;
  const outcome = rollFreely(store, guildId, channelId, person, sides, reason);
  if (outcome.is === "unclear") return request.reply(rollQuestion(request, outcome.playing, sides, outcome.reason));
  const told = rollLines(outcome.roll, outcome.is === "atTable" ? outcome.table : undefined);
  await request.replyPublicly({ text: lines(...told.map((line) => markdownOf(t, line))) });
  if (outcome.is === "atTable") await request.reply(meaningMessage(request, [outcome]));
}

export const rollHandlers: Handlers<Omit<typeof byHandControls, "end">> = {
  rollDeck(request, id, mark, purpose) {
    const { store, person } = request;
    const table = tableById(request, id);
    const press: Press = { table, person, mark, reason: request.t(`hand.reason.${purpose}`) };
    return showMeaning(request, table, rollOnDeck(store, press, purpose));
  },

  /** The bot knows no moves, so it has to ask how large the hand is. */
  askHandSize(request, id, purpose) {
    const table = tableById(request, id);
    const { store, t, userId } = request;
    const dice = diceOf(store, rollerAt(store, table, userId));
    checkDealt(dice);
    const sizes = Array.from({ length: Math.min(dice.mostInHand, MOST_HAND_SIZES) }, (_, index) => index + 1);
    return request.reply({
      text: lines(t(`hand.pick.${purpose}`), small(t("hand.pick.whose"))),
      rows: [
        {
          id: byHandControls.rollHand.id(table.id, markNow(request, table), purpose),
          placeholder: t("hand.pick.placeholder"),
          options: sizes.map((count) => ({ label: t("hand.pick.size", { count }), value: String(count) })),
        },
      ],
    });
  },

  rollHand(request, id, mark, purpose) {
    const { store, person } = request;
    const table = tableById(request, id);
    const press: Press = { table, person, mark, reason: request.t(`hand.reason.${purpose}`) };
    return showMeaning(request, table, [rollOnHand(store, press, Number(request.value))]);
  },

  rollAs(request, id, place) {
    const { store, person, userId } = request;
    const stored = store.confirmations.find(id, userId);
    if (stored?.step !== "rollAs") throw new Refusal("table.confirm.spent");
    const { tableId, mark, reason, answers } = WaitingRoll.parse(stored.args);
    const [table, answer] = [tableById(request, tableId), answers[place]];
    if (!answer) throw new Refusal("table.refuse.unknownControl");
    const rolled = store.transaction(() => {
      store.confirmations.remove(stored.id);
      return rollAsAnswered(store, { table, person, mark, reason }, answer);
    });
    return showMeaning(request, table, [rolled]);
  },
};
