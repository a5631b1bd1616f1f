import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ApplicationCommandOptionType } from "discord.js";
import { expect, test } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { definitionOf } from "../../src/discord/interactions/command.ts";

const read = (path) => readFileSync(path, "utf8");
const proseOf = (page) => read(page).replace(/^ *```.*?^ *```/gms, "");
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

const REFERENCE = proseOf("docs/commands.md").replace(/\s+/g, " ");

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

/** As GitHub makes them. */
const anchorsOf = (page) =>
  captured(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("the reference has every slash command with all its options, and its Hungarian name", () => {
  const commands = COMMANDS.map(definitionOf).flatMap((command) => {
    const subcommands = command.options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    return subcommands.length > 0
      ? subcommands.map((sub) => ({ ...sub, name: `${command.name} ${sub.name}` }))
      : command;
  });
  const documented = [...REFERENCE.matchAll(/`\/([^`]+)` \((?:\p{L}+ )?(\p{L}+)\)/gu)];
  const usageOf = ({ name, options }) =>
    [name, ...options.map((option) => (option.required ? option.name : `[${option.name}]`))].join(" ");
  expect(documented.map(([, usage, hungarian]) => `${usage} (${hungarian})`).sort()).toEqual(
    commands.map((command) => `${usageOf(command)} (${command.name_localizations.hu})`).sort(),
  );
});

test("the reference has every flag of the program, and every setting", () => {
  const flags = captured(read("src/cli/main.ts"), /"(--[a-z-]+)/g);
  const settings = captured(read("src/cli/settings.ts"), /^ {2}([A-Z_]+): z/gm);
  expect(flags).toContain("--running");
  expect(settings).toContain("BACKUP_DAYS");
  const named = captured(REFERENCE, /(--[a-z-]+|[A-Z_]{2,})/g);
  expect([...flags, ...settings].filter((name) => !named.includes(name))).toEqual([]);
});

test("no link, picture or anchor in the manual is dead", () => {
  const links = PAGES.flatMap((page) =>
    captured(proseOf(page), /(?:\]\(|src=")(?!https?:)([^)"]+)/g).map((target) => ({ page, target })),
  );
  expect(links).toContainEqual({ page: "README.md", target: "docs/hosting.md" });
  const dead = links.filter(({ page, target }) => {
    const [path, anchor] = target.split("#");
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
  expect(dead).toEqual([]);
});
