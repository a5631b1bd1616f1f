import { bare, fold } from "../../../lib/text/typing.ts";
import { CARD_WORDS } from "../notation/words.ts";
import type { Card } from "../pieces.ts";
import { MARKS } from "./wording.ts";

/** What people call the cards besides their printed names. A piece's name leads to the cards that bring it. */
const COMMON_NAMES: [cards: Card[], names: string][] = [
  [["egy bogár"], "1 bug, egyes bogár"],
  [["három bogár"], "3 bugs, hármas bogár"],
  [["egy fűcsomó"], "1 tuft, egy fű, 1 fű"],
  [["két fűcsomó"], "2 tufts, két fű, 2 fű, dupla fű, dupla fűcsomó"],
  [["olló"], "scissor, shears"],
  [["nagyító"], "magnifier, magnifying, lens, loupe, nagyítóüveg, nagyítólencse, lupe"],
  [["egy bogár", "három bogár"], "bug, bugs, beetle, beetles, bogár, bogarak"],
  [["egy bogár", "három bogár"], "🐞, ladybird, ladybug, katica, katicabogár"],
  [["egy bogár", "három bogár"], "🥔, potato beetle, krumplibogár, 🪲, stag beetle, szarvasbogár"],
  [["egy fűcsomó", "két fűcsomó"], "🌱, 🌿, 🌳, tuft, tufts, grass, fű, fűcsomó, fűcsomók"],
];

const CARDS_BY_NAME: [name: string, cards: Card[]][] = [
  ...CARD_WORDS.flatMap(([card, ...names]) => [...names, MARKS[card]].map((name): [string, Card[]] => [name, [card]])),
  ...COMMON_NAMES.flatMap(([cards, names]) => names.split(", ").map((name): [string, Card[]] => [name, cards])),
];

export const KATICA_NAMES = CARDS_BY_NAME.map(([name]) => name);

/** Without spaces, a closing "card", or the meaning that a suggestion has in brackets. */
const keyOf = (name: string): string =>
  fold(bare(name))
    .replace(/ \(.*\)$/, "")
    .replace(/^(?:the|an?|az) | ?(?:card|kartya|lap)$|[ -]/g, "");

/** None, one, or both cards of a family. */
export const katicaCardsNamed = (typed: string): Card[] =>
  CARDS_BY_NAME.find(([name]) => keyOf(name) === keyOf(typed))?.[1] ?? [];
