import { readFileSync } from "node:fs";
import { planOf } from "../../src/cli/simulate.ts";
import { GAMES } from "../../src/games/index.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { checkRecord } from "../../src/record/check.ts";
import { auditPage } from "../../src/record/page/page.ts";
import { simulateGame } from "../../src/simulation/simulation.ts";

export const FIXTURES = new URL("../fixtures/records/", import.meta.url);

export const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8");
export const simulated = (game, options) =>
  simulateGame(planOf(game, { games: 1, seed: "page", ...options }), 1).record();
export const audited = (text, title = "game") => ({ title, text, report: checkRecord(text, Object.values(GAMES)) });
export const pageOf = (...texts) =>
  auditPage(
    translators.en,
    texts.map((text) => audited(text)),
  );

const DECK = "4,4,7,V,9,1,1,2,2,3,3,5,5,6,6,7,8,8,9,10,10,H,K,K,D,D,V";

/** Anna holds 4, 4 and Béla 7, Vadász when `lines` begin, on line 7. */
export const opening = (...lines) =>
  [
    `Pakli Anna: ${DECK}`,
    `Pakli Béla: ${DECK}`,
    "Anna: d27=1",
    "Anna: d26=1",
    "Béla: d27=3",
    "Béla: d26=3",
    ...lines,
  ].join("\n");
