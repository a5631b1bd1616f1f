import { parseMarkdown } from "../../src/sandbox/page/markdown.ts";

const kindsIn = (nodes) =>
  nodes.flatMap((node) => (typeof node === "string" ? [] : [node.kind, ...kindsIn(node.children ?? [])]));

/** The kinds of formatting, links and mentions that Discord would make of a text. */
export const markupIn = (text) => kindsIn(parseMarkdown(text));
