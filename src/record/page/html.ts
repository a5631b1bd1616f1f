/** Markup that is safe to put in a page as it is. Only `html` makes it, so a plain string is always escaped. */
class Html {
  constructor(readonly source: string) {}
}

export type { Html };
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === "string") return content.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  if (typeof content === "number") return String(content);
  return content ? content.map(sourceOf).join("") : "";
}

export function html(parts: readonly string[], ...contents: Content[]): Html {
  return new Html(parts.map((part, index) => part + sourceOf(contents[index])).join(""));
}
