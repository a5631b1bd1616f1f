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

/** The middle square of an uploaded picture, as a small PNG. An error that names no `UploadFault` means "damaged". */
export function shrinkUpload(bytes: Buffer): Buffer {
  const start = bytes.subarray(0, 8).toString("hex");
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => start.startsWith(signature)) ?? [];
  if (!type) throw new Error("format" satisfies UploadFault);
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
