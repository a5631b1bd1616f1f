import { Refusal } from "../../lib/text/phrase.ts";

/** Of a file, and also of what a workbook unpacks to. */
export const MAX_FILE_BYTES = 8_000_000;
export const MAX_ROWS = 50_000;
export const MAX_TITLE_ROWS = 20;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Refusal("csv.tooBig", { most: MAX_FILE_BYTES / 1e6 });
}
