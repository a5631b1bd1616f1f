import { COLOUR } from "./palette.ts";
import { type Sprite, sprite } from "./sprite.ts";
import { shrunkToFit, text } from "./svg.ts";

/** Faces and frames are drawn at this size, and scaled. */
const FACE = { width: 140, height: 196 };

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
