import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "dotenv";
import { StartupError } from "../lib/startup-error.ts";

/** dotenv ends a bare value at any `#`, so one that belongs to the value passes through it as this. */
const KEPT_HASH = "\0";

/** A `#` inside a word starts no comment. In the contact, which may name a channel, neither does one before a word. */
function keepingHashes(line: string): string {
  if (!/^\s*(?:export\s+)?\w+\s*=\s*[^\s"'`#]|PRIVACY_CONTACT\s*=\s*#/.test(line)) return line;
  return line.replace(/\bPRIVACY_CONTACT\s*=/.test(line) ? /#(?=\S)/g : /(?<=\S)#/g, KEPT_HASH);
}

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    if (error.code !== "ENOENT") throw new StartupError(`Cannot read ${path}: ${error.message}`);
    return "";
  }
}

/** The values in `.env` of the working folder. A file that is there but cannot be used must not pass for none. */
export function readEnvFile(): Record<string, string> {
  const path = resolve(".env");
  if (!existsSync(path) && existsSync(`${path}.txt`))
    throw new StartupError(`Rename ${path}.txt to .env, without .txt.`);
  const text = textOf(path);
  if (text.includes("\0")) throw new StartupError(`${path} is not plain text. Save it with the encoding UTF-8.`);
  const values = parse(
    text
      .split(/\r\n?|\n/)
      .map(keepingHashes)
      .join("\n"),
  );
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value.replaceAll(KEPT_HASH, "#")]));
}
