import type { CommandView } from "../protocol.ts";
import { commandForm } from "./command-form.ts";
import { type CommandLine, matchingCommands, readCommandLine } from "./command-line.ts";
import type { Context } from "./context.ts";
import { box, button, el } from "./dom.ts";
import { PickList } from "./pick-list.ts";

function offeredCommands({ view, channel }: Context): CommandView[] {
  return view.commands.filter(({ path }) => channel.offered.includes(path));
}

/** The message box, with its command picker. */
export class Composer {
  private readonly input = el("textarea", { rows: 1 });
  private readonly slash = button({ className: "slash" }, "/");
  private readonly sendButton = button({ className: "button primary" });
  private readonly bar = box("bar", this.slash, this.input, this.sendButton);
  private readonly picks = new PickList();
  private form: HTMLFormElement | null = null;
  private place = "";
  readonly element = box("composer", this.picks.element, this.bar);

  update(context: Context): void {
    const { words, view, channel, locale } = context;
    const place = `${view.me.id} ${channel.id} ${locale}`;
    if (place !== this.place) this.reset();
    this.place = place;

    this.input.ariaLabel = words.message;
    this.input.placeholder = `${view.me.name}: ${words.typeHere}`;
    this.slash.ariaLabel = words.commands;
    this.sendButton.textContent = words.send;

    this.input.oninput = () => this.offer(context);
    this.sendButton.onclick = () => this.send(context);
    this.slash.onclick = () => {
      this.input.value = this.input.value === "/" ? "" : "/";
      this.input.focus();
      this.offer(context);
    };
    this.input.onkeydown = (event) => {
      this.picks.handleKey(event);
      if (event.defaultPrevented || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.send(context);
    };
  }

  openCommand(context: Context, path: string): void {
    const command = offeredCommands(context).find((offered) => offered.path === path);
    if (command) this.openForm(context, { command, values: {} });
    else context.warn(context.words.noSuchCommand);
  }

  private offer(context: Context): void {
    const line = this.input.value;
    const commands = line.startsWith("/") ? matchingCommands(offeredCommands(context), line) : [];
    const picks = commands.map((command) => ({
      name: `/${command.label}`,
      detail: command.description,
      choose: () => this.openForm(context, { command, values: {} }),
    }));
    this.picks.show(context.words.commands, picks);
  }

  private async send(context: Context): Promise<void> {
    const text = this.input.value.trim();
    if (text.startsWith("/")) return this.sendCommand(context, text);
    if (!text) return;
    this.reset();
    const { kind } = await context.act({ kind: "say", channelId: context.channel.id, text });
    if (kind !== "done") this.input.value ||= text;
  }

  /** A whole command is sent at once. Anything less opens its form. */
  private sendCommand(context: Context, text: string): void {
    const commands = offeredCommands(context);
    const line = readCommandLine(commands, text);
    const [nearest] = matchingCommands(commands, text);
    if (line) {
      const form = this.openForm(context, line);
      if (form.checkValidity()) form.requestSubmit();
    } else if (nearest) this.openForm(context, { command: nearest, values: {} });
    else context.warn(context.words.noSuchCommand);
  }

  private openForm(context: Context, line: CommandLine): HTMLFormElement {
    this.reset();
    const form = commandForm(context, line, () => {
      this.reset();
      this.input.focus();
    });
    this.form = form;
    this.bar.hidden = true;
    this.element.append(form);
    const missing = form.querySelector<HTMLElement>(":invalid");
    (missing ?? form.querySelector<HTMLElement>("[type=submit]"))?.focus();
    return form;
  }

  private reset(): void {
    this.form?.remove();
    this.form = null;
    this.bar.hidden = false;
    this.input.value = "";
    this.picks.hide();
  }
}
