import { FORTY } from "../../games/negyvenes/ruleset.ts";
import { Canvas } from "./canvas.ts";
import { cardFace, faceHeight } from "./card-face.ts";
import { COLOUR } from "./palette.ts";
import type { HandPicture, Uploads } from "./picture.ts";
import { countBadge, piled, singly } from "./piles.ts";
import { type Sprite, sprite } from "./sprite.ts";
import { text } from "./svg.ts";

/** Twice the width at which a phone shows it. */
const WIDTH = 600;
const MARGIN = 12;
const GAP = 8;
const TOTAL = { width: WIDTH - 2 * MARGIN, height: 72 };
const MOST_CARDS_UNPILED = 8;
const LEAST_COLUMNS = 5;

export function paintHand({ cards, total }: HandPicture, uploads: Uploads): Canvas {
  const piles = cards.length > MOST_CARDS_UNPILED ? piled(cards, ({ name }) => name) : singly(cards);
  const columns = columnsFor(piles.length);
  const cardWidth = Math.floor((TOTAL.width + GAP) / columns) - GAP;
  const rowHeight = faceHeight(cardWidth) + MARGIN;
  const cardsTop = TOTAL.height + 2 * MARGIN;
  const rows = Math.max(1, Math.ceil(piles.length / columns));

  const canvas = new Canvas(WIDTH, cardsTop + rows * rowHeight, COLOUR.darkWood);
  canvas.stamp(totalPlate(total), MARGIN, MARGIN);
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

/** The three states differ in their signs as well as in colour, for the colour-blind. */
function totalPlate(total: number): Sprite {
  const { width, height } = TOTAL;
  const plate = (fill: string, rim: string) =>
    `<rect x="1.5" y="1.5" width="${width - 3}" height="${height - 3}" rx="14" fill="${fill}" stroke="${rim}" stroke-width="3"/>`;
  const score = (fill: string, y: number) => text(`${total} / ${FORTY}`, width / 2, y, { size: 50, fill });
  const flanks = (signs: string, fill: string) =>
    [88, width - 88].map((x) => text(signs, x, height / 2, { size: 38, fill, font: "sans" })).join("");

  return sprite(`total ${total}`, width, height, () => {
    if (total === FORTY) return plate(COLOUR.gold, COLOUR.white) + score(COLOUR.ink, 35) + flanks("★★★", COLOUR.ink);
    if (total > FORTY) {
      return plate(COLOUR.red, COLOUR.ink) + score(COLOUR.white, 35) + flanks(`+${total - FORTY}`, COLOUR.white);
    }
    const bar = (share: number, fill: string) =>
      `<rect x="16" y="57" width="${share * (width - 32)}" height="8" rx="4" fill="${fill}"/>`;
    const gauge = bar(1, COLOUR.darkWood) + bar(Math.max(0, total) / FORTY, COLOUR.gold);
    return plate(COLOUR.ink, COLOUR.bronze) + score(COLOUR.parchment, 28) + gauge;
  });
}
