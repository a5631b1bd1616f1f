import type { Action, MessageView } from "../protocol.ts";
import type { Button, Row, Select } from "../schemas/components.ts";
import type { Context } from "./context.ts";
import { box, button, el, span } from "./dom.ts";
import { link } from "./rich-text.ts";

const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

export function drawRow(context: Context, message: MessageView, { components }: Row): HTMLElement {
  const controls = components.map((control) => {
    const element = control.type === 2 ? drawButton(context, message, control) : drawMenu(context, message, control);
    if (control.custom_id) element.dataset.customId = control.custom_id;
    return element;
  });
  return box("row", ...controls);
}

function face({ emoji, label }: Pick<Button, "emoji" | "label">): string {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

async function actWhileBusy(context: Context, element: HTMLElement, action: Action): Promise<void> {
  element.ariaBusy = "true";
  await context.act(action);
  element.ariaBusy = null;
}

function drawButton(context: Context, { channelId, id: messageId }: MessageView, control: Button): HTMLElement {
  const className = `button ${BUTTON_STYLES[control.style]}`;
  if (control.url && !control.disabled) {
    const arrow = el("span", { ariaHidden: "true" }, "↗");
    return Object.assign(link(context, control.url, face(control), arrow), { className });
  }
  const element = button({ className, disabled: control.disabled ?? false }, face(control));
  const customId = control.custom_id ?? "";
  element.onclick = () => actWhileBusy(context, element, { kind: "press", channelId, messageId, customId });
  return element;
}

function drawMenu(context: Context, { channelId, id: messageId }: MessageView, menu: Select): HTMLElement {
  const { words } = context;
  const name = menu.placeholder || words.choose;
  const multiple = menu.max_values > 1 || menu.min_values === 0;
  const chosen = new Set(menu.options.filter((option) => option.default));

  const toggle = button({ role: "combobox", ariaLabel: name, className: "menu-toggle", disabled: !!menu.disabled });
  const confirm = button({ className: "button primary", onclick: () => send() }, words.done);
  const items = menu.options.map((option) => {
    const onclick = () => {
      if (!multiple) chosen.clear();
      if (!chosen.delete(option)) chosen.add(option);
      if (multiple) refresh();
      else send();
    };
    const detail = option.description && span("detail", option.description);
    return { option, element: button({ role: "option", onclick }, span("name", face(option)), detail) };
  });
  const list = el(
    "div",
    { role: "listbox", ariaLabel: name, ariaMultiSelectable: String(multiple) },
    ...items.map(({ element }) => element),
  );
  const panel = box("menu-panel", list, multiple && confirm);

  function refresh(): void {
    toggle.textContent = [...chosen].map(face).join(", ") || name;
    confirm.disabled = chosen.size < menu.min_values || chosen.size > menu.max_values;
    for (const { option, element } of items) element.ariaSelected = String(chosen.has(option));
  }
  function setOpen(open: boolean): void {
    panel.hidden = !open;
    toggle.ariaExpanded = String(open);
    if (open) panel.scrollIntoView({ block: "nearest" });
  }
  function send(): void {
    refresh();
    setOpen(false);
    toggle.focus();
    const values = [...chosen].map(({ value }) => value);
    actWhileBusy(context, toggle, { kind: "select", channelId, messageId, customId: menu.custom_id, values });
  }

  toggle.onclick = () => setOpen(toggle.ariaExpanded !== "true");
  function onkeydown(event: KeyboardEvent): void {
    const options = items.map(({ element }) => element);
    const place = options.findIndex((option) => option.matches(":focus"));
    const places: Record<string, number> = { ArrowDown: place + 1, ArrowUp: Math.max(place, 0) - 1, Home: 0, End: -1 };
    const next = places[event.key];
    if (next === undefined && event.key !== "Escape") return;
    event.preventDefault();
    setOpen(next !== undefined);
    (next === undefined ? toggle : options.at(next % options.length))?.focus();
  }
  refresh();
  setOpen(false);
  return Object.assign(box("menu", toggle, panel), { onkeydown });
}
