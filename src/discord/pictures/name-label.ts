import { groupBy } from "../../lib/lists.ts";
import { isInFont } from "./fonts.ts";
import { COLOUR } from "./palette.ts";
import { type Sprite, sprite } from "./sprite.ts";
import { shrunkToFit, type TextStyle, text, widthOf } from "./svg.ts";

const STYLE: TextStyle = { size: 32, fill: COLOUR.ink, font: "sans", anchor: "start" };
const SMALLEST: TextStyle = { ...STYLE, size: 25 };
const HEIGHT = 46;
const MOST_LETTERS = 40;
const LOST = "…";

/** A player's name, shrunk a little and then cut short until it fits. */
export function nameLabel(name: string, width: number): Sprite {
  return sprite(`name ${name}`, width, HEIGHT, () => {
    const room = width - 6;
    const label = shortened(legible(name), room);
    return text(label, 0, HEIGHT / 2, shrunkToFit(label, room, STYLE));
  });
}

/**
 * As much of a name as can be drawn, which may be nothing. Ornamental alphabets become plain letters, and letters that
 * the font lacks become an ellipsis. What XML forbids goes, and so do emoji and other signs that the font lacks.
 */
export function legible(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\s/gu, " ")
    .replace(/[\p{C}\p{Variation_Selector}\p{Emoji_Presentation}]/gu, "")
    .replace(/(.)(\p{M}*)/gu, (_, base: string, accents: string) => {
      if (isInFont(base)) return base + [...accents].filter(isInFont).slice(0, 2).join("");
      return /[\p{L}\p{N}]/u.test(base) ? LOST : "";
    })
    .replace(/…[… ]*…/g, LOST)
    .replace(/ +/g, " ")
    .trim()
    .replace(/^…$/, "");
}

/**
 * Those of the names that a picture cannot tell from the others: it lacks some of their letters, or two look alike in
 * the first `letters`, which is as many as it has room for.
 */
export function unclearNames(names: readonly string[], letters: number): Set<string> {
  const looks = groupBy(names, (name) => [...legible(name)].slice(0, letters).join(""));
  return new Set(
    [...looks].flatMap(([look, alike]) =>
      alike.length > 1 || look === "" ? alike : alike.filter((name) => legible(name).includes(LOST)),
    ),
  );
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
