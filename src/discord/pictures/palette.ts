/** Every drawing uses these colours; any other is painted as the nearest one. */
export const COLOUR = {
  ink: "#2b1b17",
  parchment: "#f6e9c9",
  white: "#fffdf7",
  meadow: "#dff0b8",
  gold: "#f2b93b",
  sand: "#e6cf9c",
  bronze: "#b97a22",
  wood: "#8f5730",
  darkWood: "#5a3622",
  red: "#cf3b32",
  wine: "#86222e",
  skin: "#f3c29b",
  orange: "#ee7d2b",
  pink: "#ee8fa5",
  lime: "#9fd05a",
  green: "#4f9e45",
  pine: "#24603c",
  sky: "#a9dcee",
  blue: "#3c78c8",
  navy: "#233f78",
  purple: "#8049ad",
  plum: "#46275f",
  steel: "#c5ccd4",
  slate: "#737d8c",
  night: "#3a3d4a",
} as const;

type Rgb = readonly [red: number, green: number, blue: number];

/** Smooth edges need shades between two colours, and nearly every edge has one of these on one side. */
const SHADES_TOWARDS = new Map<string, number>([
  [COLOUR.ink, 4],
  [COLOUR.parchment, 3],
  [COLOUR.white, 1],
  [COLOUR.meadow, 1],
  [COLOUR.gold, 1],
]);

export function rgbOf(colour: string): Rgb {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function shadesBetween(from: Rgb, to: Rgb, count: number): Rgb[] {
  return Array.from({ length: count }, (_, step) => {
    const mix = (channel: 0 | 1 | 2) =>
      Math.round(from[channel] + ((to[channel] - from[channel]) * (step + 1)) / (count + 1));
    return [mix(0), mix(1), mix(2)];
  });
}

const NAMED = Object.values(COLOUR).map(rgbOf);
const SHADES = Object.values(COLOUR).flatMap((colour, index) =>
  NAMED.slice(index + 1).flatMap((other) => shadesBetween(rgbOf(colour), other, SHADES_TOWARDS.get(colour) ?? 0)),
);

/** At most 256 entries, so that a pixel is one byte: a quarter of the work to compress, and a small file. */
export const PALETTE: readonly Rgb[] = [...NAMED, ...SHADES];

/** One cell for each colour at 6 bits a channel, filled in when first asked for. */
const nearest = new Int16Array(2 ** 18).fill(-1);
// A named colour wins its cell from any shade close to it.
for (const [index, rgb] of NAMED.entries()) nearest[cellOf(...rgb)] = index;

function cellOf(red: number, green: number, blue: number): number {
  return ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
}

export function paletteIndexOf(red: number, green: number, blue: number): number {
  const cell = cellOf(red, green, blue);
  const known = nearest[cell] ?? -1;
  if (known >= 0) return known;
  // Measured from the cell's middle, or the answer would depend on which of its colours came first.
  const [r, g, b] = [(red & ~3) + 1.5, (green & ~3) + 1.5, (blue & ~3) + 1.5];
  const distances = PALETTE.map((rgb) => 2 * (rgb[0] - r) ** 2 + 4 * (rgb[1] - g) ** 2 + 3 * (rgb[2] - b) ** 2);
  const index = distances.indexOf(Math.min(...distances));
  nearest[cell] = index;
  return index;
}
