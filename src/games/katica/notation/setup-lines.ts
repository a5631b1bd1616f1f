import { Refusal } from "../../../lib/text/phrase.ts";
import { bare, clip } from "../../../lib/text/typing.ts";
import type { Fault } from "../../../record/fault.ts";
import type { ReadSetup } from "../../../record/notation.ts";
import type { Sheet } from "../../../record/sheet.ts";
import { firstLines } from "../../../record/write.ts";
import { BOX, type Box, boxProblem } from "../box.ts";
import { BUG_NAMES, TUFT_NAMES } from "../pieces.ts";
import type { Setup } from "../state.ts";
import { BUG_WORDS, CARD_WORDS, readWord, TUFT_WORDS, type Vocabulary } from "./words.ts";

export const TITLE = "katica";

const PIECE_WORDS: Vocabulary<string> = [
  ...CARD_WORDS,
  ...BUG_WORDS.map(([size, ...spellings]) => [BUG_NAMES[size], ...spellings] as const),
  ...TUFT_WORDS.map(([size, ...spellings]) => [TUFT_NAMES[size], ...spellings] as const),
];

/** `olló 4, nagyító 4, …`: every piece once, in any order. */
function readBox(body: string): Box {
  const counts = new Map<string, number>();
  for (const entry of body.split(/[,;]/).filter((part) => part.trim() !== "")) {
    const [, name, count] = /^(.*\D)(\d{1,3})$/.exec(bare(entry)) ?? [];
    if (name === undefined) throw new Refusal("katica.record.boxEntry", { text: clip(entry.trim(), 40) });
    const piece = readWord(PIECE_WORDS, name.trim());
    if (counts.has(piece)) throw new Refusal("katica.record.boxOnce", { piece });
    counts.set(piece, Number(count));
  }
  const recounted = <Piece extends string>(part: Record<Piece, number>): Record<Piece, number> => {
    const copy = { ...part };
    for (const piece in copy) {
      const count = counts.get(piece);
      if (count === undefined) throw new Refusal("katica.record.boxOnce", { piece });
      copy[piece] = count;
    }
    return copy;
  };
  return { cards: recounted(BOX.cards), bugs: recounted(BOX.bugs), tufts: recounted(BOX.tufts) };
}

export function readSetup(sheet: Sheet): ReadSetup<Setup> {
  const { seatLines } = sheet;
  for (const [seat, line] of seatLines.entries()) {
    sheet.attempt(line, () => {
      if (!["", `${seat + 1}`].includes(bare(line.body)))
        throw new Refusal("katica.record.seat", { text: clip(line.body, 20), seat: seat + 1 });
    });
  }
  const box = sheet.value("Doboz", readBox);
  const setup = { players: seatLines.length, first: sheet.first(), box: box?.value ?? BOX };

  const cause = boxProblem(setup.box);
  const fault: Fault | null = cause && { code: "setup", line: box?.line ?? 0, cause };
  return { setup, fault, orders: seatLines.map(() => null) };
}

export function writeSetup({ box, first }: Setup, names: readonly string[]): string[] {
  const parts = [box.cards, box.bugs, box.tufts].map((part) =>
    Object.entries(part)
      .map(([piece, count]) => `${piece} ${count}`)
      .join(", "),
  );
  return [
    `Játék: ${TITLE}`,
    ...names.map((name, seat) => `Játékos ${name}: ${seat + 1}`),
    `Doboz: ${parts.join("; ")}`,
    ...firstLines(first, names),
  ];
}
