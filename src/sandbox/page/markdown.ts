// Discord's flavour of Markdown, parsed into a tree.

export type Container = "strong" | "em" | "u" | "s" | "spoiler" | "blockquote" | "h1" | "h2" | "h3" | "subtext";

export type Markup =
  | string
  | { kind: Container; children: Markup[] }
  | { kind: "item"; marker: string; children: Markup[] }
  | { kind: "link"; url: string; children: Markup[] | null }
  | { kind: "code" | "pre"; text: string }
  | { kind: "user" | "role" | "channel"; id: string }
  | { kind: "mention"; text: string }
  | { kind: "command"; path: string }
  | { kind: "time"; seconds: number; style: string };

type Rule = [pattern: RegExp, build: (...groups: string[]) => Markup];

const inside =
  (kind: Container) =>
  (text: string): Markup => ({ kind, children: parseInline(text) });

// At each position the first rule that matches wins.
const INLINE: Rule[] = [
  [/\\([^0-9A-Za-z\s])/uy, (character) => character],
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (text) => ({ kind: "pre", text })],
  [/(``?)(.*?[^`])\1(?!`)/sy, (_, text) => ({ kind: "code", text })],
  [/<@!?(\d+)>/y, (id) => ({ kind: "user", id })],
  [/<@&(\d+)>/y, (id) => ({ kind: "role", id })],
  [/<#(\d+)>/y, (id) => ({ kind: "channel", id })],
  [/<\/([^:<>\n]+):\d+>/y, (path) => ({ kind: "command", path })],
  [/(@everyone|@here)/y, (text) => ({ kind: "mention", text })],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (seconds, style = "f") => ({ kind: "time", seconds: Number(seconds), style })],
  [
    /\[((?:\\.|[^\]\\\n])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    (text, url) => ({ kind: "link", url, children: parseInline(text) }),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => ({ kind: "link", url, children: null })],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => ({ kind: "link", url, children: null })],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, inside("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, inside("u")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, inside("em")],
  [/\b_((?:\\.|__|[^\\_])+?)_\b/sy, inside("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, inside("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, inside("spoiler")],
];

// Quotes do not nest.
const quote = (text: string): Markup => ({ kind: "blockquote", children: parse(text, LINES) });

// Quotes and lines are recognised only at the start of a line.
const QUOTES: Rule[] = [
  [/>>> (.+)/sy, quote],
  [/((?:> .*\n?)+)/y, (text) => quote(text.replace(/^> /gm, ""))],
];

const LINES: Rule[] = [
  [/### +(.+)\n?/y, inside("h3")],
  [/## +(.+)\n?/y, inside("h2")],
  [/# +(.+)\n?/y, inside("h1")],
  [/-# +(.+)\n?/y, inside("subtext")],
  [/ *[-*] +(.+)\n?/y, (text) => ({ kind: "item", marker: "•", children: parseInline(text) })],
  [/ *(\d+\.) +(.+)\n?/y, (marker, text) => ({ kind: "item", marker, children: parseInline(text) })],
];

function parse(source: string, lineRules: Rule[]): Markup[] {
  const nodes: Markup[] = [];
  for (let position = 0; position < source.length; ) {
    const atLineStart = position === 0 || source[position - 1] === "\n";
    const { node, length } = matchAt(source, position, atLineStart ? [...lineRules, ...INLINE] : INLINE);
    const last = nodes.at(-1);
    if (typeof node === "string" && typeof last === "string") nodes[nodes.length - 1] = last + node;
    else nodes.push(renumbered(node, last));
    position += length;
  }
  return nodes;
}

/** A list counts on from its first number, whatever the later lines say. */
function renumbered(node: Markup, above: Markup | undefined): Markup {
  if (typeof node === "string" || typeof above !== "object" || node.kind !== "item" || above.kind !== "item")
    return node;
  return node.marker === "•" || above.marker === "•"
    ? node
    : { ...node, marker: `${Number.parseInt(above.marker, 10) + 1}.` };
}

function matchAt(source: string, position: number, rules: Rule[]): { node: Markup; length: number } {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = position;
    const match = pattern.exec(source);
    if (match) return { node: build(...match.slice(1)), length: match[0].length };
  }
  return { node: source.charAt(position), length: 1 };
}

export function parseInline(source: string): Markup[] {
  return parse(source, []);
}

export function parseMarkdown(source: string): Markup[] {
  return parse(source, [...QUOTES, ...LINES]);
}
