import AdmZip from "adm-zip";
import { SaxesParser } from "saxes";
import { Refusal } from "../../../lib/text/phrase.ts";
import { MAX_FILE_BYTES } from "../limits.ts";

const MAX_PARTS = 5000;

export const tooBigUnpacked = (): Refusal => new Refusal("csv.workbook.tooBig", { most: MAX_FILE_BYTES / 1e6 });
export const damaged = (): Refusal => new Refusal("csv.workbook.damaged");

/** Names come without their namespace's prefix, which each program chooses for itself. */
interface XmlReader {
  open?(tag: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(tag: string): void;
}

const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

/** The libraries throw plain errors for whatever is wrong with a file. */
function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

/** A zip file of XML parts. Only those that are read get unpacked, and no more than the limit in all. */
export class Archive {
  private readonly parts: Map<string, AdmZip.IZipEntry>;
  private bytesLeft = MAX_FILE_BYTES;

  constructor(file: Buffer) {
    this.parts = unlessDamaged(() => {
      const zip = new AdmZip(file, { noSort: true });
      if (zip.getEntryCount() > MAX_PARTS) throw tooBigUnpacked();
      return new Map(zip.getEntries().map((entry) => [entry.entryName, entry]));
    });
  }

  has(path: string): boolean {
    return this.parts.has(path);
  }

  read(path: string, { open, text, close }: XmlReader): void {
    const part = this.parts.get(path);
    if (!part) throw damaged();
    // Unpacking stops at the size that a part declares, so a false one gains nothing.
    this.bytesLeft -= Math.max(part.header.size, part.header.compressedSize);
    if (this.bytesLeft < 0) throw tooBigUnpacked();
    const parser = new SaxesParser({ position: false });
    parser.on("opentag", ({ name, attributes }) =>
      open?.(
        unprefixed(name),
        Object.fromEntries(Object.entries(attributes).map(([key, value]) => [unprefixed(key), value])),
      ),
    );
    parser.on("text", (piece) => text?.(piece));
    parser.on("cdata", (piece) => text?.(piece));
    parser.on("closetag", ({ name }) => close?.(unprefixed(name)));
    unlessDamaged(() => parser.write(part.getData().toString()).close());
  }
}
