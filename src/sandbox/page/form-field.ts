import type { FieldView, FormAnswer, PickView } from "../protocol.ts";
import type { CheckboxField, FileField, TextField } from "../schemas/modal.ts";
import { el } from "./dom.ts";
import { caption, labelled, readFiles, sizeProblem } from "./inputs.ts";
import type { Words } from "./words.ts";

interface FormField {
  element: HTMLElement;
  read(): FormAnswer | Promise<FormAnswer>;
}

export function formField(field: FieldView, words: Words): FormField {
  switch (field.kind) {
    case "text":
      return textField(field);
    case "files":
      return fileField(field, words);
    case "checkbox":
      return checkboxField(field);
    case "menu":
      return menuField(field, words);
    case "radios":
    case "checkboxes":
      return groupField(field, words);
  }
}

function textField(field: TextField): FormField {
  const properties = {
    required: field.required,
    maxLength: field.max_length,
    minLength: field.min_length,
    value: field.value ?? "",
    placeholder: field.placeholder ?? "",
  };
  const input = field.style === 1 ? el("input", properties) : el("textarea", { ...properties, rows: 5 });
  return { element: labelled(input, field.label, field.required, field.description), read: () => input.value };
}

function fileField(field: FileField, words: Words): FormField {
  const { label, required, description, max_values, file_types } = field;
  const input = el("input", { type: "file", required, multiple: max_values > 1, accept: file_types.join(",") });
  input.onchange = () =>
    input.setCustomValidity(sizeProblem(input, words) || countProblem(field, input.files?.length ?? 0, words));
  return { element: labelled(input, label, required, description), read: () => readFiles(input) };
}

function checkboxField(field: CheckboxField): FormField {
  const input = el("input", { type: "checkbox", checked: field.default ?? false });
  return { element: tickRow(input, field.label, field.description), read: () => input.checked };
}

function menuField(field: PickView, words: Words): FormField {
  const options = field.choices.map(({ label, description, value, default: selected }) =>
    el("option", { value, selected: selected ?? false }, description ? `${label} – ${description}` : label),
  );
  const nothing = new Option(("placeholder" in field && field.placeholder) || words.choose, "");
  const select = el("select", { required: field.required }, nothing, ...options);
  const element = labelled(select, field.label, field.required, field.description);
  return { element, read: () => (select.value ? [select.value] : []) };
}

function groupField(field: PickView, words: Words): FormField {
  const { kind, label, required, description, custom_id: name } = field;
  const type = kind === "radios" ? "radio" : "checkbox";
  // A browser's radio button cannot be unticked, so an optional group gets one that stands for none.
  const none =
    type === "radio" && !required ? [{ label: words.none, value: "", description: null, default: false }] : [];
  const ticks = [...field.choices, ...none].map((choice) => {
    const input = el("input", { type, name, value: choice.value, checked: choice.default ?? false });
    return { input, row: tickRow(input, choice.label, choice.description) };
  });
  const read = () => ticks.flatMap(({ input }) => (input.checked && input.value ? input.value : []));
  const validate = () => ticks[0]?.input.setCustomValidity(countProblem(field, read().length, words));
  validate();

  const element = el("fieldset", { role: type === "radio" ? "radiogroup" : "group", onchange: validate });
  element.append(el("legend", {}, caption(element, label, required, description)), ...ticks.map(({ row }) => row));
  return { element, read };
}

function tickRow(input: HTMLInputElement, label: string, detail?: string | null): HTMLElement {
  return el("label", { className: "tick-row" }, input, caption(input, label, false, detail));
}

function countProblem({ required, min_values, max_values }: PickView | FileField, count: number, words: Words): string {
  if (count > max_values) return `${words.atMost} ${max_values}`;
  return count < min_values && (count > 0 || required) ? `${words.atLeast} ${min_values}` : "";
}
