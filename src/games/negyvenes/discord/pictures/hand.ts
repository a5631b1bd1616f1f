import { Canvas } from "../../../../discord/pictures/canvas.ts";
import { faceHeight } from "../../../../discord/pictures/card-shape.ts";
import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { pictureKind, type Uploads } from "../../../../discord/pictures/picture.ts";
import { countBadge, piled, singly } from "../../../../discord/pictures/piles.ts";
import { type Sprite, sprite } from "../../../../discord/pictures/sprite.ts";
import { cardFace } from "./card-face.ts";
import { type Face, uploadsOn } from "./face.ts";
import { PLATE, stampTotal } from "./total-plate.ts";

type HandPicture = { cards: readonly Face[]; total: number };

const MARGIN = 12;
/** Twice the width at which a phone shows it. */
const WIDTH = PLATE.width + 2 * MARGIN;
const GAP = 8;
const MOST_CARDS_UNPILED = 8;
const LEAST_COLUMNS = 5;

function paintHand({ cards, total }: HandPicture, uploads: Uploads): Canvas {
  const piles = cards.length > MOST_CARDS_UNPILED ? piled(cards, ({ name }) => name) : singly(cards);
  const columns = columnsFor(piles.length);
  const cardWidth = Math.floor((PLATE.width + GAP) / columns) - GAP;
  const rowHeight = faceHeight(cardWidth) + MARGIN;
  const cardsTop = PLATE.height + 2 * MARGIN;
  const rows = Math.max(1, Math.ceil(piles.length / columns));

  const canvas = new Canvas(WIDTH, cardsTop + rows * rowHeight, COLOUR.darkWood);
  stampTotal(canvas, total, MARGIN, MARGIN);
  if (piles.length === 0) canvas.stamp(emptyPlace(cardWidth), (WIDTH - cardWidth) / 2, cardsTop);

  const left = (WIDTH + GAP - Math.min(columns, piles.length) * (cardWidth + GAP)) / 2;
  for (const [index, { item, count }] of piles.entries()) {
    const x = left + (index % columns) * (cardWidth + GAP);
    const y = cardsTop + Math.floor(index / columns) * rowHeight;
    canvas.stamp(cardFace(item, cardWidth, uploads), x, y);
    if (count === 1) continue;
    const badge = countBadge(count);
    canvas.stamp(badge, x + cardWidth - badge.width + 4, y - 10);
  }
  return canvas;
}

/** One row for as long as the cards can be read, since a second would push the board off a phone's screen. */
function columnsFor(piles: number): number {
  return Math.min(Math.max(piles, LEAST_COLUMNS), MOST_CARDS_UNPILED);
}

function emptyPlace(width: number): Sprite {
  const height = faceHeight(width);
  const outline = `fill="none" stroke="${COLOUR.bronze}" stroke-width="4" stroke-dasharray="12 9"`;
  return sprite(
    "no card",
    width,
    height,
    () => `<rect x="2" y="2" width="${width - 4}" height="${height - 4}" rx="12" ${outline}/>`,
  );
}

export const handPicture = pictureKind("hand", {
  paint: paintHand,
  isStamped: true,
  uploadsIn: ({ cards }) => uploadsOn(cards),
});
