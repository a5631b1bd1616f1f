import type { Painter } from "../../../../discord/pictures/painter.ts";
import { at, chunks, countTo } from "../../../../lib/lists.ts";
import { catalogueOf } from "../../catalogue.ts";
import { STANDARD_RULESET } from "../../ruleset.ts";
import { faceOf } from "./face.ts";
import { handPicture } from "./hand.ts";

/** By then every digit has been set past 40. */
const LAST_TOTAL = 50;

/** Has the sprites of a base game rasterised, so that no hand waits for the worker to start. */
export async function warmUp(painter: Painter): Promise<void> {
  const catalogue = catalogueOf(STANDARD_RULESET);
  const faces = [...new Set(catalogue.baseDeck)].map((card) => faceOf(catalogue, card));
  // Between them these have every face in every size, each usual count of equal cards, and every total.
  const hands = [5, 6, 7, 8].flatMap((size) =>
    chunks([...faces, ...faces.slice(0, size)], size).filter(({ length }) => length === size),
  );
  const piled = [2, 3, 4].map((copies) =>
    Array.from({ length: 9 }, (_, place) => at(faces, Math.floor(place / copies))),
  );
  for (const total of countTo(LAST_TOTAL))
    await painter.paint(handPicture({ cards: [...hands, ...piled][total] ?? [], total }));
}
