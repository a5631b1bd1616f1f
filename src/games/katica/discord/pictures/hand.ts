import { Canvas } from "../../../../discord/pictures/canvas.ts";
import { faceHeight, faceSprite, ribbon } from "../../../../discord/pictures/card-shape.ts";
import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { pictureKind } from "../../../../discord/pictures/picture.ts";
import { readArt } from "../../../../discord/pictures/svg.ts";
import type { Card } from "../../pieces.ts";
import { bugArt, markArt, tuftArt } from "./art.ts";

type KaticaHandPicture = { cards: readonly Card[] };

const WIDTH = 600;
const MARGIN = 12;
const COLUMNS = 4;
const CARD_WIDTH = 138;
const GAP = 8;

/** Each face has the sign of its buttons, and under it what the card brings. */
const FACES: Record<Card, { colour: string; brings?: () => string }> = {
  "egy bogár": { colour: COLOUR.wine, brings: () => bugArt(1, 70, 118, 54) },
  "három bogár": {
    colour: COLOUR.wine,
    brings: () => bugArt(1, 31, 112, 36) + bugArt(2, 68, 112, 42) + bugArt(3, 108, 112, 46),
  },
  "egy fűcsomó": { colour: COLOUR.pine, brings: () => tuftArt(1, 70, 119, 52) },
  "két fűcsomó": { colour: COLOUR.pine, brings: () => tuftArt(1, 42, 119, 52) + tuftArt(1, 98, 119, 52) },
  olló: { colour: COLOUR.navy },
  nagyító: { colour: COLOUR.plum },
};

function drawFace(card: Card): string {
  const { colour, brings } = FACES[card];
  const emblem = brings ? markArt(card, 70, 54, 64) + brings() : markArt(card, 70, 85, 106);
  return readArt("frames/katica") + emblem + ribbon(card, colour);
}

function paintKaticaHand({ cards }: KaticaHandPicture): Canvas {
  const rowHeight = faceHeight(CARD_WIDTH) + MARGIN;
  const canvas = new Canvas(WIDTH, MARGIN + Math.max(1, Math.ceil(cards.length / COLUMNS)) * rowHeight, COLOUR.green);
  const left = (WIDTH + GAP - Math.min(COLUMNS, cards.length) * (CARD_WIDTH + GAP)) / 2;
  for (const [index, card] of cards.entries()) {
    const face = faceSprite(card, CARD_WIDTH, () => drawFace(card));
    canvas.stamp(face, left + (index % COLUMNS) * (CARD_WIDTH + GAP), MARGIN + Math.floor(index / COLUMNS) * rowHeight);
  }
  return canvas;
}

export const katicaHandPicture = pictureKind("katicaHand", { paint: paintKaticaHand, isStamped: true });
