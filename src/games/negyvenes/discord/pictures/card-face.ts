import { COLOUR } from "../../../../discord/pictures/palette.ts";
import type { Face, Frame, Uploads } from "../../../../discord/pictures/picture.ts";
import { type Sprite, sprite } from "../../../../discord/pictures/sprite.ts";
import { art, emblemPath, readArt, shrunkToFit, text } from "../../../../discord/pictures/svg.ts";

/** Faces and frames are drawn at this size, and scaled. */
const FACE = { width: 140, height: 196 };

const RIBBON: Record<Frame, string> = {
  base: COLOUR.pine,
  special: COLOUR.navy,
  rare: COLOUR.plum,
  rank: COLOUR.wine,
  "rare-rank": COLOUR.plum,
};

export function faceHeight(width: number): number {
  return Math.round((width * FACE.height) / FACE.width);
}

export function faceSprite(key: string, width: number, draw: () => string): Sprite {
  return sprite(
    `face ${key}`,
    width,
    faceHeight(width),
    () => `<g transform="scale(${width / FACE.width})">${draw()}</g>`,
  );
}

export function ribbon(name: string, colour: string): string {
  const style = shrunkToFit(name, 122, { size: 24, fill: COLOUR.white });
  return `<path d="M1.25 155Q70 147 138.75 155V183Q138.75 194.75 127 194.75H13Q1.25 194.75 1.25 183Z" fill="${colour}" stroke="${COLOUR.ink}" stroke-width="2.5" stroke-linejoin="round"/>
    ${text(name, 70, 172, style)}`;
}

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
