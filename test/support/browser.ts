import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The headless shell comes first, since it does the same work in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

export const NO_BROWSER = "no Chromium: put it on PATH or set CHROMIUM_PATH";

/** A wrong CHROMIUM_PATH is returned as it is, so that it fails the tests instead of skipping them. */
export function findChromium(env = process.env) {
  const onPath = NAMES.flatMap((name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
}

/** One browser serves every test of this process, and ends with it. */
let launched: Promise<Browser> | undefined;

/**
 * Takes a vitest test's context. The page shares nothing with others, and closes with the test. Without a browser, the
 * test is skipped and says why.
 */
export async function newPage({ skip, onTestFinished, task }, options) {
  const executablePath = findChromium();
  if (!executablePath) {
    process.stderr.write(`Skipped "${task.name}": ${NO_BROWSER}\n`);
    skip(NO_BROWSER);
  }
  launched ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const page = await (await launched).newPage(options);
  onTestFinished(() => page.close());
  return page;
}
