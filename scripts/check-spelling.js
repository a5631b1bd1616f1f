// Checks the Hungarian of the texts, the commands and the guides. It needs hunspell and its hu_HU dictionary.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { COMMANDS } from "../commands/index.ts";
import { definitionOf } from "../src/discord/interactions/command.ts";
import "../src/features.ts";
import { hu } from "../src/lib/text/resources.ts";

const KNOWN_WORDS = "scripts/hungarian-words.txt";

const stringsIn = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(stringsIn));
const hungarianIn = (value) =>
  typeof value === "object" && value ? (value.hu ?? Object.values(value).flatMap(hungarianIn)) : [];

const guides = readdirSync("docs/hu").map((name) => readFileSync(`docs/hu/${name}`, "utf8"));
const text = [...stringsIn(hu), ...COMMANDS.map(definitionOf).flatMap(hungarianIn), ...guides]
  .join("\n")
  // Placeholders, Discord's markup, link targets, and code that is not one of the bot's commands.
  .replace(/```.*?```|\{\{\w+\}\}|<[^>\n]*>|\]\([^)]*\)/gs, " ")
  .replace(/`(\/?)[^`\n]*`/g, (code, slash) => (slash ? code : " "))
  .replace(/[_*]/g, " ");

const { status, stdout, stderr, error } = spawnSync("hunspell", ["-i", "utf-8", "-d", "hu_HU", "-l"], {
  input: text,
  encoding: "utf8",
  env: { ...process.env, LC_ALL: "C.UTF-8" },
});
if (status !== 0) throw new Error(`hunspell with hunspell-hu is needed: ${error?.message ?? stderr}`);

const doubted = new Set(stdout.split("\n").map((word) => word.replace(/^\P{L}+|\P{L}+$/gu, "").toLowerCase()));
const known = readFileSync(KNOWN_WORDS, "utf8")
  .split("\n")
  .filter((line) => !line.startsWith("#"))
  .join(" ")
  .split(/\s+/);
const unknown = [...doubted].filter((word) => word && !known.includes(word)).sort();
const unused = known.filter((word) => word && !doubted.has(word));
if (unknown.length > 0) console.error(`Mend these, or add them to ${KNOWN_WORDS}: ${unknown.join(" ")}`);
if (unused.length > 0) console.error(`These are no longer needed in ${KNOWN_WORDS}: ${unused.join(" ")}`);
process.exitCode = unknown.length + unused.length > 0 ? 1 : 0;
