import type { ChannelView } from "../protocol.ts";
import type { Context } from "./context.ts";
import { avatar, box, button, el, keyedChildren, span } from "./dom.ts";

const CHANNEL_SIGNS = { channel: "#", thread: "↳", dm: "@" };

/** The sandbox notice, the people to be, and the channels to open. */
export class Sidebar {
  readonly banner = el("header");
  readonly element = el("aside");
  private readonly setBanner = keyedChildren(this.banner);
  private readonly setSections = keyedChildren(this.element);
  /** The newest message read, by person and channel. */
  private readonly lastRead = new Map<string, bigint>();

  update(context: Context): void {
    const { view, channel, locale } = context;
    const newest = channel.messages.at(-1);
    if (newest) this.lastRead.set(`${view.me.id} ${channel.id}`, BigInt(newest.id));
    const unread = view.channels.map(({ id, messages }) => {
      const read = this.lastRead.get(`${view.me.id} ${id}`) ?? 0n;
      return messages.filter((message) => BigInt(message.id) > read).length;
    });

    this.setBanner([{ key: locale, draw: () => notice(context) }]);
    this.setSections([
      { key: `people ${locale} ${view.me.id}`, draw: () => people(context) },
      { key: `channels ${locale} ${view.me.id} ${channel.id} ${unread}`, draw: () => channels(context, unread) },
      { key: `dms ${locale} ${view.me.id} ${view.me.dmsClosed}`, draw: () => dmSwitch(context) },
    ]);
  }
}

function notice({ words, switchLanguage }: Context): HTMLElement {
  return box(
    "notice",
    el("p", {}, el("strong", {}, `${words.title}. `), words.notice),
    button({ className: "language", onclick: switchLanguage }, words.otherLanguage),
  );
}

function people({ view, words, become }: Context): HTMLElement {
  const buttons = view.people.map(({ id, name }) =>
    button({ ariaPressed: String(id === view.me.id), onclick: () => become(id) }, avatar(name), name),
  );
  return el(
    "div",
    { className: "people", role: "group", ariaLabel: words.people },
    el("h2", {}, words.people),
    ...buttons,
  );
}

function channels({ view, channel: open, words, openChannel }: Context, unread: number[]): HTMLElement {
  const tab = ({ id, name, kind }: ChannelView, index: number) => {
    const label = kind === "dm" ? words.directMessages : name;
    const count = unread[index] ?? 0;
    return button(
      { className: kind, ariaLabel: label, ariaCurrent: String(id === open.id), onclick: () => openChannel(id) },
      span("sign", CHANNEL_SIGNS[kind]),
      span("name", label),
      count > 0 && span("badge", String(count)),
    );
  };
  return el("nav", { ariaLabel: words.channels }, el("h2", {}, view.guild.name), ...view.channels.map(tab));
}

function dmSwitch({ view, words, act }: Context): HTMLElement {
  const input = el("input", { type: "checkbox", role: "switch", checked: view.me.dmsClosed });
  input.onchange = () => act({ kind: "closeDms", closed: input.checked });
  return el("label", { className: "dm-switch" }, input, words.closeDms);
}
