import { paintBracket, paintStandings } from "../../features/championships/discord/painting.ts";
import { paintKaticaHand } from "../../games/katica/discord/pictures/hand.ts";
import { paintMeadow } from "../../games/katica/discord/pictures/meadow.ts";
import { cardFace } from "../../games/negyvenes/discord/pictures/card-face.ts";
import { paintHand } from "../../games/negyvenes/discord/pictures/hand.ts";
import { Canvas } from "./canvas.ts";
import { COLOUR } from "./palette.ts";
import type { CardPicture, Picture, Uploads } from "./picture.ts";
import { paintReview } from "./review.ts";

const LARGE_CARD = { width: 392, margin: 16 };

/** With sprites still to rasterise it blocks for milliseconds: the bot goes through `Painter`. */
export function render(picture: Picture, uploads: Uploads = {}): Canvas {
  switch (picture.kind) {
    case "hand":
      return paintHand(picture, uploads);
    case "card":
      return paintCard(picture, uploads);
    case "standings":
      return paintStandings(picture);
    case "bracket":
      return paintBracket(picture);
    case "review":
      return paintReview(picture);
    case "meadow":
      return paintMeadow(picture);
    case "katicaHand":
      return paintKaticaHand(picture);
  }
}

export const renderPng = (picture: Picture, uploads?: Uploads): Buffer => render(picture, uploads).toPng();

function paintCard(picture: CardPicture, uploads: Uploads): Canvas {
  const { width, margin } = LARGE_CARD;
  const face = cardFace(picture.face, width, uploads);
  const canvas = new Canvas(face.width + 2 * margin, face.height + 2 * margin, COLOUR.darkWood);
  canvas.stamp(face, margin, margin);
  return canvas;
}
