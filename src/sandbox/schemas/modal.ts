import * as z from "zod";
import { selectOption } from "./components.ts";
import { allDifferent, customId, snowflake, text } from "./rules.ts";

export const Field = { select: 3, text: 4, users: 5, roles: 6, files: 19, radios: 21, boxes: 22, box: 23 } as const;

const input = z.object({ custom_id: customId, required: z.boolean().default(true) });

const textInput = input
  .extend({
    type: z.literal(Field.text),
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    value: z.string().max(4000).nullish(),
    placeholder: z.string().max(100).nullish(),
  })
  .refine((it) => it.min_length <= it.max_length, "min_length is above max_length")
  .refine(
    ({ value, min_length, max_length }) => !value || (value.length >= min_length && value.length <= max_length),
    "the pre-filled value breaks the input's own limits",
  );

const counted = (most: number) =>
  input.extend({ min_values: z.int().min(0).max(most).default(1), max_values: z.int().min(1).max(most).default(1) });

const menu = counted(25).extend({
  placeholder: z.string().max(150).nullish(),
  disabled: z.literal(false, "a form cannot hold a disabled field").nullish(),
});

const defaultValues = (type: "user" | "role") =>
  z
    .array(z.object({ type: z.literal(type), id: snowflake }))
    .max(25)
    .default([]);

const groupOption = selectOption.omit({ emoji: true });

const stringSelect = menu.extend({ type: z.literal(Field.select), options: z.array(selectOption).min(1).max(25) });
const userSelect = menu.extend({ type: z.literal(Field.users), default_values: defaultValues("user") });
const roleSelect = menu.extend({ type: z.literal(Field.roles), default_values: defaultValues("role") });

const fileUpload = counted(10).extend({
  type: z.literal(Field.files),
  file_types: z.array(z.string().startsWith(".", "only extensions are modelled")).max(10).default([]),
});

const radioGroup = input
  .extend({ type: z.literal(Field.radios), options: z.array(groupOption).min(2).max(10) })
  .transform((group) => ({ ...group, min_values: 1, max_values: 1 }));

const checkboxGroup = counted(10)
  .extend({
    type: z.literal(Field.boxes),
    options: z.array(groupOption).min(1).max(10),
    max_values: z.int().min(1).max(10).nullish(),
  })
  .transform((group) => ({ ...group, max_values: group.max_values ?? group.options.length }));

const checkbox = z.object({ type: z.literal(Field.box), custom_id: customId, default: z.boolean().nullish() });

const listInput = z
  .discriminatedUnion("type", [stringSelect, userSelect, roleSelect, fileUpload, radioGroup, checkboxGroup])
  .superRefine((it, context) => {
    const demand = (holds: boolean, problem: string) => holds || context.addIssue(problem);
    demand(it.min_values <= it.max_values, "min_values is above max_values");
    demand(it.min_values > 0 || !it.required, "a required field needs a min_values of at least 1");
    if ("options" in it) {
      demand(allDifferent(it.options.map(({ value }) => value)), "option values must differ");
      demand(it.max_values <= it.options.length, "max_values is above the number of options");
      demand(it.options.filter((option) => option.default).length <= it.max_values, "too many defaults");
    }
    if ("default_values" in it && it.default_values.length > 0) {
      const { length } = it.default_values;
      demand(length >= it.min_values && length <= it.max_values, "default_values breaks the field's own limits");
    }
  });

const rowField = z
  .object({ type: z.literal(1), components: z.tuple([textInput.safeExtend({ label: text(45) })]) })
  .transform(({ components: [component] }) => ({ ...component, description: null, inLabel: false }));

const unlabelledText = textInput.safeExtend({
  label: z.null("an input inside a Label has no label of its own").optional(),
});

const labelField = z
  .object({
    type: z.literal(18),
    label: text(45),
    description: text(100).nullish(),
    component: z.discriminatedUnion("type", [unlabelledText, listInput, checkbox]),
  })
  .transform(({ label, description, component }) => ({ ...component, label, description, inLabel: true }));

const field = z.discriminatedUnion("type", [rowField, labelField]);

export const modal = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(field)
    .min(1)
    .max(5)
    .refine((fields) => allDifferent(fields.map(({ custom_id }) => custom_id)), "custom_id must be unique"),
});

export type ModalField = z.output<typeof field>;
export type TextField = Extract<ModalField, { type: typeof Field.text }>;
export type FileField = Extract<ModalField, { type: typeof Field.files }>;
export type CheckboxField = Extract<ModalField, { type: typeof Field.box }>;
/** A menu or a group: a field whose values are picked from a list. */
export type PickField = Exclude<ModalField, TextField | FileField | CheckboxField>;
export type Choice = z.output<typeof groupOption>;
