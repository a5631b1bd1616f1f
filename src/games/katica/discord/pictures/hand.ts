import { Canvas } from "../../../../discord/pictures/canvas.ts";
import { faceHeight, faceSprite, ribbon } from "../../../../discord/pictures/card-shape.ts";
import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { pictureKind } from "../../../../discord/pictures/picture.ts";
import { art, readArt } from "../../../../discord/pictures/svg.ts";
import type { Card } from "../../pieces.ts";
import { bugArt, tuftArt } from "./art.ts";

type KaticaHandPicture = { cards: readonly Card[] };

const WIDTH = 600;
const MARGIN = 12;
const COLUMNS = 4;
const CARD_WIDTH = 138;
const GAP = 8;

const FACES: Record<Card, { colour: string; draw: () => string }> = {
  "egy bogár": { colour: COLOUR.wine, draw: () => bugArt(1, 70, 86, 96) },
  "három bogár": {
    colour: COLOUR.wine,
    draw: () => bugArt(1, 41, 45, 50) + bugArt(2, 40, 110, 60) + bugArt(3, 97, 94, 80),
  },
  "egy fűcsomó": { colour: COLOUR.pine, draw: () => tuftArt(1, 70, 88, 96) },
  "két fűcsomó": { colour: COLOUR.pine, draw: () => tuftArt(1, 45, 74, 68) + tuftArt(1, 95, 106, 68) },
  olló: { colour: COLOUR.navy, draw: () => art("katica/ollo", 70, 84, 108) },
  nagyító: { colour: COLOUR.plum, draw: () => art("katica/nagyito", 70, 86, 104) },
};

function paintKaticaHand({ cards }: KaticaHandPicture): Canvas {
  const rowHeight = faceHeight(CARD_WIDTH) + MARGIN;
  const canvas = new Canvas(WIDTH, MARGIN + Math.max(1, Math.ceil(cards.length / COLUMNS)) * rowHeight, COLOUR.green);
  const left = (WIDTH + GAP - Math.min(COLUMNS, cards.length) * (CARD_WIDTH + GAP)) / 2;
  for (const [index, card] of cards.entries()) {
    const { colour, draw } = FACES[card];
    const face = faceSprite(card, CARD_WIDTH, () => readArt("frames/katica") + draw() + ribbon(card, colour));
    canvas.stamp(face, left + (index % COLUMNS) * (CARD_WIDTH + GAP), MARGIN + Math.floor(index / COLUMNS) * rowHeight);
  }
  return canvas;
}

export const katicaHandPicture = pictureKind("katicaHand", { paint: paintKaticaHand, isStamped: true });
