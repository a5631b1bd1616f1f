import type { Embed } from "../schemas/message.ts";
import type { Context } from "./context.ts";
import { box, type Child, el } from "./dom.ts";
import { link, richLine, richText } from "./rich-text.ts";
import { timeElement } from "./time.ts";

/** The page loads nothing from the network, so a picture from elsewhere is shown as its link. */
export function picture(context: Context, url: string, description?: string | null): HTMLElement {
  if (!url.startsWith("/")) return link(context, url, url);
  const image = el("img", { src: url, alt: description ?? context.words.picture });
  return el("a", { className: "picture", href: url, target: "_blank" }, image);
}

export function drawEmbed(context: Context, embed: Embed): HTMLElement {
  const { author, title, description, fields, image, thumbnail, footer, timestamp } = embed;
  const linked = (url: string | null | undefined, children: Child[]) =>
    url ? [link(context, url, ...children)] : children;

  const fieldBoxes = (fields ?? []).map(({ name, value, inline }) =>
    box(
      inline ? "field inline" : "field",
      box("field-name", ...richLine(context, name)),
      box("prose", ...richText(context, value)),
    ),
  );
  const words = box(
    "embed-words",
    author && box("embed-author", ...linked(author.url, [author.name])),
    title && box("embed-title", ...linked(embed.url, richLine(context, title))),
    description && box("prose", ...richText(context, description)),
    fieldBoxes.length > 0 && box("fields", ...fieldBoxes),
  );
  const when = timestamp && timeElement(new Date(timestamp), "f", context.locale);
  const element = box(
    "embed",
    (words.hasChildNodes() || thumbnail) &&
      box("embed-top", words, thumbnail && box("thumbnail", picture(context, thumbnail.url))),
    image && picture(context, image.url),
    (footer || when) && box("embed-footer", footer?.text, footer && when && " • ", when),
  );
  if (embed.color) element.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return element;
}
