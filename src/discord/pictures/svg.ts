import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Resvg } from "@resvg/resvg-js";
import { packageFile } from "../../lib/package-file.ts";
import { FONTS } from "./fonts.ts";

const ART = packageFile("assets/art/");
const ART_SIZE = 100;

const require = createRequire(import.meta.url);
const fontFiles = Object.values(FONTS).map(({ file }) => file);

/** The host's fonts are left out, so that a picture is the same everywhere. */
export function parseSvg(width: number, height: number, body: string): Resvg {
  // Loaded here, so that the bot's own process, which only stamps, never has it.
  const resvg: typeof import("@resvg/resvg-js") = require("@resvg/resvg-js");
  return new resvg.Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`, {
    font: { loadSystemFonts: false, fontFiles },
    logLevel: "off",
  });
}

/** A card's emblem is found by its name in lower case and without accents: Császárnő has `emblems/csaszarno.svg`. */
export function emblemPath(name: string): string {
  const bare = name.normalize("NFD").replace(/\p{M}/gu, "");
  return `emblems/${bare.toLowerCase().replaceAll(" ", "-")}`;
}

/** A drawing from assets/art, without any XML prologue, so that it can be nested. */
export function readArt(path: string): string {
  const file = readFileSync(new URL(`${path}.svg`, ART), "utf8");
  return file.slice(file.indexOf("<svg"));
}

/** A 100 by 100 drawing, as a square of `size` around the given centre. */
export function art(path: string, centreX: number, centreY: number, size: number): string {
  const place = `translate(${centreX - size / 2} ${centreY - size / 2}) scale(${size / ART_SIZE})`;
  return `<g transform="${place}">${readArt(path)}</g>`;
}

export type TextStyle = { size: number; fill: string; font?: keyof typeof FONTS; anchor?: "start" | "middle" };

/** `y` is the middle of a capital letter. */
export function text(words: string, x: number, y: number, style: TextStyle): string {
  const { size, fill, font = "serif", anchor = "middle" } = style;
  const escaped = words.replace(/[<&>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const look = `font-family="${FONTS[font].family}" font-weight="bold" font-size="${size}" fill="${fill}"`;
  return `<text x="${x}" y="${y + size * 0.365}" text-anchor="${anchor}" ${look}>${escaped}</text>`;
}

export function widthOf(words: string, style: TextStyle): number {
  return parseSvg(1, 1, text(words, 0, 0, style)).getBBox()?.width ?? 0;
}

export function shrunkToFit(words: string, maxWidth: number, style: TextStyle): TextStyle {
  const width = widthOf(words, style);
  return width > maxWidth ? { ...style, size: (style.size * maxWidth) / width } : style;
}
