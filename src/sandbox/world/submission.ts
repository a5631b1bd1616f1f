// Checks a filled form as Discord's client would, and builds the data that the bot receives.

import { ComponentType } from "discord.js";
import { ImpossibleAction } from "../errors.ts";
import {
  type Choice,
  Field,
  type FileField,
  type ModalField,
  type PickField,
  type TextField,
} from "../schemas/modal.ts";
import { allDifferent } from "../schemas/rules.ts";
import type { Channel } from "./channel.ts";
import { MAX_FILE_BYTES } from "./compose.ts";
import type { Role } from "./members.ts";
import type { Modal, Upload, User } from "./message.ts";
import type { Platform } from "./platform.ts";
import { Resolved } from "./resolved.ts";

/** A string is a text, an option's value, or the id of a person or a role. */
type Item = string | User | Role | Upload;
type FormValue = boolean | Item | readonly Item[];
export type FormValues = Record<string, FormValue | undefined>;

export function submissionData(world: Platform, channel: Channel, modal: Modal, values: FormValues): object {
  const unknown = Object.keys(values).find((id) => !modal.fields.some((field) => field.custom_id === id));
  if (unknown) throw new ImpossibleAction(`the form has no field ${unknown}`);

  const resolved = new Resolved(world, channel.guild);
  const answerTo = (field: ModalField, given: FormValue | undefined): object => {
    switch (field.type) {
      case Field.text:
        return { value: typedText(field, given ?? field.value ?? "") };
      case Field.box:
        if (given !== undefined && typeof given !== "boolean") throw wrongKind(field);
        return { value: given ?? field.default ?? false };
      case Field.files:
        return { values: uploads(field, given ?? []).map((upload) => resolved.addFile(upload)) };
      default: {
        const picks = picked(field, choicesOf(world, channel, field), given);
        const isPicked = ({ id }: User | Role) => picks.includes(id);
        if (field.type === Field.users) for (const user of everyone(world).filter(isPicked)) resolved.addUser(user);
        if (field.type === Field.roles) for (const role of rolesIn(channel).filter(isPicked)) resolved.addRole(role);
        return field.type === Field.radios ? { value: picks[0] ?? null } : { values: picks };
      }
    }
  };
  const components = modal.fields.map((field) => {
    const component = { type: field.type, custom_id: field.custom_id, ...answerTo(field, values[field.custom_id]) };
    return field.inLabel
      ? { type: ComponentType.Label, component }
      : { type: ComponentType.ActionRow, components: [component] };
  });
  return { custom_id: modal.customId, components, ...resolved.json() };
}

/** What a field offers in this channel. A person who has left is offered only where the bot pre-filled them. */
export function choicesOf(world: Platform, channel: Channel, field: PickField): Choice[] {
  if ("options" in field) return field.options;
  const isDefault = (id: string) => field.default_values.some((it) => it.id === id);
  const isHere = (id: string) => channel.guild?.members.has(id) ?? channel.recipient?.id === id;
  const offered =
    field.type === Field.roles
      ? rolesIn(channel)
      : everyone(world).filter(({ id, bot }) => bot || isHere(id) || isDefault(id));
  return offered.map(({ id, name }) => ({ label: name, value: id, default: isDefault(id) }));
}

function everyone({ people, bot }: Platform): User[] {
  return [...people.values(), bot];
}

function rolesIn({ guild }: Channel): Role[] {
  return [...(guild?.roles.values() ?? [])];
}

function typedText(field: TextField, typed: FormValue): string {
  if (typeof typed !== "string") throw wrongKind(field);
  const value = field.style === 1 ? typed.replace(/\r?\n/g, " ") : typed;
  const fits = value ? value.length >= field.min_length && value.length <= field.max_length : !field.required;
  if (!fits) throw new ImpossibleAction(`${field.label} does not accept ${value.length} characters`);
  return value;
}

function picked(field: PickField, choices: Choice[], given: FormValue | undefined): string[] {
  const defaults = choices.filter((choice) => choice.default).map(({ value }) => value);
  const picks = itemsOf(field, given ?? defaults).map((item) => {
    if (typeof item === "boolean" || (typeof item === "object" && "bytes" in item)) throw wrongKind(field);
    const { id, name } = typeof item === "string" ? { id: item, name: item } : item;
    if (!choices.some(({ value }) => value === id)) throw new ImpossibleAction(`${field.label} does not offer ${name}`);
    return id;
  });
  if (!allDifferent(picks)) throw new ImpossibleAction(`${field.label} takes each value once`);
  return picks;
}

function uploads(field: FileField, given: FormValue): Upload[] {
  const { label, file_types: endings } = field;
  return itemsOf(field, given).map((item) => {
    if (typeof item !== "object" || !("bytes" in item)) throw wrongKind(field);
    if (item.bytes.length > MAX_FILE_BYTES) throw new ImpossibleAction(`${label}: ${item.name} is too large`);
    if (endings.length > 0 && !endings.some((ending) => item.name.toLowerCase().endsWith(ending.toLowerCase()))) {
      throw new ImpossibleAction(`${label} takes only ${endings.join(", ")} files`);
    }
    return item;
  });
}

/** An optional field may stay empty whatever its `min_values`. */
function itemsOf(
  { label, required, min_values, max_values }: PickField | FileField,
  given: FormValue,
): (Item | boolean)[] {
  const items = [given].flat();
  const fits = items.length > 0 ? items.length >= min_values && items.length <= max_values : !required;
  if (!fits) throw new ImpossibleAction(`${label} takes ${min_values} to ${max_values} values, not ${items.length}`);
  return items;
}

function wrongKind({ label }: ModalField): ImpossibleAction {
  return new ImpossibleAction(`${label} does not accept this kind of value`);
}
