import {
  type APIComponentInLabel,
  type APILabelComponent,
  ComponentType,
  type ModalData,
  type ModalSubmitInteraction,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from "discord.js";
import { clip } from "../../lib/text/typing.ts";
import type { MenuOption } from "../messages/components.ts";
import { type GivenValue, memberOf, uploadOf } from "./given.ts";

export const MOST_FIELDS = 5;
const MOST_RADIO_BUTTONS = 10;
const LONGEST_LABEL = 45;

type Input =
  | { kind?: "text"; placeholder?: string; value?: string; short?: boolean; most?: number }
  | { kind: "choice"; options: MenuOption[] }
  | { kind: "checkbox"; isChecked: boolean }
  | { kind: "people"; userIds: string[]; most: number }
  | { kind: "role" }
  | { kind: "file" };

/** With no `name`, a field is known by its place. */
export type Field = Input & { name?: string; label: string; description?: string; optional?: boolean };

export interface Form {
  id: string;
  title: string;
  fields: Field[];
}

function inputOf(field: Field, custom_id: string, typedBefore?: string): APIComponentInLabel {
  const required = !field.optional;
  const picking = { custom_id, required, min_values: Number(required) };
  switch (field.kind) {
    case "choice": {
      const options = field.options.map((option) => ({ ...option, label: clip(option.label, 100) }));
      const fitsRadio = options.length > 1 && options.length <= MOST_RADIO_BUTTONS;
      return fitsRadio
        ? { type: ComponentType.RadioGroup, custom_id, required, options }
        : { type: ComponentType.StringSelect, ...picking, options };
    }
    case "checkbox":
      return { type: ComponentType.Checkbox, custom_id, default: field.isChecked };
    case "people": {
      const default_values = field.userIds.map((id) => ({ id, type: SelectMenuDefaultValueType.User }) as const);
      return { type: ComponentType.UserSelect, ...picking, max_values: field.most, default_values };
    }
    case "role":
      return { type: ComponentType.RoleSelect, ...picking };
    case "file":
      return { type: ComponentType.FileUpload, ...picking, max_values: 1 };
    default:
      return {
        type: ComponentType.TextInput,
        custom_id,
        required,
        style: field.short ? TextInputStyle.Short : TextInputStyle.Paragraph,
        max_length: field.most,
        placeholder: field.placeholder,
        value: (typedBefore ?? field.value) || undefined,
      };
  }
}

/** `refused` is what was typed into it when it was last turned down. */
export function modalOf({ id, title, fields }: Form, refused: readonly string[]): object {
  const components = fields.map(
    (field, place): APILabelComponent => ({
      type: ComponentType.Label,
      label: clip(field.label, LONGEST_LABEL),
      description: field.description && clip(field.description, 100),
      component: inputOf(field, field.name ?? String(place), refused[place]),
    }),
  );
  return { custom_id: id, title: clip(title, LONGEST_LABEL), components };
}

function filledValue(field: ModalData): GivenValue | undefined {
  switch (field.type) {
    case ComponentType.TextInput:
    case ComponentType.RadioGroup:
      return field.value?.trim() || undefined;
    case ComponentType.Checkbox:
      return field.value;
    case ComponentType.UserSelect:
      return field.users?.size ? field.users.map((user) => memberOf(user, field.members?.get(user.id))) : undefined;
    case ComponentType.FileUpload: {
      // Discord resolves nothing for a field that was left empty.
      const file = field.values?.length ? field.attachments.first() : undefined;
      return file && uploadOf(file);
    }
    default:
      return field.values?.[0];
  }
}

/** By field. One that was left empty is there too, as undefined. */
export function filledIn({ fields }: ModalSubmitInteraction): Map<string, GivenValue | undefined> {
  return fields.fields.mapValues(filledValue);
}
