import { Canvas } from "./canvas.ts";
import { cardFace } from "./card-face.ts";
import { paintBracket, paintStandings } from "./championship.ts";
import { paintHand } from "./hand.ts";
import { paintKaticaHand } from "./katica-hand.ts";
import { paintMeadow } from "./meadow.ts";
import { COLOUR } from "./palette.ts";
import type { CardPicture, Picture, Uploads } from "./picture.ts";
import { paintReview } from "./review.ts";

const LARGE_CARD = { width: 392, margin: 16 };

/** Blocks for milliseconds: the bot goes through `Painter` instead. */
export function renderPng(picture: Picture, uploads: Uploads = {}): Buffer {
  switch (picture.kind) {
    case "hand":
      return paintHand(picture, uploads).toPng();
    case "card":
      return paintCard(picture, uploads).toPng();
    case "standings":
      return paintStandings(picture).toPng();
    case "bracket":
      return paintBracket(picture).toPng();
    case "review":
      return paintReview(picture).toPng();
    case "meadow":
      return paintMeadow(picture).toPng();
    case "katicaHand":
      return paintKaticaHand(picture).toPng();
  }
}

function paintCard(picture: CardPicture, uploads: Uploads): Canvas {
  const { width, margin } = LARGE_CARD;
  const face = cardFace(picture.face, width, uploads);
  const canvas = new Canvas(face.width + 2 * margin, face.height + 2 * margin, COLOUR.darkWood);
  canvas.stamp(face, margin, margin);
  return canvas;
}
