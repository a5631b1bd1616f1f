import { crc32 } from "node:zlib";
import { PALETTE } from "./palette.ts";

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
const PALETTE_CHUNK = chunk("PLTE", Buffer.from(PALETTE.flat()));

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, "ascii");
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** Each scanline is a zero (PNG's "no filter") and then one palette index a pixel. resvg cannot encode such pixels. */
export function encodePng(width: number, height: number, deflatedScanlines: Buffer): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    PALETTE_CHUNK,
    chunk("IDAT", deflatedScanlines),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
