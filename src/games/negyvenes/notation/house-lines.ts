import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { fold, unknown } from "../../../lib/text/typing.ts";
import type { HouseRule } from "../../../record/notation.ts";
import { type Line, nameIn, type Sheet } from "../../../record/sheet.ts";
import { cardWord, catalogueOf } from "../catalogue.ts";
import { type HouseRules, houseRulesOf, withHouseRules } from "../house-rules.ts";
import { type CardEntry, type RankEntry, type Ruleset, SWITCHES, type Switch } from "../ruleset.ts";
import type { Setup } from "../state.ts";
import { changedBy } from "../switches.ts";
import { describeEntry, switchPhrase } from "../wording.ts";
import { readCard, wordsOf } from "./card-words.ts";
import { readCardRule, readInventedName, readRankRule, writeCardRule, writeRankRule } from "./definitions.ts";

// The `Házirend`, `Újlap` and `Újrang` lines of a record.

export function readSwitches(list: string): Switch[] {
  return wordsOf(list).map((word) => {
    const name = SWITCHES.find((candidate) => fold(candidate) === fold(word));
    if (!name) throw unknown("word", word, SWITCHES);
    return name;
  });
}

/** The ruleset that a record is played by: `base` with the record's own house rules. */
export function readRuleset(sheet: Sheet, base: Ruleset): Ruleset {
  const standard = withHouseRules(base, { switches: [], cards: [], ranks: [] });
  const switches = sheet.value("Házirend", readSwitches)?.value ?? [];
  const lines = [...sheet.lines("Újlap"), ...sheet.lines("Újrang")].sort((a, b) => a.number - b.number);
  const cardLines = new Set(sheet.lines("Újlap"));
  const cards: CardEntry[] = [];
  const rankLines: { line: Line; name: string }[] = [];

  const taken = new Set<string>();
  const faultyCards = new Set<string>();
  const isTaken = (name: string): boolean => taken.has(fold(name)) || catalogueOf(standard).isTaken(name);
  for (const line of lines) {
    const typed = nameIn(line);
    const entry = sheet.attempt(line, () => {
      const rule = cardLines.has(line) ? readCardRule(line.body) : undefined;
      return { name: readInventedName(typed, isTaken, rule?.effect ? undefined : rule?.points), ...rule };
    });
    // A faulty definition still gives its name, so that the fault is found at its line and not wherever it is used.
    if (!entry && cardLines.has(line)) faultyCards.add(fold(typed));
    if (!entry && isTaken(typed)) continue;
    const name = entry?.name ?? cardWord(typed);
    taken.add(fold(name));
    if (cardLines.has(line)) cards.push({ points: 0, ...entry, name, invented: true });
    else rankLines.push({ line, name });
  }

  const named = rankLines.map(({ name }): RankEntry => ({ name, invented: true }));
  const catalogue = catalogueOf(withHouseRules(standard, { switches, cards, ranks: named }));
  const faulty = new Set(sheet.unreadable.map(({ line }) => line));
  const cardNamed = (word: string): string => (faultyCards.has(fold(word)) ? word : readCard(catalogue, word));
  const ranks = rankLines.map(({ line, name }): RankEntry => {
    const read = (): Partial<RankEntry> => readRankRule(line.body, cardNamed);
    return { name, invented: true, ...(faulty.has(line.number) ? {} : sheet.attempt(line, read)) };
  });
  return withHouseRules(standard, { switches, cards, ranks });
}

/** The switches, then the cards and ranks, each as a record's line and in words. */
export function listHouseRules({ switches, cards, ranks }: HouseRules): HouseRule[] {
  const ofSwitches = { line: `Házirend: ${switches.join(", ")}`, about: switches.map(switchPhrase) };
  return [
    ...(switches.length > 0 ? [ofSwitches] : []),
    ...cards.map((card) => ({ line: `Újlap ${card.name}: ${writeCardRule(card)}`, about: describeEntry(card) })),
    ...ranks.map((rank) => ({ line: `Újrang ${rank.name}: ${writeRankRule(rank)}`, about: describeEntry(rank) })),
  ];
}

/** Where a record's house rules are not a server's. What the server has besides plays no part in the record. */
export function differences(ofRecord: Ruleset, ofServer: Ruleset): Phrase[] {
  const [own, theirs] = [houseRulesOf(ofRecord), houseRulesOf(ofServer)];
  const switches = SWITCHES.filter((name) => own.switches.includes(name) !== theirs.switches.includes(name)).map(
    (name) =>
      phrase(own.switches.includes(name) ? "cards.differs.onlyInRecord" : "cards.differs.onlyOnServer", { name }),
  );
  const linesOf = (rules: HouseRules): string[] => listHouseRules({ ...rules, switches: [] }).map(({ line }) => line);
  const nameOf = (line: string): string => line.slice(line.indexOf(" ") + 1, line.indexOf(":"));
  const onServer = new Map(linesOf(theirs).map((line) => [fold(nameOf(line)), line]));
  const definitions = linesOf(own).flatMap((line) => {
    const [name, other] = [nameOf(line), onServer.get(fold(nameOf(line)))];
    if (other === undefined) return [phrase("cards.differs.unknown", { name })];
    return fold(other) === fold(line) ? [] : [phrase("cards.differs.otherwise", { name, line: other })];
  });
  return [...switches, ...definitions];
}

/** The ruleset with one more switch on, for each switch that could bear on this game. */
export function alternatives(ruleset: Ruleset, { players }: Setup): { name: string; ruleset: Ruleset }[] {
  const inPlay = players.flatMap(({ deck, ranks }) => [...deck, ...ranks]);
  const house = houseRulesOf(ruleset);
  return SWITCHES.filter((name) => !house.switches.includes(name))
    .filter((name) => changedBy(name, ruleset).some((changed) => inPlay.includes(changed)))
    .map((name) => ({ name, ruleset: withHouseRules(ruleset, { ...house, switches: [...house.switches, name] }) }));
}
