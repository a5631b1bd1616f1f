import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { checkerPage } from "../../src/work/checker-page.ts";
import { newPage } from "../support/browser.ts";
import { tempFolder } from "../support/world.ts";

let made = "";
export const builtPage = () => (made ||= checkerPage());

/** Opens the checker from a file, offline, on a phone. The test fails if the page throws or asks for anything. */
export async function openChecker(context, { html = builtPage(), ...options } = {}) {
  const path = join(tempFolder(), "checker.html");
  writeFileSync(path, html);
  const phone = { viewport: { width: 360, height: 740 }, offline: true, locale: "en-GB" };
  const page = await newPage(context, { ...phone, permissions: ["clipboard-read", "clipboard-write"], ...options });
  const mishaps = [];
  page.on("pageerror", (error) => mishaps.push(error.message));
  await page.goto(pathToFileURL(path).href);
  page.on("request", (request) => request.url().startsWith("blob:") || mishaps.push(request.url()));
  context.onTestFinished(() => expect(mishaps).toEqual([]));

  const verdict = () => page.locator("[data-verdict]").getAttribute("data-verdict");
  return {
    page,
    verdict,
    texts: (selector) => page.locator(selector).allTextContents(),
    width: () => page.evaluate(() => document.documentElement.scrollWidth),
    /** Replaces what is in the field, as a person does, and does not wait for the verdict. */
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.locator("textarea").press("ControlOrMeta+a");
      await page.keyboard.press("ControlOrMeta+v");
    },
    /** Gives the verdict. */
    async choose(contents, name = "game.txt") {
      await page.setInputFiles("[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });
      return verdict();
    },
  };
}
