import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { art, text } from "../../../../discord/pictures/svg.ts";
import type { Card, Size } from "../../pieces.ts";

const BUG_FILE: Record<Size, string> = { 1: "katica", 2: "krumplibogar", 3: "szarvasbogar" };

export function bugArt(bug: Size, centreX: number, centreY: number, size: number): string {
  return art(`katica/${BUG_FILE[bug]}`, centreX, centreY, size);
}

export function tuftArt(tuft: Size, centreX: number, centreY: number, size: number): string {
  return art(`katica/fucsomo-${tuft}`, centreX, centreY, size);
}

/** A place in the row, as its key on a button. */
export function placeArt(place: number, centreX: number, centreY: number, size: number): string {
  const box = `x="${centreX - size / 2}" y="${centreY - size / 2}" width="${size}" height="${size}" rx="${size / 5}"`;
  return `<rect ${box} fill="${COLOUR.blue}" stroke="${COLOUR.ink}" stroke-width="2"/>
    ${text(String(place), centreX, centreY, { size: size * 0.85, fill: COLOUR.white, font: "sans" })}`;
}

/** The sign that a card has on buttons. It is `size` high, and up to 1.8 times as wide. */
export function markArt(card: Card, x: number, y: number, size: number): string {
  switch (card) {
    case "egy bogár":
      return art("katica/ujj", x, y, size);
    case "három bogár":
      return [1, 2, 3].map((place) => placeArt(place, x + (place - 2) * 0.6 * size, y, 0.56 * size)).join("");
    case "egy fűcsomó":
      return art("katica/csepp", x, y, size);
    case "két fűcsomó":
      return [-1, 1].map((side) => art("katica/csepp", x + side * 0.36 * size, y, size)).join("");
    case "olló":
      return art("katica/ollo", x, y, size);
    case "nagyító":
      return art("katica/nagyito", x, y, size);
  }
}
