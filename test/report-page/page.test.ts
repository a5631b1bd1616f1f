import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { handChange } from "../../src/record/page/hand.ts";
import { newPage } from "../support/browser.ts";
import { audited, FIXTURES, fixture, opening, pageOf, simulated } from "./records.ts";

const all = (pattern, text) => [...text.matchAll(pattern)].map(([, found]) => found);

async function open(context, html, options = {}) {
  const page = await newPage(context, { viewport: { width: 360, height: 740 }, ...options });
  await page.setContent(html);
  return page;
}

test("every example has all its moves, and every link has one place to go", () => {
  const records = readdirSync(FIXTURES)
    .filter((name) => name.endsWith(".txt"))
    .map(fixture);
  for (const texts of [...records.map((text) => [text]), [simulated("katica")], [""], records.slice(5, 9)]) {
    const page = pageOf(...texts);
    const ids = all(/ id="([^"]+)"/g, page);
    const known = new Set(ids);
    expect(known.size).toBe(ids.length);
    expect(all(/ href="([^"]+)"/g, page).filter((href) => !known.has(href.replace(/^#/, "")))).toEqual([]);
    const moves = texts.flatMap((text) => audited(text).report.steps.filter(({ move }) => move));
    expect(ids.filter((id) => id.includes("move-"))).toHaveLength(moves.length);
    expect(page).not.toMatch(/<script|\ssrc=|url\(|@import|NaN|undefined|\{\{|report\.[a-z]/);
  }
});

test.each([
  ["4 7 4", 20, "7 4 9", 19, "7 4", "9", "4"],
  ["7 4", 20, "7 4", 19, "7", "4", "4"],
  ["3 5 7", 20, "5 9", 18, "", "5 9", "3 5 7"],
  ["3 5 7", 20, "3 7", 20, "3 7", "", "5"],
])("from %s (deck %i) to %s (deck %i): kept %s, came %s, went %s", (before, had, after, has, ...expected) => {
  const { kept, came, went } = handChange(
    { hand: before.split(" "), deckSize: had },
    { hand: after.split(" "), deckSize: has },
  );
  expect([kept, came, went].map((cards) => cards.join(" "))).toEqual(expected);
});

test("a move shows its line, its rolls and what came and went; a fault shows where it happened", async (context) => {
  const lines = ["Anna: húz", "Anna: d25=3", "Béla: kijátszik V -> Anna", "Anna: d3=3", "Anna: csere 10"];
  const page = await open(context, pageOf(opening(...lines)));
  const texts = (selector) => page.locator(selector).allTextContents();

  expect(await texts("#move-2 h3 > *")).toEqual(["2", "Béla plays Vadász → Anna", "line 9"]);
  expect(await texts("#move-2 .rolls li")).toEqual(["Anna d3=3 forced discard line 10"]);
  expect(await texts("#move-2 .total")).toEqual(["17 → 8", "8 → 16"]);
  expect([await texts("#move-2 del"), await texts("#move-2 ins")]).toEqual([["9", "Vadász"], ["9"]]);
  expect(await page.locator("polyline").evaluateAll((all) => all.map((line) => line.getAttribute("points")))).toEqual([
    "0,8 1,17 2,8",
    "0,8 1,8 2,16",
  ]);

  expect(await page.locator("h1").textContent()).toContain("ILLEGAL");
  expect(await page.locator("header").getByRole("link", { name: "Move 3" }).getAttribute("href")).toBe("#move-3");
  expect(await page.locator(".faulty[id]").evaluateAll((all) => all.map(({ id }) => id))).toEqual([
    "move-3",
    "line-11",
  ]);
  expect(await page.locator("#move-3").innerText()).toMatch(/“csere 10” is not legal.*hands before.*Anna\s+8\s+4 4/s);
});

test.each(["syntax", "setup", "seal", "wrong-die", "missing-roll", "surplus-roll", "move"])(
  "a fault of kind %s is marked on its line of the record",
  (kind) => {
    const text = fixture(`fault-${kind}.txt`);
    const lines = audited(text).report.faults.map(({ line }) => String(line));
    expect(all(/<li id="line-(\d+)"[^>]*class="faulty"/g, pageOf(text))).toEqual(lines);
  },
);

test("a partial record shows its seals and lines, and no hands", () => {
  const page = pageOf(fixture("partial-public.txt"));
  expect(page).toMatch(/PARTIAL.*seed matches the seal.*could not be replayed.*titkos/s);
  expect(page).not.toContain('class="hand');
});

test("Katica's page shows bugs and tufts on the way to its own goal", () => {
  expect(pageOf(simulated("katica", { players: 3 }))).toMatch(/goal: 4.*bugs: ladybird.*tufts: \p{L}/su);
});

test("names, talk and unreadable lines stay text", async (context) => {
  const name = `<img src=x "a' &amp;`;
  const readable = opening("Anna: mond </ol><h1>hi</h1>", "Anna: húz", "Anna: d25=3 <u>x</u>").replaceAll("Anna", name);
  const page = await open(context, pageOf(readable, "<u>: <script>1</script>"));
  expect([await page.locator("img, u, script").count(), await page.locator("h1").count()]).toEqual([0, 2]);
  expect(await page.locator("#r1-move-1 h3 b").textContent()).toBe(name);
  expect(await page.locator("#r2-line-1").textContent()).toContain("<u>: <script>1</script>");
});

test("a team match of eight fits a phone, in the dark too", async (context) => {
  const record = simulated("negyvenes", { players: 8, teams: 2, specials: 8, ranks: 2 });
  const page = await open(context, pageOf(record.replaceAll("Computer 1", "W".repeat(90))), { colorScheme: "dark" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(23, 24, 28)");
  expect(await page.locator("#move-23 .hand").count()).toBe(8);
  expect(await page.locator("figure").count()).toBe(audited(record).report.steps.filter(({ move }) => !move).length);
});
