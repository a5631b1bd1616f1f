import type { FormView, Result } from "../protocol.ts";
import type { Context } from "./context.ts";
import { box, button, el } from "./dom.ts";
import { formField } from "./form-field.ts";

/** Shows one of the bot's modals. As on Discord, it stays open with its answers if sending fails. */
export function showForm({ words, act }: Context, { customId, title, fields }: FormView): void {
  const inputs = fields.map((field) => ({ id: field.custom_id, ...formField(field, words) }));
  const dialog = el("dialog", { ariaLabel: title, onclose: () => dialog.remove() });
  const submit = button({ type: "submit", className: "button primary" }, words.send);
  const failure = el("p", { className: "required", role: "alert" });

  const send = async () => {
    const answers = await Promise.all(inputs.map(async ({ id, read }) => [id, await read()] as const));
    return act({ kind: "submit", customId, fields: Object.fromEntries(answers) });
  };
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    submit.disabled = true;
    const result = await send().catch((unreadableFile): Result => ({ kind: "refused", reason: `${unreadableFile}` }));
    submit.disabled = false;
    if (result.kind === "done") dialog.close();
    else failure.textContent = result.kind === "refused" ? `${words.failed}: ${result.reason}` : words.failed;
  };
  const cancel = button({ className: "button secondary", onclick: () => dialog.close() }, words.cancel);
  const rows = box("form-fields", ...inputs.map(({ element }) => element));
  dialog.append(el("form", { onsubmit }, el("h2", {}, title), rows, box("actions", failure, cancel, submit)));
  document.body.append(dialog);
  dialog.showModal();
}
