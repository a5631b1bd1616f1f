import { visible } from "../../../lib/text/typing.ts";

// What a CSV file and a workbook are both read into.

/** Why a workbook's cell has no value that could be imported. */
export type Flaw = "date" | "error" | "uncalculated";

/** A row that is not empty. */
export interface Line {
  line: number;
  cells: string[];
  /** In a file of commas, each cell as it was written, but `""` for what stood in quotation marks. */
  written: string[];
  /** By place: the text of a cell above, with which this one is merged. */
  merged?: Map<number, string>;
  flaws?: Map<number, Flaw>;
  /** By hand, or by a filter. */
  isHidden?: boolean;
}

export interface Sheet {
  /** A CSV file has none. */
  name?: string;
  lines: Line[];
}

/** Line breaks stay, since they separate the cards of a list. */
export const cellText = (text: string): string =>
  text
    .split(/[\r\n]+/)
    .map(visible)
    .filter(Boolean)
    .join("\n");
