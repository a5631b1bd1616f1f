import type { Context } from "./context.ts";
import { box, button, el, keyedChildren } from "./dom.ts";
import { continues, drawMessage } from "./message.ts";

const labelOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;

/** A move replaces the message that was pressed, which would send the keyboard's focus back to the top of the page. */
class FocusKeeper {
  /** The label of the control that lost the focus, until one like it turns up or the person moves on. */
  private sought: string | null = null;
  private standIn: Element | null = null;

  constructor(private readonly log: HTMLElement) {
    log.tabIndex = -1;
  }

  around(redraw: () => void): void {
    const focused = document.activeElement;
    if (focused !== this.standIn) this.sought = null;
    const hadFocus = focused !== null && this.log.contains(focused);
    redraw();
    if (hadFocus && !focused.isConnected) this.sought ??= labelOf(focused);
    if (this.sought === null) return;

    const rows = [...this.log.querySelectorAll("article")].map((message) => [
      ...message.querySelectorAll<HTMLElement>("[data-custom-id]:enabled, .menu-toggle:enabled"),
    ]);
    // A board, and the hand under it.
    const newest = rows.filter(({ length }) => length > 0).slice(-2);
    const next =
      newest.flat().findLast((control) => labelOf(control) === this.sought) ?? newest.at(-1)?.[0] ?? this.log;
    next.focus({ preventScroll: true });
    this.standIn = next;
  }
}

/** The open channel's messages. */
export class Timeline {
  private readonly log = el("div", { role: "log" });
  private readonly setChildren = keyedChildren(this.log);
  private readonly focusKeeper = new FocusKeeper(this.log);
  readonly element = box("timeline", this.log);

  update(context: Context): void {
    const { view, channel, locale, words } = context;
    // A message's links show channel names, so a new thread redraws it too.
    const surroundings = [view.me.id, locale, view.channels.length];
    const items = channel.messages.map((message, index) => {
      const continued = continues(channel.messages[index - 1], message);
      const key = JSON.stringify([surroundings, message, continued]);
      return { key, draw: () => drawMessage(context, message, continued) };
    });
    if (items.length === 0) {
      items.push({ key: JSON.stringify([surroundings, channel]), draw: () => emptyChannel(context) });
    }
    if (channel.kind === "dm" && view.me.dmsClosed) {
      items.push({ key: words.dmsAreClosed, draw: () => box("note", words.dmsAreClosed) });
    }
    this.log.ariaLabel = words.messages;
    this.focusKeeper.around(() => this.setChildren(items));
  }

  /** Without an id, shows the newest message. */
  reveal(messageId?: string): void {
    const message = document.getElementById(`message-${messageId}`);
    // The column is reversed, so that it stays at the bottom as it grows, and there the offset is 0.
    this.element.scrollTop = 0;
    message?.scrollIntoView({ block: "center" });
    message?.animate({ background: ["#5865f255", "transparent"] }, 2000);
  }
}

function emptyChannel({ view, channel, words, act }: Context): HTMLElement {
  const hint = view.commands.find(({ path }) => path === view.hint && channel.offered.includes(path));
  if (!hint || channel.kind === "dm") return box("empty", el("p", {}, words.empty));
  const onclick = () => act({ kind: "command", channelId: channel.id, path: hint.path, values: {} });
  return box(
    "empty",
    el("h2", {}, `#${channel.name}`),
    el("p", {}, `${words.empty} ${words.tryThis}`),
    button({ className: "button primary", onclick }, `/${hint.label}`),
    el("p", { className: "detail" }, hint.description),
  );
}
