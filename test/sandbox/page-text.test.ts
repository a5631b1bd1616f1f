import { escapeMarkdown } from "discord.js";
import { expect, test } from "vitest";
import { matchingCommands, readCommandLine } from "../../src/sandbox/page/command-line.ts";
import { parseMarkdown } from "../../src/sandbox/page/markdown.ts";

function outline(nodes) {
  const inner = ({ children, text, id, url, style }) => (children ? outline(children) : (text ?? id ?? url ?? style));
  return nodes.map((node) => (typeof node === "string" ? node : `${node.kind}(${inner(node)})`)).join("");
}

test.each([
  ["**a** *b* _c_ __d__ ~~e~~ ||f||", "strong(a) em(b) em(c) u(d) s(e) spoiler(f)"],
  ["***both***", "strong(em(both))"],
  ["**a\\*\\*b**", "strong(a**b)"],
  ["2 * 3 * 4, snake_case_name", "2 * 3 * 4, snake_case_name"],
  ["`**a**` ```js\n# b\n```", "code(**a**) pre(# b)"],
  ["## Title\n-# small\nnot -# small", "h2(Title)subtext(small)not -# small"],
  ["> a\n> - b\nc", "blockquote(a\nitem(b))c"],
  ["1. a\n2\\. b", "item(a)2. b"],
  ["<@1> <@&2> <#3> <t:4:R> \\<@5>", "user(1) role(2) channel(3) time(R) <@5>"],
  ["[a](https://example.org) https://example.org/a_b_c.", "link(a) link(https://example.org/a_b_c)."],
  ["[a](javascript:b)", "[a](javascript:b)"],
])("%j reads as %j", (source, expected) => {
  expect(outline(parseMarkdown(source))).toBe(expected);
});

test("what discord.js escapes reads as it was written", () => {
  const name = "**A** _b_ ||c|| `d` ~~e~~ \\ 🎲";
  expect(parseMarkdown(escapeMarkdown(name))).toEqual([name]);
});

const options = [
  { name: "reason", label: "ok", choices: [] },
  { name: "kind", label: "fajta", choices: [{ name: "Barátságos", value: "friendly" }] },
];
const commands = [
  { path: "game new", label: "játék új", options },
  { path: "news", label: "hírek", options: [] },
];

test.each([
  ["/game new", {}],
  ["/game new kind:friendly", { kind: "friendly" }],
  ["/jatek új fajta: barátságos ok:at 12:30 sharp", { kind: "friendly", reason: "at 12:30 sharp" }],
  ["/game new no name kind:other", { reason: "no name", kind: "other" }],
  ["/game", undefined],
  ["/news today", undefined],
])("the line %j gives %j", (line, values) => {
  expect(readCommandLine(commands, line)?.values).toEqual(values);
});

test("the picker lists first the commands that begin with what was typed", () => {
  expect(matchingCommands(commands, "/new").map(({ path }) => path)).toEqual(["news", "game new"]);
  expect(matchingCommands(commands, "/hir").map(({ path }) => path)).toEqual(["news"]);
});
