import { imageSize } from "image-size";
import { MAX_UPLOAD_MEGAPIXELS, type UploadFault } from "./picture.ts";
import { parseSvg } from "./svg.ts";

/** As large as the largest face shows it. */
const SIDE = 300;
const SIGNATURES = { png: "89504e470d0a1a0a", jpeg: "ffd8ff" };

/** How a camera's orientation tag, from 1, turns a picture upright about its middle. */
const UPRIGHT = [
  "",
  "scale(-1 1)",
  "rotate(180)",
  "scale(1 -1)",
  "scale(-1 1) rotate(90)",
  "rotate(90)",
  "scale(1 -1) rotate(90)",
  "rotate(270)",
];

/** The markers that can start a JPEG's frame. The first three are the codings that the rasteriser reads. */
const FRAMES = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

/** Throws for a kind that cannot be drawn. Padding between segments is allowed, but the rasteriser trips on it. */
function drawableJpeg(bytes: Buffer): Buffer {
  const segments = [bytes.subarray(0, 2)];
  for (let start = 2; ; ) {
    const [lead, marker] = [bytes.readUInt8(start), bytes.readUInt8(start + 1)];
    if (lead !== 0xff || marker === 0xff) {
      start += 1;
      continue;
    }
    const segment = bytes.subarray(start, start + 2 + bytes.readUInt16BE(start + 2));
    segments.push(segment);
    start += segment.length;
    if (!FRAMES.includes(marker)) continue;
    const [bits, channels] = [segment.readUInt8(4), segment.readUInt8(9)];
    if (bits !== 8 || FRAMES.indexOf(marker) > 2) throw new Error("coding" satisfies UploadFault);
    if (channels === 4) throw new Error("cmyk" satisfies UploadFault);
    return Buffer.concat([...segments, bytes.subarray(start)]);
  }
}

/** The middle square of an uploaded picture, as a small PNG. An error that names no `UploadFault` means "damaged". */
export function shrinkUpload(upload: Buffer): Buffer {
  const start = upload.subarray(0, 8).toString("hex");
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => start.startsWith(signature)) ?? [];
  if (!type) throw new Error("format" satisfies UploadFault);
  const bytes = type === "jpeg" ? drawableJpeg(upload) : upload;
  const { width, height, orientation = 1 } = imageSize(bytes);
  // A small file can unpack into gigabytes.
  if (width * height > MAX_UPLOAD_MEGAPIXELS * 1e6) throw new Error("pixels" satisfies UploadFault);
  const place = `x="${-SIDE / 2}" y="${-SIDE / 2}" width="${SIDE}" height="${SIDE}" preserveAspectRatio="xMidYMid slice"`;
  const turn = `translate(${SIDE / 2} ${SIDE / 2}) ${UPRIGHT[orientation - 1] ?? ""}`;
  const image = `<image ${place} href="data:image/${type};base64,${bytes.toString("base64")}"/>`;
  const drawn = parseSvg(SIDE, SIDE, `<g transform="${turn}">${image}</g>`).render();
  // The rasteriser leaves out what it cannot decode, without a word.
  if (!drawn.pixels.some(Boolean)) throw new Error("damaged" satisfies UploadFault);
  return drawn.asPng();
}
