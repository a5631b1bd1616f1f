import type { FieldValues } from "../protocol.ts";
import type { CommandLine } from "./command-line.ts";
import type { Context } from "./context.ts";
import { box, button, el, span } from "./dom.ts";
import { type OptionField, optionField } from "./option-field.ts";

async function readFields(fields: OptionField[]): Promise<FieldValues> {
  const entries = await Promise.all(fields.map(async ({ option, read }) => [option.name, await read()] as const));
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

/** A field for each of a command's options. */
export function commandForm(context: Context, { command, values }: CommandLine, close: () => void): HTMLFormElement {
  const { words, act } = context;
  const target = { channelId: context.channel.id, path: command.path };

  const fields: OptionField[] = command.options.map((option) =>
    optionField(option, values[option.name] ?? "", words, async (typed) => {
      const others = fields.filter(
        (it) => it.option !== option && it.option.kind !== "file" && it.input.validity.valid,
      );
      const result = await act({
        kind: "suggest",
        ...target,
        focused: option.name,
        typed,
        values: await readFields(others),
      });
      return result.kind === "suggestions" ? result.suggestions : [];
    }),
  );
  const onsubmit = async (event: Event) => {
    event.preventDefault();
    close();
    try {
      await act({ kind: "command", ...target, values: await readFields(fields) });
    } catch (unreadableFile) {
      context.warn(`${words.failed}: ${unreadableFile}`);
    }
  };
  const onkeydown = ({ key }: KeyboardEvent) => {
    if (key === "Escape") close();
  };
  return el(
    "form",
    { className: "command-form", ariaLabel: `/${command.label}`, onsubmit, onkeydown },
    box("command-title", el("strong", {}, `/${command.label}`), span("detail", command.description)),
    fields.length > 0 && box("options", ...fields.map(({ element }) => element)),
    box(
      "actions",
      button({ className: "button secondary", onclick: close }, words.cancel),
      button({ type: "submit", className: "button primary" }, words.send),
    ),
  );
}
