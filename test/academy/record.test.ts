import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { negyvenes } from "../../src/games/negyvenes/game.ts";
import { writeRecord } from "../../src/record/write.ts";
import { opening, pageOf } from "../report-page/records.ts";
import { negyvenes as program } from "../simulation/program.ts";
import { audited, reportText } from "../support/records.ts";
import { rulesetOf } from "../support/rulesets.ts";
import { tempFolder } from "../support/world.ts";

/** The lines stand from line 7, with the version below them. */
const withLines = (...lines) => audited(opening(...lines, "Változat: 2"));
const faultOf = ({ fault }) => fault && `${fault.code} ${fault.line}`;

test.each([
  ["Újlap Sárkány: 31 pont", "from 0 to 30"],
  ["Újlap Sárkány: három pont", "begins with its points"],
  ["Újlap S: 1 pont", "2 to 20 Latin letters"],
  [`Újlap ${"a".repeat(21)}: 1 pont`, "2 to 20 Latin letters"],
  ["Újlap Nagy Sárkány: 1 pont", "one word"],
  ["Újlap Дракон: 1 pont", "Latin"],
  ["Újlap 25: 24 pont", "only by its points"],
  ["Újlap 25: 25 pont; saját húzás 1", "only a card with no effect"],
  ["Újrang 25: cserehatár 3", "only a card with no effect"],
  ...["HARCOS", "jumbo", "Pap", "titkos", "alappakli"].map((name) => [`Újlap ${name}: 1 pont`, "is taken"]),
  ["Újlap 15: 15 pont", "is taken"],
  ["Újlap Sárkány: 1 pont; dobatás 1", "needs an aim"],
  ["Újlap Sárkány: 1 pont; cél másik; saját húzás 1", "no step acts on it"],
  ["Újlap Sárkány: 1 pont; cél másik", "1 to 3 steps"],
  ["Újlap Sárkány: 1 pont; cél bárki; húzás 1", "is no aim"],
  ["Újlap Sárkány: 1 pont; húzás 1; cél másik", "before the steps"],
  ["Újlap Sárkány: 1 pont; cél másik; húzás 1; passz; megnézés; dobatás 1", "1 to 3 steps"],
  ["Újlap Sárkány: 1 pont; cél másik; húzás 1; húzás 2", "stands twice"],
  ["Újlap Sárkány: 1 pont; cél másik; húzás 4", "from 1 to 3"],
  ["Újlap Sárkány: 1 pont; cél másik; húzás", "from 1 to 3"],
  ["Újlap Sárkány: 1 pont; cél másik; passz 1", "takes no number"],
  ["Újlap Sárkány: 1 pont; saját elhúzás 1", "cannot take"],
  ["Újlap Sárkány: 1 pont; cél másik; akció 1", "needs “saját”"],
  ["Újlap Sárkány: 1 pont; cél másik; dobtás 1", "dobatás"],
  ["Újrang Kovács: cserehatár 2", "from 3 to 4"],
  ["Újrang Kovács: húzáshatár 4", "from 2 to 3"],
  ["Újrang Kovács: 7 +6", "from 1 to 5"],
  ["Újrang Kovács: Pap +1", "is a rank"],
  ["Újrang Kovács: cserehatár 3; húzáshatár 2", "is no rank"],
  ["Újrang Kovács: egyszer", "1 to 3 steps"],
  ["Házirend: pap-sajat, elet-kasza", "élet-kaszás"],
  ["Anna: használ Dáma", "unknown rank"],
  ["Anna: használ", "unknown rank"],
])("“%s” cannot be read", (line, why) => {
  const { fault } = withLines(line);
  expect(fault).toMatchObject({ code: "syntax", line: 7, message: expect.stringContaining(why) });
});

test("a step with a million digits is refused", () => {
  expect(faultOf(withLines(`Újlap Vihar: 1 pont; saját húzás ${"1".repeat(990_000)}x`))).toBe("syntax 7");
});

test("definitions are read loosely, and may be used above their line", () => {
  const lines = [
    "Rang Anna: ORSZEM",
    "ujrang  Őrszem :sarkany+ 2",
    "UJLAP Sárkány:3PONT ;cel masik;huzas 1;sajat huzas 1;",
  ];
  expect(withLines(...lines)).toMatchObject({
    verdict: "unfinished",
    houseRules: ["Újlap Sárkány: 3 pont; cél másik; húzás 1; saját húzás 1", "Újrang Őrszem: Sárkány +2"],
  });
});

test("a fault is at its definition, also when the name is used above; of two that clash, at the later", () => {
  expect(faultOf(withLines("Rang Anna: Kovács", "Újrang Kovács: cserehatár 9"))).toBe("syntax 8");
  expect(faultOf(withLines("Újrang Vihar: cserehatár 3", "Újlap VIHAR: 1 pont"))).toBe("syntax 8");
  const clash = ["Újrang Kovács: Vihar +1", "Újrang Vihar: cserehatár 3", "Újlap Vihar: 3 pont"];
  expect(faultOf(withLines(...clash))).toBe("syntax 9");
  expect(faultOf(withLines("Anna: csere 25-ös", "Újlap 25-ös: 25 pont"))).toBe("syntax 8");
  expect(faultOf(withLines("Házirend: pap-saját", "Házirend: élet-kaszás"))).toBe("syntax 8");
});

