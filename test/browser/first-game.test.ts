import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { PROGRAM } from "../simulation/program.ts";
import { newPage } from "../support/browser.ts";
import { tempFolder } from "../support/world.ts";

/** The real program, with no token, in an empty folder. Gives the address that it prints. */
async function start(cwd) {
  const env = { ...process.env, DISCORD_TOKEN: "", DATABASE_PATH: "", SANDBOX_PORT: "0" };
  const bot = spawn(process.execPath, [PROGRAM, "start"], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(bot, "exit");
  onTestFinished(async () => {
    bot.kill();
    await exited;
  });
  for await (const line of createInterface({ input: bot.stdout })) {
    const url = /^Play at (\S+)/.exec(line)?.[1];
    if (!url) continue;
    bot.stdout.resume();
    return url;
  }
  throw new Error("the program ended without naming its page");
}

const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Anna draws up to 35, calls if that makes forty, and otherwise passes. */
async function playToTheEnd(page) {
  const rematch = button(page, "Visszavágó");
  const everyone = page.locator("article:not(.ephemeral)");
  const hand = page.locator("article.ephemeral:last-child");
  let played = "none";
  for (;;) {
    // A button's id changes with every move, which tells the new board from the old.
    const pass = button(everyone, "Passz").and(page.locator(`:not([data-custom-id="${played}"])`));
    await pass.or(rematch).first().waitFor();
    if (await rematch.isVisible()) return;
    played = await pass.getAttribute("data-custom-id");
    const total = Number(/(\d+) pont/.exec(await hand.textContent())[1]);

    if (total === 40) await button(everyone, "Negyven!").click();
    else if (total < 35 && (await button(everyone, "Húzás").isEnabled())) await button(everyone, "Húzás").click();
    else {
      await button(everyone, "Passz").click();
      await button(page, "Igen, passzolok").click();
    }
  }
}

test("a newcomer plays the computer in the sandbox, and the referee opens the audit", async (context) => {
  const folder = tempFolder();
  const page = await newPage(context, { viewport: { width: 390, height: 780 } });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  await page.goto(await start(folder));

  await button(page, "/kezdőlap").click();
  await button(page, "Játék").click();
  await button(page, "Gép ellen").click();
  await button(page, "Húzás").waitFor();
  const lobby = await page.getByRole("log").innerText();
  await playToTheEnd(page);
  const result = await page
    .getByRole("article")
    .filter({ has: button(page, "Visszavágó") })
    .textContent();
  expect(result).toContain("TISZTA");
  const picture = page.locator("article.ephemeral img").first();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth), { timeout: 30_000 }).toBeGreaterThan(0);

  await button(page, "Mesélő").click();
  await page.getByRole("button", { name: "Mesélő", pressed: true }).waitFor();
  await button(page, "Ellenőrzés").click();
  const link = page.getByRole("link", { name: "negyvenes-1.html" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  const saved = join(folder, download.suggestedFilename());
  await download.saveAs(saved);

  const audit = await newPage(context, {
    viewport: { width: 390, height: 780 },
    offline: true,
    javaScriptEnabled: false,
  });
  await audit.goto(pathToFileURL(saved).href);
  const verdict = await audit.locator("header").innerText();
  expect(verdict).toContain("TISZTA");
  expect(lobby).toContain(/[0-9a-f]{64}/.exec(verdict)[0]);
  const winner = /Győztes: (.*)/.exec(verdict)?.[1];
  expect(result).toContain(winner ? `Győzött: ${winner}` : "Döntetlen");
  expect(await audit.locator("polyline").count()).toBe(2);

  await audit.locator(".pad").getByRole("link", { name: "3", exact: true }).click();
  const move = audit.locator(":target");
  expect(await move.innerText()).toMatch(
    /^3\s+Anna húz\s+\d+\. sor\s+3\. lépés · [\d-]+ [\d:]+\s+Anna d\d+=\d+ laphúzás/,
  );
  expect((await move.boundingBox()).y).toBeLessThan(100);
  expect(problems).toEqual([]);
}, 240_000);
