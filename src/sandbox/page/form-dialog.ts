import type { FormView } from "../protocol.ts";
import type { ModalField } from "../schemas/callback.ts";
import type { Context } from "./context.ts";
import { box, button, el, span } from "./dom.ts";

export function labelled(input: HTMLElement, label: string, required: boolean, detail?: string | null): HTMLElement {
  input.ariaLabel = label;
  input.ariaDescription = detail ?? null;
  const caption = span("caption", label, required && span("required", " *"), detail && span("detail", detail));
  return el("label", { className: "form-field" }, caption, input);
}

function textInput(field: ModalField): HTMLInputElement | HTMLTextAreaElement {
  const properties = {
    required: field.required,
    maxLength: field.max_length,
    minLength: field.min_length,
    value: field.value ?? "",
    placeholder: field.placeholder ?? "",
  };
  return field.style === 1 ? el("input", properties) : el("textarea", { ...properties, rows: 5 });
}

/** Shows one of the bot's modals. As on Discord, it stays open with its text if sending fails. */
export function showForm({ words, act }: Context, { customId, title, fields }: FormView): void {
  const inputs = fields.map((field) => ({ field, input: textInput(field) }));
  const dialog = el("dialog", { ariaLabel: title, onclose: () => dialog.remove() });
  const submit = button({ type: "submit", className: "button primary" }, words.send);
  const failure = el("p", { className: "required", role: "alert" });

  const onsubmit = async (event: Event) => {
    event.preventDefault();
    submit.disabled = true;
    const typed = Object.fromEntries(inputs.map(({ field, input }) => [field.custom_id, input.value]));
    const { kind } = await act({ kind: "submit", customId, fields: typed });
    submit.disabled = false;
    if (kind === "done") dialog.close();
    else failure.textContent = words.failed;
  };
  const cancel = button({ className: "button secondary", onclick: () => dialog.close() }, words.cancel);
  const rows = inputs.map(({ field, input }) => labelled(input, field.label, field.required, field.description));
  dialog.append(el("form", { onsubmit }, el("h2", {}, title), ...rows, box("actions", failure, cancel, submit)));
  document.body.append(dialog);
  dialog.showModal();
}