test("version 1 has none of the new words, so a player may be called by one", () => {
  expect(audited(opening("Újlap Vihar: 1 pont")).fault).toMatchObject({
    line: 7,
    message: expect.stringContaining("Változat: 2"),
  });
  expect(faultOf(audited(opening("Anna: használ Pap")))).toBe("syntax 7");
  expect(faultOf(withLines("Anna: használ Pap"))).toBe("move 7");
  expect(audited(opening().replaceAll("Béla", "Újlap")).verdict).toBe("unfinished");
  expect(faultOf(audited(opening("Változat: 2").replaceAll("Béla", "Újlap")))).toBe("syntax 2");
});

test("a deck holds at most two of an invented card", () => {
  const deck = (cards) => audited(opening("Újlap Kavics: 0 pont", "Változat: 2").replace("K,K,D", cards));
  expect([deck("Kavics,Kavics,D").verdict, faultOf(deck("Kavics,Kavics,Kavics"))]).toEqual(["unfinished", "setup 1"]);
});

describe("a record that breaks only a ruling", () => {
  const duel = (...lines) =>
    opening("Anna: kijátszik Kaszás -> Béla", "Béla: válasz Élet", ...lines)
      .replace("Anna: 4,4,", "Anna: Kaszás,4,")
      .replace("Béla: 4,4,7", "Béla: 4,4,Élet");

  test("is told the switch", () => {
    expect(audited(duel())).toMatchObject({ verdict: "illegal", fault: { code: "move", line: 8 } });
    expect(reportText(duel())).toContain("“Házirend: élet-kaszás” the record holds");
  });

  test("is told nothing if it would break with the switch too", () => {
    expect(reportText(duel("Anna: negyven"))).not.toContain("Házirend");
  });

  test("is told every switch that it needs", () => {
    const text = duel("Rang Béla: Császárnő", "Béla: kijátszik Dáma -> Anna", "Béla: elvesz -> Anna")
      .replace("Béla: 4,4,Élet,V", "Béla: 4,4,Élet,D")
      .replace(/(?<=Pakli Béla.*K,K,)D/, "V");
    expect(reportText(text)).toContain("“Házirend: élet-kaszás, császár-vakon” the record holds");
  });
});

describe("what the bot writes", () => {
  const ruleset = rulesetOf("Újlap Vihar: 1 pont", "Újlap Kavics: 0 pont", "Újlap Ék: 2 pont", "Újrang Molnár: Ék +1");
  const written = (ranks, extent) => {
    const players = [
      { deck: ["Kavics", "Vihar"], ranks: [] },
      { deck: ["1"], ranks },
    ];
    const seats = ["Újlap", "Béla"].map((name) => ({ name, deck: null }));
    const transcript = { seal: "00", seed: null, setup: { players, teams: [], first: 0 }, players: seats, moves: [] };
    const lines = writeRecord(negyvenes.format.notationFor(ruleset), transcript, extent).split("\n");
    return lines
      .filter((line) => /^(Változat|Új|Pakli _)/.test(line))
      .map((line) => line.replace(/: (\d+ pont|Ék|Kav).*/, ""));
  };

  test("defines what its lines name, in the ruleset's order, and adapts a name that would clash", () => {
    expect(written([], "whole")).toEqual(["Pakli _Újlap", "Változat: 2", "Újlap Vihar", "Újlap Kavics"]);
  });

  test("does not show in a cut record what a rival brought", () => {
    expect(written([], { cutFor: 1 })).toEqual(["Változat: 1"]);
    expect(written(["Molnár"], { cutFor: 1 }).slice(1)).toEqual(["Változat: 2", "Újlap Ék", "Újrang Molnár"]);
  });
});

test("the page lists the house rules in words, and charts a negative total inside its frame", () => {
  const page = pageOf(opening("Változat: 2", "Rang Anna: Molnár", "Újrang Molnár: 4 -5", "Anna: passz", "Béla: passz"));
  expect(page).toContain("<dt>Újrang Molnár: 4 -5</dt><dd>Each 4 in your hand counts 5 less.</dd>");
  const heights = [...page.matchAll(/<circle[^>]* cy="([-\d.]+)%"/g)].map(([, percent]) => Number(percent));
  expect(heights.map((percent) => percent > 0 && percent < 100)).toEqual([true, true]);
});

test("the simulator plays a file's inventions against the base deck, and its records audit clean", () => {
  const folder = tempFolder();
  const simulate = (text, ...more) => {
    writeFileSync(join(folder, "rules.txt"), text);
    return program(
      folder,
      "simulate",
      "negyvenes",
      "--games",
      "60",
      "--seed",
      "s",
      "--rules",
      join(folder, "rules.txt"),
      ...more,
    );
  };
  const { stdout } = simulate("Újrang Boszorka: egyszer; cél többiek; passz", "--json", "--out", folder);
  const { plan, sides } = JSON.parse(stdout);
  expect(plan).toMatchObject({ brings: ["Boszorka"], opponent: "computer" });
  expect(sides[0].share.low).toBeGreaterThan(0.5);
  expect(audited(readFileSync(join(folder, "negyvenes-01.txt"), "utf8")).verdict).toBe("clean");
  expect(simulate("\nÚjlap Vihar: 99 pont")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 2.*0 to 30/),
  });
});
