import { COLOUR } from "./palette.ts";
import { type Sprite, sprite } from "./sprite.ts";
import { shrunkToFit, type TextStyle, text, widthOf } from "./svg.ts";

const STYLE: TextStyle = { size: 32, fill: COLOUR.ink, font: "sans", anchor: "start" };
const SMALLEST: TextStyle = { ...STYLE, size: 25 };
const HEIGHT = 46;
const MOST_LETTERS = 40;

/** A player's name, shrunk a little and then cut short until it fits. */
export function nameLabel(name: string, width: number): Sprite {
  return sprite(`name ${name}`, width, HEIGHT, () => {
    const room = width - 6;
    const label = shortened(legible(name), room);
    return text(label, 0, HEIGHT / 2, shrunkToFit(label, room, STYLE));
  });
}

/** Ornamental alphabets become plain letters. What XML forbids goes, and so do emoji, which the font mostly lacks. */
export function legible(name: string): string {
  const plain = name
    .normalize("NFKC")
    .replace(/\s/gu, " ")
    .replace(/[\p{C}\p{Variation_Selector}\p{Emoji_Presentation}]/gu, "")
    .replace(/(\p{M}{2})\p{M}+/gu, "$1")
    .replace(/ +/g, " ")
    .trim();
  return plain || "?";
}

export function shortened(name: string, room: number): string {
  const letters = [...name];
  let kept = Math.min(letters.length, MOST_LETTERS);
  for (;;) {
    const label = kept === letters.length ? name : `${letters.slice(0, kept).join("").trimEnd()}…`;
    const width = widthOf(label, SMALLEST);
    if (width <= room || kept <= 1) return label;
    kept = Math.max(1, Math.min(kept - 1, Math.floor((kept * room) / width)));
  }
}
