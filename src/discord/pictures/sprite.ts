import { LRUCache } from "lru-cache";
import { paletteIndexOf } from "./palette.ts";
import { parseSvg } from "./svg.ts";

/** A drawing rasterised once, to be stamped on many pictures. */
export type Sprite = {
  width: number;
  height: number;
  /** A palette index a pixel; only those inside `runs` mean anything. */
  indices: Uint8Array;
  /** Stretches of opaque pixels, three numbers each: y, first x, length. */
  runs: Uint16Array;
  /** Translucent pixels, six numbers each: y, x, and premultiplied red, green, blue, alpha. */
  fringe: Uint16Array;
  byteLength: number;
};

export const newSpriteCache = (): LRUCache<string, Sprite> =>
  new LRUCache({ maxSize: 10 * 2 ** 20, sizeCalculation: (made, key) => made.byteLength + key.length });

/** Gives the sprite of that key. Calling `rasterise` takes the native rasteriser. */
export type SpriteSource = (key: string, rasterise: () => Sprite) => Sprite;

const made = newSpriteCache();

export const rasterisedOnce: SpriteSource = (key, rasterise) => {
  const known = made.get(key) ?? rasterise();
  made.set(key, known);
  return known;
};

let source = rasterisedOnce;

/** Painting is synchronous, so where its sprites come from need not be handed down through every drawing. */
export function withSprites<Result>(other: SpriteSource, paint: () => Result): Result {
  const before = source;
  source = other;
  try {
    return paint();
  } finally {
    source = before;
  }
}

/** `key` must tell apart everything that `draw` depends on, other than the size. */
export function sprite(key: string, width: number, height: number, draw: () => string): Sprite {
  return source(`${width}x${height} ${key}`, () => drawnOnce(width, height, draw()));
}

/** For what will not be needed again. */
export const drawnOnce = (width: number, height: number, body: string): Sprite =>
  fromRgba(width, height, parseSvg(width, height, body).render().pixels);

function fromRgba(width: number, height: number, rgba: Buffer): Sprite {
  const indices = new Uint8Array(width * height);
  const runs: number[] = [];
  const fringe: number[] = [];
  const pixels = new DataView(rgba.buffer, rgba.byteOffset, rgba.byteLength);
  for (let y = 0; y < height; y++) {
    let runStart = 0;
    for (let x = 0; x <= width; x++) {
      const pixel = x < width ? pixels.getUint32((y * width + x) * 4) : 0;
      const red = pixel >>> 24;
      const green = (pixel >> 16) & 255;
      const blue = (pixel >> 8) & 255;
      const alpha = pixel & 255;
      if (alpha === 255) {
        indices[y * width + x] = paletteIndexOf(red, green, blue);
        continue;
      }
      if (x > runStart) runs.push(y, runStart, x - runStart);
      if (alpha > 0) fringe.push(y, x, red, green, blue, alpha);
      runStart = x + 1;
    }
  }
  const byteLength = indices.length + 2 * (runs.length + fringe.length);
  return { width, height, indices, runs: Uint16Array.from(runs), fringe: Uint16Array.from(fringe), byteLength };
}
