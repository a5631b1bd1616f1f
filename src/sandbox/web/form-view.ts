import type { FieldView, FormView, PickView } from "../protocol.ts";
import { Field, type ModalField, type PickField } from "../schemas/modal.ts";
import type { Channel } from "../world/channel.ts";
import type { Modal } from "../world/message.ts";
import type { Platform } from "../world/platform.ts";
import { choicesOf } from "../world/submission.ts";

export function formView(world: Platform, channel: Channel, { customId, title, fields }: Modal): FormView {
  const fieldView = (field: ModalField): FieldView => {
    if (field.type === Field.text) return { ...field, kind: "text" };
    if (field.type === Field.files) return { ...field, kind: "files" };
    if (field.type === Field.box) return { ...field, kind: "checkbox" };
    return { ...field, kind: pickKind(field), choices: choicesOf(world, channel, field) };
  };
  return { customId, title, fields: fields.map(fieldView) };
}

function pickKind({ type, max_values }: PickField): PickView["kind"] {
  if (type === Field.radios) return "radios";
  return type === Field.boxes || max_values > 1 ? "checkboxes" : "menu";
}
