import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

export const NO_BROWSER = "no Chromium: put it on PATH or set CHROMIUM_PATH";

/** A wrong CHROMIUM_PATH is returned as it is, so that it fails the tests instead of skipping them. */
export function findChromium(env = process.env) {
  const onPath = (env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
}

/** Takes a vitest test's context. The browser closes with the test; without one, the test is skipped and says why. */
export async function launchBrowser({ skip, onTestFinished, task }) {
  const executablePath = findChromium();
  if (!executablePath) {
    process.stderr.write(`Skipped "${task.name}": ${NO_BROWSER}\n`);
    skip(NO_BROWSER);
  }
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  onTestFinished(() => browser.close());
  return browser;
}
