import { promisify } from "node:util";
import { constants, crc32, deflate, deflateSync } from "node:zlib";
import { PALETTE, paletteIndexOf, rgbOf } from "./palette.ts";
import type { Sprite } from "./sprite.ts";

const QUICKLY = { level: constants.Z_BEST_SPEED };

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
const PALETTE_CHUNK = chunk("PLTE", Buffer.from(PALETTE.flat()));

/** In parts, so that a picture's data is copied only once. */
function chunk(type: string, data: Buffer): Buffer[] {
  const [head, checksum] = [Buffer.alloc(8), Buffer.alloc(4)];
  head.writeUInt32BE(data.length);
  head.write(type, 4, "ascii");
  checksum.writeUInt32BE(crc32(data, crc32(type)));
  return [head, data, checksum];
}

/** Each scanline is a zero (PNG's "no filter") and then one palette index a pixel. resvg cannot encode such pixels. */
function encodePng(width: number, height: number, deflatedScanlines: Buffer): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", header),
    ...PALETTE_CHUNK,
    ...chunk("IDAT", deflatedScanlines),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

const MOST_SPARE = 8;
/** The memory of finished canvases. Every move paints some, and left to the collector they would pile up by the dozen. */
const spare: ArrayBuffer[] = [];

function blankBytes(length: number): Uint8Array<ArrayBuffer> {
  const used = spare.pop();
  return used && used.byteLength >= length ? new Uint8Array(used, 0, length).fill(0) : new Uint8Array(length);
}

/** An opaque picture, so that it looks the same in Discord's dark and light themes. */
export class Canvas {
  readonly #width: number;
  readonly #height: number;
  #scanlines: Uint8Array<ArrayBuffer>;

  constructor(width: number, height: number, background: string) {
    this.#width = width;
    this.#height = height;
    this.#scanlines = blankBytes((width + 1) * height);
    this.fillRows(0, height, background);
  }

  fillRows(top: number, height: number, colour: string): void {
    const index = paletteIndexOf(...rgbOf(colour));
    for (let y = top; y < top + height; y++) {
      this.#scanlines.fill(index, this.#offset(0, y), this.#offset(this.#width, y));
    }
  }

  stamp({ width, height, indices, runs, fringe }: Sprite, left: number, top: number): void {
    if (left < 0 || top < 0 || left + width > this.#width || top + height > this.#height) {
      throw new RangeError(`A ${width}×${height} sprite at ${left}, ${top} is off the picture`);
    }
    const origin = this.#offset(Math.floor(left), Math.floor(top));
    const stride = this.#width + 1;
    for (let at = 0; at < runs.length; at += 3) {
      const y = runs[at] ?? 0;
      const x = runs[at + 1] ?? 0;
      const start = y * width + x;
      this.#scanlines.set(indices.subarray(start, start + (runs[at + 2] ?? 0)), origin + y * stride + x);
    }
    for (let at = 0; at < fringe.length; at += 6) {
      const offset = origin + (fringe[at] ?? 0) * stride + (fringe[at + 1] ?? 0);
      const under = PALETTE[this.#scanlines[offset] ?? 0] ?? [0, 0, 0];
      const showing = 1 - (fringe[at + 5] ?? 0) / 255;
      this.#scanlines[offset] = paletteIndexOf(
        (fringe[at + 2] ?? 0) + under[0] * showing,
        (fringe[at + 3] ?? 0) + under[1] * showing,
        (fringe[at + 4] ?? 0) + under[2] * showing,
      );
    }
  }

  /** This uses the canvas up. */
  toPng(): Buffer {
    return this.#finish(deflateSync(this.#scanlines, QUICKLY));
  }

  /** The same, compressed off the main thread. */
  async toPngLater(): Promise<Buffer> {
    return this.#finish(await promisify(deflate)(this.#scanlines, QUICKLY));
  }

  #finish(deflatedScanlines: Buffer): Buffer {
    if (spare.length < MOST_SPARE) spare.push(this.#scanlines.buffer);
    this.#scanlines = new Uint8Array();
    return encodePng(this.#width, this.#height, deflatedScanlines);
  }

  /** Past the filter byte that starts each of a PNG's lines. */
  #offset(x: number, y: number): number {
    return y * (this.#width + 1) + 1 + x;
  }
}
