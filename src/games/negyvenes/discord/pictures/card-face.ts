import { Canvas } from "../../../../discord/pictures/canvas.ts";
import { faceSprite, ribbon } from "../../../../discord/pictures/card-shape.ts";
import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { pictureKind, type Uploads } from "../../../../discord/pictures/picture.ts";
import type { Sprite } from "../../../../discord/pictures/sprite.ts";
import { art, emblemPath, readArt, shrunkToFit, text } from "../../../../discord/pictures/svg.ts";
import { type Face, type Frame, uploadsOn } from "./face.ts";

const RIBBON: Record<Frame, string> = {
  base: COLOUR.pine,
  special: COLOUR.navy,
  rare: COLOUR.plum,
  rank: COLOUR.wine,
  "rare-rank": COLOUR.plum,
};

export function cardFace(face: Face, width: number, uploads: Uploads): Sprite {
  return faceSprite(JSON.stringify(face), width, () => readArt(`frames/${face.frame}`) + contents(face, uploads));
}

/** An upload is a round-cornered window; a drawing stands free. */
function emblemAt({ name, emblem }: Face, uploads: Uploads, x: number, y: number, size: number): string {
  if (!emblem) return art(emblemPath(name), x, y, size);
  if ("drawing" in emblem) return art(`academy/${emblem.drawing}`, x, y, size);
  const png = uploads[emblem.upload];
  if (!png) throw new RangeError("an uploaded emblem is missing");
  const square = `x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}"`;
  return `<clipPath id="window"><rect ${square} rx="10"/></clipPath>
    <image ${square} clip-path="url(#window)" href="data:image/png;base64,${Buffer.from(png).toString("base64")}"/>
    <rect ${square} rx="10" fill="none" stroke="${COLOUR.ink}" stroke-width="2.5"/>`;
}

function contents(face: Face, uploads: Uploads): string {
  const { name, frame, points, emblem } = face;
  const colour = RIBBON[frame];
  if (points === null) return emblemAt(face, uploads, 70, 92, emblem ? 92 : 104) + ribbon(name, colour);
  if (name === String(points)) {
    const number = text(name, 70, 66, shrunkToFit(name, 92, { size: 94, fill: COLOUR.ink }));
    return number + emblemAt(face, uploads, 70, 144, emblem ? 64 : 108);
  }
  return emblemAt(face, uploads, 71, 94, emblem ? 98 : 106) + ribbon(name, colour) + pointsCoin(points);
}

function pointsCoin(points: number): string {
  const digits = String(points);
  return `<circle cx="24" cy="24" r="20.5" fill="${COLOUR.gold}" stroke="${COLOUR.ink}" stroke-width="2.5"/>
    ${text(digits, 24, 24, shrunkToFit(digits, 29, { size: 33, fill: COLOUR.ink }))}`;
}

const LARGE_CARD = { width: 392, margin: 16 };

export const cardPicture = pictureKind("card", {
  paint({ face: shown }: { face: Face }, uploads) {
    const { width, margin } = LARGE_CARD;
    const face = cardFace(shown, width, uploads);
    const canvas = new Canvas(face.width + 2 * margin, face.height + 2 * margin, COLOUR.darkWood);
    canvas.stamp(face, margin, margin);
    return canvas;
  },
  uploadsIn: ({ face }) => uploadsOn([face]),
});
