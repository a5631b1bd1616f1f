import type { Context } from "./context.ts";
import { box, button, el, keyedChildren } from "./dom.ts";
import { FocusKeeper } from "./focus-keeper.ts";
import { continues, drawMessage } from "./message.ts";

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
