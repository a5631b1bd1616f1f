import type { Canvas } from "./canvas.ts";

/** What to paint, as plain JSON, so that it can cross to the painter's worker. Its kind's function makes one. */
export interface Picture {
  kind: string;
  /** Markdown that goes in its place if it cannot be sent. For a picture that shows what its message does not say. */
  inWords?: string;
}

/** The PNGs of the uploaded emblems that a picture shows, by hash. */
export type Uploads = Record<string, Uint8Array | undefined>;

interface PictureKind<Shown> {
  /** With sprites still to rasterise it blocks for milliseconds: the bot goes through `Painter`. */
  paint(shown: Shown, uploads: Uploads): Canvas;
  /** It comes with every move, and is made of the same few sprites each time. */
  isStamped?: boolean;
  uploadsIn?(shown: Shown): string[];
}

const KINDS = new Map<string, PictureKind<object>>();

/** Declares a kind of picture, and gives the function that makes one. */
export function pictureKind<Shown extends object>(kind: string, how: PictureKind<Shown>): (shown: Shown) => Picture {
  KINDS.set(kind, how);
  return (shown) => ({ kind, ...shown });
}

export function kindOf({ kind }: Picture): PictureKind<object> {
  const known = KINDS.get(kind);
  if (!known) throw new RangeError(`no picture ${kind}`);
  return known;
}

export const render = (picture: Picture, uploads: Uploads = {}): Canvas => kindOf(picture).paint(picture, uploads);

export const renderPng = (picture: Picture, uploads?: Uploads): Buffer => render(picture, uploads).toPng();

export const MAX_UPLOAD_MEGAPIXELS = 25;
export const UPLOAD_FAULTS = ["format", "pixels", "cmyk", "coding", "damaged"] as const;
export type UploadFault = (typeof UPLOAD_FAULTS)[number];
