import { isInFont } from "../../../discord/pictures/fonts.ts";
import { type TextStyle, widthOf } from "../../../discord/pictures/svg.ts";

/** The words without emoji and other ornaments that the font lacks. Undefined if it lacks a letter, or nothing is left. */
export function drawable(words: string): string | undefined {
  const bare = words
    .normalize("NFKC")
    .replace(/[\p{C}\p{Variation_Selector}\p{Extended_Pictographic}\p{Emoji_Presentation}]/gu, "")
    .replace(/(\p{M}{2})\p{M}+/gu, "$1");

  const lacking = [...new Set(bare.match(/[^ -ű]/gu))].filter((sign) => !isInFont(sign));
  if (lacking.some((sign) => /[\p{L}\p{N}]/u.test(sign))) return undefined;
  const kept = [...bare].filter((sign) => !lacking.includes(sign)).join("");
  return kept.replace(/\s+/g, " ").trim() || undefined;
}

/** How many of the letters fit on a line, which ends between two words if it can. */
function lineLength(letters: readonly string[], room: number, style: TextStyle): number {
  let length = letters.length;
  for (;;) {
    const width = widthOf(letters.slice(0, length).join(""), style);
    if (width <= room || length <= 1) return length;
    const estimate = Math.max(1, Math.min(length - 1, Math.ceil((length * room) / width)));
    const space = letters.lastIndexOf(" ", estimate);
    length = space > 0 ? space : estimate;
  }
}

/** Lines no wider than `room`, but for the ellipsis that ends the last one if there would be more than `most`. */
export function wrapped(words: string, room: number, style: TextStyle, most: number): string[] {
  const lines: string[] = [];
  let rest = [...words];
  while (rest.length > 0 && lines.length < most) {
    const length = lineLength(rest, room, style);
    const line = rest.slice(0, length).join("");
    rest = rest.slice(rest[length] === " " ? length + 1 : length);
    lines.push(rest.length > 0 && lines.length === most - 1 ? `${line.replace(/.$/u, "")}…` : line);
  }
  return lines;
}
