import { posix } from "node:path";
import { Refusal } from "../../../lib/text/phrase.ts";
import { clip, visible } from "../../../lib/text/typing.ts";
import { Archive, damaged } from "./archive.ts";
import type { Sheet } from "./sheet.ts";
import { sharedTextsIn, WorksheetReader } from "./worksheet.ts";

const WORKBOOK = "xl/workbook.xml";
const MAX_SHEET_NAME = 31;

const startsWith = (file: Buffer, hex: string): boolean => file.subarray(0, 4).toString("hex") === hex;
const isZip = (file: Buffer): boolean => startsWith(file, "504b0304");
/** Excel's format until 2003, in which it still wraps a workbook that has a password. */
const isCompoundFile = (file: Buffer): boolean => startsWith(file, "d0cf11e0");

export const isWorkbook = (file: Buffer): boolean => isZip(file) || isCompoundFile(file);

function openWorkbook(file: Buffer): Archive {
  if (isCompoundFile(file))
    throw new Refusal(`csv.workbook.${file.includes("EncryptedPackage", 0, "utf16le") ? "locked" : "old"}`);
  const archive = new Archive(file);
  if (archive.has(WORKBOOK)) return archive;
  throw new Refusal(`csv.workbook.${archive.has("content.xml") ? "openDocument" : "otherKind"}`);
}

interface Part {
  id: string;
  type: string;
  path: string;
}

function partsOf(archive: Archive): Part[] {
  const parts: Part[] = [];
  archive.read("xl/_rels/workbook.xml.rels", {
    open(tag, { Id: id = "", Type: type = "", Target: target = "" }) {
      if (tag === "Relationship")
        parts.push({ id, type: posix.basename(type), path: posix.resolve("/xl", target).slice(1) });
    },
  });
  return parts;
}

/** The built-in formats of dates and times. */
const DATE_FORMAT_ID = /^(?:1[4-9]|2[0-2]|4[5-7])$/;
const isDateFormat = (code: string): boolean => /[ymdh]/i.test(code.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*]./g, ""));

/** The places, in the list of cell styles, of those that show a number as a date. */
function dateStylesIn(archive: Archive, path: string): Set<number> {
  const codes = new Map<string, boolean>();
  const dateStyles = new Set<number>();
  let section = "";
  let place = 0;
  archive.read(path, {
    open(tag, { numFmtId: id = "", formatCode = "" }) {
      if (tag === "numFmts" || tag === "cellXfs") section = tag;
      else if (section === "numFmts" && tag === "numFmt") codes.set(id, isDateFormat(formatCode));
      else if (section === "cellXfs" && tag === "xf") {
        if (codes.get(id) ?? DATE_FORMAT_ID.test(id)) dateStyles.add(place);
        place += 1;
      }
    },
    close(tag) {
      if (tag === section) section = "";
    },
  });
  return dateStyles;
}

/** The sheets of an `.xlsx` file. Hidden ones are only named. */
export function readWorkbook(file: Buffer): { sheets: Sheet[]; hidden: string[] } {
  const archive = openWorkbook(file);
  const parts = partsOf(archive);
  const [texts, styles] = ["sharedStrings", "styles"].map((wanted) => parts.find(({ type }) => type === wanted));
  const reader = new WorksheetReader(
    archive,
    texts ? sharedTextsIn(archive, texts.path) : [],
    styles ? dateStylesIn(archive, styles.path) : new Set(),
  );
  const byId = new Map(parts.map((part) => [part.id, part]));
  const sheets: Sheet[] = [];
  const hidden: string[] = [];
  archive.read(WORKBOOK, {
    open(tag, { name: written = "", id = "", state = "visible" }) {
      if (tag !== "sheet") return;
      const [name, part] = [clip(visible(written), MAX_SHEET_NAME), byId.get(id)];
      if (state !== "visible") hidden.push(name);
      else if (!part) throw damaged();
      else if (part.type === "worksheet") sheets.push({ name, lines: reader.linesOf(part.path) });
    },
  });
  return { sheets, hidden };
}
