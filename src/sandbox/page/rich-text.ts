import type { Context } from "./context.ts";
import { box, type Child, el, span } from "./dom.ts";
import { type Markup, parseInline, parseMarkdown } from "./markdown.ts";
import { timeElement } from "./time.ts";

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

export function richText(context: Context, source: string): Child[] {
  return draw(context, parseMarkdown(source));
}

export function richLine(context: Context, source: string): Child[] {
  return draw(context, parseInline(source));
}

/** A link to a Discord channel or message stays on this page; any other opens in a new tab. */
export function link(context: Context, url: string, ...children: Child[]): HTMLAnchorElement {
  const [, channelId, messageId] = DISCORD_LINK.exec(url) ?? [];
  if (channelId) return jump(context, channelId, messageId, ...children);
  return el("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, ...children);
}

/** A link that acts on this page, and leads nowhere else. */
function pageLink(href: string, follow: () => void, ...children: Child[]): HTMLAnchorElement {
  const onclick = (event: Event) => {
    event.preventDefault();
    follow();
  };
  return el("a", { href, onclick }, ...children);
}

export function jump(context: Context, channelId: string, messageId?: string, ...children: Child[]): HTMLAnchorElement {
  return pageLink(`#${channelId}`, () => context.openChannel(channelId, messageId), ...children);
}

export function channelMention(context: Context, channelId: string, messageId?: string): HTMLElement {
  const name = context.view.channels.find(({ id }) => id === channelId)?.name ?? context.words.unknown;
  return jump(context, channelId, messageId, span("mention", `#${name}`, messageId && " › 💬"));
}

function draw(context: Context, nodes: Markup[]): Child[] {
  return nodes.map((node) => (typeof node === "string" ? node : drawNode(context, node)));
}

function drawNode(context: Context, node: Exclude<Markup, string>): Child {
  const { view, words, locale } = context;
  switch (node.kind) {
    case "code":
    case "pre":
      return el(node.kind, {}, node.text);
    case "user":
    case "role": {
      const known = node.kind === "user" ? [...view.people, view.bot] : view.roles;
      return span("mention", `@${known.find(({ id }) => id === node.id)?.name ?? words.unknown}`);
    }
    case "channel":
      return channelMention(context, node.id);
    case "mention":
      return span("mention", node.text);
    case "command":
      return pageLink("#", () => context.openCommand(node.path), span("mention", `/${node.path}`));
    case "time":
      return timeElement(new Date(node.seconds * 1000), node.style, locale);
    case "link": {
      if (node.children) return link(context, node.url, ...draw(context, node.children));
      const [, channelId, messageId] = DISCORD_LINK.exec(node.url) ?? [];
      return channelId ? channelMention(context, channelId, messageId) : link(context, node.url, node.url);
    }
    case "item":
      return box("item", span("marker", node.marker), span("", ...draw(context, node.children)));
    case "subtext":
      return box("subtext", ...draw(context, node.children));
    case "spoiler":
      return el("span", { className: "spoiler", tabIndex: 0, title: words.spoiler }, ...draw(context, node.children));
    default:
      return el(node.kind, {}, ...draw(context, node.children));
  }
}
