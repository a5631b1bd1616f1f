import seedrandom from "seedrandom";
import { expect } from "vitest";
import { sealOf } from "../../src/engine/dice.ts";
import { houseRulesOf } from "../../src/games/negyvenes/house-rules.ts";
import { STEP_WORDS } from "../../src/games/negyvenes/notation/definitions.ts";
import { readRuleset } from "../../src/games/negyvenes/notation/house-lines.ts";
import { format } from "../../src/games/negyvenes/notation/notation.ts";
import { STANDARD_RULESET, SWITCHES } from "../../src/games/negyvenes/ruleset.ts";
import { Sheet } from "../../src/record/sheet.ts";

/** The ruleset that these set-up lines give. */
export function rulesetOf(...lines) {
  const sheet = new Sheet(lines.join("\n"), format.seatWord, format.setupWords, 2);
  const ruleset = readRuleset(sheet, STANDARD_RULESET);
  expect(sheet.unreadable).toEqual([]);
  return ruleset;
}

/** Puts a ruleset's house rules on the server of a `world()`, as if its academy had issued them. */
export function adopt({ store, guild }, ruleset) {
  const { switches, cards, ranks } = houseRulesOf(ruleset);
  store.transaction(() => {
    for (const entry of [...cards, ...ranks]) {
      const issued = { printRun: 50, price: 10, emblem: { drawing: "star" }, ...entry };
      store.academy.saveInvention({ guildId: guild.id, name: entry.name, entry: issued, afterTable: 0 });
    }
    store.academy.saveSwitches(guild.id, switches);
  });
}

export const INVENTED_CARDS = ["Sárkány", "Lidérc", "Vihar", "Csapda", "Őrszem"];
export const INVENTED_RANKS = ["Kovács", "Révész", "Hírnök", "Boszorka", "Íródeák", "Molnár"];

/** Random switches, cards and ranks. The same key gives the same ruleset, and every card has an effect. */
export function randomRuleset(key) {
  const random = seedrandom(sealOf(`ruleset ${key}`));
  const any = (items) => items[Math.floor(random() * items.length)];
  const effect = () => {
    const steps = new Map();
    for (let left = any([1, 2, 3]); left > 0; left -= 1) {
      const { word, on, counts } = any(STEP_WORDS);
      const step = on === "self" || (on === "either" && random() < 0.4) ? `saját ${word}` : word;
      steps.set(step, counts ? `${step} ${any([1, 2, 3])}` : step);
    }
    const isAimed = [...steps.keys()].some((step) => !step.startsWith("saját"));
    return [...(isAimed ? [`cél ${any(["másik", "ellenfél", "többiek"])}`] : []), ...steps.values()].join("; ");
  };
  const bonus = () => `${any(["1", "7", "Dáma", "Király", "25", ...INVENTED_CARDS])} ${any("+-")}${any("12345")}`;
  const limit = () => any(["cserehatár 3", "cserehatár 4", "húzáshatár 2", "húzáshatár 3"]);
  const once = () => `egyszer; ${effect()}`;
  return rulesetOf(
    `Házirend: ${SWITCHES.filter(() => random() < 0.5).join(", ")}`,
    "Újlap 25: 25 pont",
    ...INVENTED_CARDS.map((name) => `Újlap ${name}: ${any([0, 1, 1, 3, 8, 30])} pont; ${effect()}`),
    ...INVENTED_RANKS.map((name) => `Újrang ${name}: ${any([bonus, limit, once, once])()}`),
  );
}
