import { describe, expect, test } from "vitest";
import { fold } from "../../src/lib/text/typing.ts";
import { audited, EXPECTED, sample } from "../support/records.ts";

test.each(EXPECTED)("$file gives its expected answer", ({ file, ...expected }) => {
  expect(audited(sample(file))).toMatchObject(expected);
});

const onLines = (pattern, change) => (text) =>
  text
    .split("\n")
    .map((line) => (pattern.test(line) ? change(line) : line))
    .join("\n");
const CARD_LINES = /^(Pakli|Rang)|: (csere|eldob|kijátszik|válasz|megtart|elvesz|koldus) /;
/** Changes the cards of a line, and not its names. */
const onCards = (change) =>
  onLines(CARD_LINES, (line) => line.replace(/(?<=: ).*?(?=$| ->| \+1)/, (cards) => change(cards)));
const SUFFIXES = { 3: "as", 5: "ös", 6: "os", 8: "as", 20: "as", 15: "ös" };

/** A fingerprint spells an invented name as its definition does, so that one spelling must stay. */
const exceptDefinedNames = (change) => (text) =>
  text
    .split(/(?<=^Újlap )(.*?)(?=:)/m)
    .map((part, index) => (index % 2 ? part : change(part)))
    .join("");

/** None of these moves a line. */
const RETYPINGS = {
  "upper case": exceptDefinedNames((text) => text.toUpperCase()),
  "lower case": exceptDefinedNames((text) => text.toLowerCase()),
  "no accents": exceptDefinedNames((text) => text.normalize("NFD").replace(/\p{M}/gu, "")),
  "decomposed accents": (text) => text.normalize("NFD"),
  "names typed differently each time": onLines(/^(?!Pakli)/, (line) =>
    line.replace("Béla", "BELA").replace("Ödön #", "odon#"),
  ),
  "no spaces around signs": (text) => text.replace(/ *(:|,|->|\+|=) */g, "$1"),
  "wide spaces around signs": (text) => text.replace(/(:|,|->|\+|=|\/)/g, " \t$1  "),
  "indented, with no-break spaces": (text) => text.replace(/ /g, "\u00a0").replace(/^/gm, "  "),
  "Windows line ends and a byte-order mark": (text) => `\ufeff${text.replace(/\n/g, "\r\n")}`,
  "old Mac line ends": (text) => text.replace(/\n/g, "\r"),
  "real arrows": (text) => text.replaceAll("->", "→"),
  semicolons: onCards((cards) => cards.replaceAll(",", ";")),
  "spaces for commas": onCards((cards) => cards.replaceAll(",", " ")),
  "lists that end with a comma": onLines(
    /^(Pakli(?!.*titkos)|Rang|Csapat)|: (csere|eldob) [^+]*$/,
    (line) => `${line},`,
  ),
  initials: onCards((cards) => cards.replace(/(Vadász|Dáma|Király|Halál)(?!\p{L}|\d)/gu, (card) => card[0])),
  "French card names": onCards((cards) =>
    cards.replace(/Vadász(?!\p{L}|\d)/gu, (_, at) => ["J", "Bubi", "Jumbó"][at % 3]).replaceAll("Halál", "Joker"),
  ),
  "numbers with their endings": onCards((cards) =>
    cards.replace(/(?<![\p{L}/\d])\d+/gu, (number) => `${number}-${SUFFIXES[number] ?? "es"}`),
  ),
  "k for the die": (text) => text.replace(/: d(\d+=)/g, ": k$1"),
  "the moves' other forms": (text) =>
    text
      .replace(/: húz$/gm, (_, at) => (at % 2 ? ": laphúzás" : ": húz 1"))
      .replace(/: csere /g, (_, at) => (at % 2 ? ": cserél " : ": lapcsere "))
      .replace(/: kijátszik/g, (_, at) => (at % 2 ? ": kijátssza" : ": akció"))
      .replace(/: negyven/g, ": nyerés")
      .replace(/: passz/g, ": passzol")
      .replace(/: felad/g, ": feladja"),
};

/** Names come back as they were typed. */
function comparable({ verdict, fault, winners, scores, players }) {
  const named = players?.map(({ name, ...rest }) => ({ name: fold(name), ...rest }));
  return { verdict, code: fault?.code, line: fault?.line, winners: winners?.map(fold), scores, players: named };
}

describe("retyped", () => {
  test.each(Object.keys(RETYPINGS))("with %s, every record gives the same answer", (way) => {
    let changed = 0;
    for (const { file, ...expected } of EXPECTED) {
      const retyped = RETYPINGS[way](sample(file));
      if (retyped !== sample(file)) changed += 1;
      expect({ file, ...comparable(audited(retyped)) }).toEqual({ file, ...comparable(expected) });
    }
    expect(changed).toBeGreaterThan(20);
  });

  const legal = EXPECTED.filter(({ fault }) => !fault);
  const rearranged = (file, change) => comparable(audited(change(sample(file).trim().split("\n")).join("\n")));
  const last = (pattern) => (lines) => [
    ...lines.filter((line) => !pattern.test(line)),
    ...lines.filter((line) => pattern.test(line)),
  ];

  test("blank lines, comments and table talk are passed over", () => {
    for (const { file, ...expected } of legal) {
      const padded = rearranged(file, (lines) =>
        lines.flatMap((line) => [line, "", "# megjegyzés: d6=1", "Anna: mond húz -> Béla: d6=9"]),
      );
      expect(padded).toEqual(comparable(expected));
    }
  });

  test("set-up lines may stand anywhere", () => {
    for (const { file, ...expected } of legal)
      expect(rearranged(file, last(/^(Pakli|Pecsét|Kezd)/))).toEqual(comparable(expected));
  });

  test("without a seed, a player's rolls may stand in one block, and a d1 may be left out", () => {
    for (const { file, ...expected } of legal.filter(({ file }) => !sample(file).includes("Mag:"))) {
      expect(rearranged(file, last(/^Anna: d\d/))).toEqual(comparable(expected));
      expect(rearranged(file, (lines) => lines.filter((line) => !line.includes(" d1=")))).toEqual(comparable(expected));
    }
  });
});
