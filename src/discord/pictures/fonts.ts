import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const fileOf = (font: string): string => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${font}.ttf`);

export const FONTS = {
  serif: { family: "DejaVu Serif", file: fileOf("DejaVuSerifCondensed-Bold") },
  sans: { family: "DejaVu Sans", file: fileOf("DejaVuSans-Bold") },
};

/** The first and last code point of each run that a TrueType font has, from the 32-bit form of its character map. */
function runsIn(font: Buffer): [first: number, last: number][] {
  const entries = (start: number, count: number, size: number): number[] =>
    Array.from({ length: count }, (_, index) => start + index * size);
  // The name is that of an entry in the font's list of tables, which comes first.
  const map = font.readUInt32BE(font.indexOf("cmap") + 8);
  return entries(map + 4, font.readUInt16BE(map + 2), 8)
    .map((entry) => map + font.readUInt32BE(entry + 4))
    .filter((form) => font.readUInt16BE(form) === 12)
    .slice(0, 1)
    .flatMap((form) => entries(form + 16, font.readUInt32BE(form + 12), 12))
    .map((run) => [font.readUInt32BE(run), font.readUInt32BE(run + 4)]);
}

let sansRuns: ReturnType<typeof runsIn> | undefined;

/** Whether the font of names has this character. The rasteriser draws a box for any other. */
export function isInFont(character: string): boolean {
  sansRuns ??= runsIn(readFileSync(FONTS.sans.file));
  const code = character.codePointAt(0) ?? 0;
  return sansRuns.some(([first, last]) => code >= first && code <= last);
}
