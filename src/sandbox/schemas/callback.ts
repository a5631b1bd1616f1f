import * as z from "zod";
import { messageBody } from "./message.ts";
import { allDifferent, customId, text } from "./rules.ts";

const textInput = z.object({
  type: z.literal(4),
  custom_id: customId,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
  required: z.boolean().default(true),
  value: z.string().max(4000).nullish(),
  placeholder: z.string().max(100).nullish(),
});

const rowField = z
  .object({ type: z.literal(1), components: z.tuple([textInput.extend({ label: text(45) })]) })
  .transform(({ components: [input] }) => ({ ...input, description: null, inLabel: false }));

const labelField = z
  .object({
    type: z.literal(18),
    label: text(45),
    description: z.string().max(100).nullish(),
    component: textInput.extend({ label: z.null("an input inside a Label has no label of its own").optional() }),
  })
  .transform(({ label, description, component }) => ({ ...component, label, description, inLabel: true }));

const field = z
  .discriminatedUnion("type", [rowField, labelField])
  .refine((input) => input.min_length <= input.max_length, "min_length is above max_length")
  .refine(
    ({ value, min_length, max_length }) => !value || (value.length >= min_length && value.length <= max_length),
    "the pre-filled value breaks the input's own limits",
  );

const modal = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(field)
    .min(1)
    .max(5)
    .refine((fields) => allDifferent(fields.map(({ custom_id }) => custom_id)), "custom_id must be unique"),
});

const suggestion = z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) });

export const Callback = { message: 4, defer: 5, deferUpdate: 6, update: 7, suggestions: 8, modal: 9 } as const;

export const callbackBody = z.discriminatedUnion("type", [
  z.object({ type: z.literal(Callback.message), data: messageBody }),
  z.object({ type: z.literal(Callback.defer), data: messageBody.pick({ flags: true }).nullish() }),
  z.object({ type: z.literal(Callback.deferUpdate) }),
  z.object({ type: z.literal(Callback.update), data: messageBody.nullish() }),
  z.object({ type: z.literal(Callback.suggestions), data: z.object({ choices: z.array(suggestion).max(25) }) }),
  z.object({ type: z.literal(Callback.modal), data: modal }),
]);

export type CallbackBody = z.output<typeof callbackBody>;
export type ModalField = z.output<typeof field>;
export type Suggestion = z.output<typeof suggestion>;
