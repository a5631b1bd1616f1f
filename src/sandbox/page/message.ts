import type { FileView, MessageView } from "../protocol.ts";
import type { Context } from "./context.ts";
import { drawRow } from "./controls.ts";
import { avatar, box, button, type Child, el, span } from "./dom.ts";
import { drawEmbed, picture } from "./embed.ts";
import { channelMention, jump, richText } from "./rich-text.ts";
import { timeElement } from "./time.ts";

const GROUPING_MS = 7 * 60_000;

/** Whether a message goes under the one before it, without a name and an avatar of its own. */
export function continues(previous: MessageView | undefined, message: MessageView): boolean {
  if (!previous || previous.system || message.usedCommand || message.replyTo) return false;
  return (
    previous.author.id === message.author.id &&
    previous.ephemeral === message.ephemeral &&
    message.createdAt - previous.createdAt < GROUPING_MS
  );
}

export function drawMessage(context: Context, message: MessageView, continued: boolean): HTMLElement {
  const { author, threadId } = message;
  const article = el("article", { id: `message-${message.id}`, ariaLabel: author.name });
  for (const mark of ["ephemeral", "mentionsMe", "system"] as const) article.classList.toggle(mark, message[mark]);

  if (message.system && threadId) {
    article.append(`${author.name} ${context.words.startedThread} `, channelMention(context, threadId));
    return article;
  }
  article.classList.toggle("continued", continued);
  const main = box("message-main", !continued && heading(context, message), ...body(context, message));
  article.append(lead(context, message), continued ? "" : avatar(author.name), main);
  return article;
}

/** The line above a message that says what it answers. */
function lead(context: Context, { usedCommand, replyTo, channelId }: MessageView): HTMLElement | string {
  if (usedCommand) return box("lead", `${usedCommand.by} `, span("mention", `/${usedCommand.label}`));
  const original = context.channel.messages.find(({ id }) => id === replyTo);
  if (!original) return "";
  return box("lead", jump(context, channelId, original.id, `${original.author.name}: ${original.content}`));
}

function heading({ words, locale }: Context, { author, createdAt }: MessageView): HTMLElement {
  const time = timeElement(new Date(createdAt), "t", locale);
  return box("heading", span("author", author.name), author.bot && span("tag", words.app), time);
}

function body(context: Context, message: MessageView): Child[] {
  const { words } = context;
  const { id: messageId, channelId, content, threadId } = message;
  const onclick = () => context.act({ kind: "dismiss", channelId, messageId });
  return [
    message.loading && box("thinking", `${message.author.name} ${words.thinking}`),
    content && box("prose", ...richText(context, content), message.edited && span("edited", ` ${words.edited}`)),
    ...message.files.map((file) => drawFile(context, file)),
    ...message.embeds.map((embed) => drawEmbed(context, embed)),
    ...message.components.map((row) => drawRow(context, message, row)),
    threadId && box("thread-link", channelMention(context, threadId)),
    message.ephemeral && box("only-you", `${words.onlyYou} • `, button({ onclick }, words.dismiss)),
  ];
}

function drawFile(context: Context, { name, url, size, description, isPicture }: FileView): HTMLElement {
  if (isPicture) return picture(context, url, description);
  const kilobytes = (size / 1000).toLocaleString(context.locale, { maximumSignificantDigits: 3 });
  return box("file", el("a", { href: url, download: name }, name), span("detail", `${kilobytes} kB`));
}
