import { readdirSync, readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { planOf } from "../../src/cli/simulate.ts";
import { sealOf } from "../../src/engine/dice.ts";
import { translate } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { reportLines } from "../../src/record/report.ts";
import { simulateGame } from "../../src/simulation/simulation.ts";
import { audited, FIXTURES, fixture } from "../report-page/records.ts";
import { openChecker } from "./page.ts";

/** Holds the page to the program: its verdict, each line of its report, and the lines that it marks as faulty. */
async function expectSameReports(checker, language, records) {
  const verdicts = new Set();
  for (const [name, text] of records) {
    const { report } = audited(text);
    expect(await checker.choose(text), name).toBe(report.verdict);
    const shown = await checker.page.evaluate(() => ({
      text: document.querySelector("#summary").textContent + document.querySelector(".house-rules")?.textContent,
      faulty: [...document.querySelectorAll(".source .faulty")].map(({ value }) => value),
      width: document.documentElement.scrollWidth,
    }));
    const lines = reportLines({ ...report, houseRules: [] }, { withHands: true });
    for (const line of lines) expect(shown.text, name).toContain(translate(translators[language], line));
    for (const { line } of report.houseRules) expect(shown.text, name).toContain(line);
    expect(shown.faulty, name).toEqual([...new Set(report.faults.map(({ line }) => line).filter(Boolean))]);
    expect(shown.width, name).toBe(360);
    verdicts.add(report.verdict);
  }
  return [...verdicts].sort();
}

const ALL_VERDICTS = ["clean", "illegal", "partial", "unfinished", "unreadable"];

test("every example record, the manual's too, gets the program's report in Hungarian", async (context) => {
  const files = readdirSync(FIXTURES).filter((name) => name.endsWith(".txt"));
  const docs = new URL("../../docs/", import.meta.url);
  const inManual = readdirSync(docs, { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .flatMap((name) =>
      readFileSync(new URL(name, docs), "utf8")
        .split(/^```.*$/m)
        .filter((block, index) => index % 2 === 1 && /^(Pakli|Játékos) /m.test(block))
        .map((block) => [name, block]),
    );
  expect(inManual.length).toBeGreaterThan(1);
  const records = [...files.map((name) => [name, fixture(name)]), ...inManual];
  const checker = await openChecker(context, { locale: "hu-HU" });
  expect(await expectSameReports(checker, "hu", records)).toEqual(ALL_VERDICTS);
});

const SPOILERS = {
  "a lost line": (lines, at) => lines.toSpliced(at, 1),
  "a repeated line": (lines, at) => lines.toSpliced(at, 0, lines[at]),
  "a changed digit": (lines, at) =>
    lines.with(
      at,
      lines[at].replace(/\d(?=\D*$)/, (digit) => (Number(digit) + 1) % 10),
    ),
  "a lost colon": (lines, at) => lines.with(at, lines[at].replace(":", "")),
  "a lost end": (lines, at) => lines.slice(0, at),
  "no seed, and a lost line": (lines, at) => lines.toSpliced(at, 1).filter((line) => !line.startsWith("Mag:")),
  "a withheld deck": (lines) => lines.with(0, lines[0].replace(/^(Pakli .*?:).*/, "$1 titkos")),
};

test("seeded games of both kinds, whole and spoilt, get the program's report in English", async (context) => {
  const random = seedrandom(sealOf("spoilt games"));
  const records = [
    ["negyvenes", {}],
    ["negyvenes", { players: 3, specials: 6, ranks: 2 }],
    ["katica", {}],
    ["katica", { players: 3 }],
  ].flatMap(([game, options]) =>
    [1, 2].flatMap((number) => {
      const text = simulateGame(planOf(game, { games: 2, seed: "checker", ...options }), number).record();
      const lines = text.split("\n").filter(Boolean);
      const name = `${game} ${JSON.stringify(options)} ${number}`;
      const spoilt = Object.entries(SPOILERS).map(([how, spoil]) => [
        `${name} with ${how}`,
        spoil(lines, 1 + Math.floor(random() * (lines.length - 1))).join("\n"),
      ]);
      return [[name, text], ...spoilt];
    }),
  );
  expect(await expectSameReports(await openChecker(context), "en", records)).toEqual(ALL_VERDICTS);
});
