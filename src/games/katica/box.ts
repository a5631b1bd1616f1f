import * as z from "zod";
import data from "../../../assets/katica.json" with { type: "json" };
import { StartupError } from "../../lib/startup-error.ts";
import { type Phrase, phrase, translate } from "../../lib/text/phrase.ts";
import { translators } from "../../lib/text/translate.ts";
import { BUG_NAMES, CARDS, HAND_SIZE, MAX_PLAYERS, TUFT_NAMES } from "./pieces.ts";

const copies = z.int().nonnegative();
const boxSchema = z.strictObject({
  cards: z.record(z.enum(CARDS), copies),
  bugs: z.record(z.enum(Object.values(BUG_NAMES)), copies),
  tufts: z.record(z.enum(Object.values(TUFT_NAMES)), copies),
});

/** How many of each piece a game is played with. */
export type Box = z.infer<typeof boxSchema>;

/** All that the leaflet says of the box. */
const TOTALS = { cards: 36, bugs: 18, tufts: 32 };
const MAX_MAGNIFIERS = TOTALS.cards - MAX_PLAYERS * HAND_SIZE;

/** Why no game can be played with this box, or null. */
export function boxProblem(box: Box): Phrase | null {
  for (const part of ["cards", "bugs", "tufts"] as const) {
    const found = Object.values(box[part]).reduce((sum, count) => sum + count, 0);
    if (found !== TOTALS[part]) return phrase(`katica.box.${part}`, { found, due: TOTALS[part] });
  }
  if (Object.values(box.bugs).includes(0)) return phrase("katica.box.everyBug");
  return box.cards.nagyító > MAX_MAGNIFIERS ? phrase("katica.box.magnifiers", { most: MAX_MAGNIFIERS }) : null;
}

export function checkBox(candidate: unknown): Box {
  const wrong = (why: string): Error => new StartupError(`assets/katica.json is wrong:\n${why}`);
  const result = boxSchema.safeParse(candidate);
  if (!result.success) throw wrong(z.prettifyError(result.error));
  const problem = boxProblem(result.data);
  if (problem) throw wrong(translate(translators.en, problem));
  return result.data;
}

/** The box that new games get. A game keeps its own copy in its set-up. */
export const BOX: Box = checkBox(data);
