import { CsvError, parse } from "csv-parse/sync";
import * as z from "zod";
import { Refusal } from "../../../lib/text/phrase.ts";
import { clip, decodeUtf8 } from "../../../lib/text/typing.ts";
import { MAX_ROWS, MAX_TITLE_ROWS } from "../limits.ts";
import { headerAmong } from "./headings.ts";
import { cellText, type Line, type Sheet } from "./sheet.ts";

/** What csv-parse gives with `raw`, which its types leave out. */
const RAW_RECORD = z.object({ record: z.array(z.string()), raw: z.string() });

function linesOf(text: string, delimiter: string, most: number): Line[] {
  const lines: Line[] = [];
  parse(text, {
    raw: true,
    skip_empty_lines: true,
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_records_with_empty_values: true,
    to: most,
    on_record(parsed, { lines: line }) {
      const { record, raw } = RAW_RECORD.parse(parsed);
      const written = delimiter === "," ? raw.replace(/"[^"]*"/g, '""').split(",") : [];
      lines.push({ line, cells: record.map(cellText), written });
      return parsed;
    },
  });
  return lines;
}

/** The separator is the one that makes a header of one of the first rows. It stops one row past the limit. */
export function readCsv(bytes: Uint8Array): Sheet {
  const text = decodeUtf8(bytes);
  let failure = new Refusal("csv.noHeader");
  for (const delimiter of [",", ";", "\t"]) {
    try {
      const header = headerAmong(linesOf(text, delimiter, MAX_TITLE_ROWS + 1));
      if (header) return { lines: linesOf(text, delimiter, header.index + MAX_ROWS + 2) };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      failure = new Refusal("csv.broken", { why: clip(error.message, 150) });
    }
  }
  throw failure;
}
