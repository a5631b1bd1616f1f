import { stringify } from "csv-stringify/sync";
import { type Phrase, phrase } from "../../text/phrase.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { fullName } from "./characters.ts";
import { CARD_COLUMNS, defuse, looksRounded, MAX_CSV_BYTES, MAX_CSV_ROWS } from "./csv.ts";
import { byCatalogue } from "./goods.ts";
import type { Character } from "./schema.ts";
import type { RegistryStore } from "./store.ts";

const byOwner = (a: Character, b: Character): number =>
  a.userId.localeCompare(b.userId) || fullName(a).localeCompare(fullName(b)) || Number(a.retired) - Number(b.retired);

const ownerCells = (owner: Character): string[] => [
  looksRounded(owner.userId) ? `<@${owner.userId}>` : owner.userId,
  defuse(fullName(owner)),
];

/** A row for each owned copy. A `full` export has one for each character before those, with its purse and status. */
export function exportCsv(
  store: RegistryStore,
  { guildId, full = false }: { guildId: string; full?: boolean },
): string {
  const inOrder = byCatalogue(serverCatalogue(store, guildId));
  const copies = store.copies
    .withOwners(guildId)
    .sort((a, b) => inOrder(a.copy, b.copy) || byOwner(a.owner, b.owner))
    .map(({ copy, owner }) => [
      copy.card,
      copy.serial,
      ...ownerCells(owner),
      defuse(copy.artist),
      defuse(copy.designer),
    ]);
  const characters = (full ? store.characters.onServer(guildId) : [])
    .sort(byOwner)
    .map((owner) => [
      "",
      "",
      ...ownerCells(owner),
      "",
      "",
      owner.gold,
      owner.retired ? "retired" : owner.active ? "active" : "",
    ]);
  const rows = full
    ? [[...CARD_COLUMNS, "gold", "status"], ...characters, ...copies.map((row) => [...row, "", ""])]
    : [[...CARD_COLUMNS], ...copies];
  // Where the list separator is a semicolon, what follows an unquoted one would begin a cell.
  return stringify(rows, { quoted_match: /;/ });
}

/** A word for an export that is too large to be imported in one piece. Its cells hold no line breaks. */
export function warningsAbout(csv: string): Phrase[] {
  const fits = Buffer.byteLength(csv) < MAX_CSV_BYTES && csv.split("\n").length - 2 <= MAX_CSV_ROWS;
  return fits ? [] : [phrase("csv.exportTooBig", { rows: MAX_CSV_ROWS, megabytes: MAX_CSV_BYTES / 1e6 })];
}
