import { stringify } from "csv-stringify/sync";
import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { defuse } from "../../lib/text/spreadsheet.ts";
import { clip } from "../../lib/text/typing.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { fullName } from "../registry/characters.ts";
import { byCatalogue } from "../registry/goods.ts";
import type { Character } from "../registry/schema.ts";
import { CARD_COLUMNS } from "./files/headings.ts";
import { MAX_FILE_BYTES, MAX_ROWS } from "./limits.ts";
import { looksRounded } from "./listing.ts";

const byOwner = (a: Character, b: Character): number =>
  a.userId.localeCompare(b.userId) || fullName(a).localeCompare(fullName(b)) || Number(a.retired) - Number(b.retired);

const ownerCells = (owner: Character): { user_id: string; character: string } => ({
  user_id: looksRounded(owner.userId) ? `<@${owner.userId}>` : owner.userId,
  character: defuse(fullName(owner)),
});

const statusOf = ({ retired, active }: Character): string => (retired ? "retired" : active ? "active" : "");

/** A row for each owned copy. A `full` export has one for each character before those, with its purse and status. */
export function exportCsv(store: TableStore, { guildId, full = false }: { guildId: string; full?: boolean }): string {
  const inOrder = byCatalogue(serverCatalogue(store, guildId));
  const copies = store.copies
    .withOwners(guildId)
    .sort((a, b) => inOrder(a.copy, b.copy) || byOwner(a.owner, b.owner))
    .map(({ copy, owner }) => {
      const makers = { artist: defuse(copy.artist), designer: defuse(copy.designer) };
      return { card: copy.card, serial: copy.serial, ...ownerCells(owner), ...makers };
    });
  const characters = (full ? store.characters.onServer(guildId) : [])
    .sort(byOwner)
    .map((owner) => ({ ...ownerCells(owner), gold: owner.gold, status: statusOf(owner) }));
  const columns = [...CARD_COLUMNS, ...(full ? ["gold", "status"] : [])];
  // Where the list separator is a semicolon, what follows an unquoted one would begin a cell.
  return stringify([...characters, ...copies], { header: true, columns, quoted_match: /;/ });
}

/** What must be done before an export can be imported elsewhere. Its cells hold no line breaks. */
export function warningsAbout(csv: string, catalogue: Catalogue): Phrase[] {
  const lines = csv.split("\n");
  const fits = Buffer.byteLength(csv) < MAX_FILE_BYTES && lines.length - 2 <= MAX_ROWS;
  const listed = new Set(lines.slice(1).map((line) => line.slice(0, line.indexOf(","))));
  const invented = catalogue.names.filter((name) => catalogue.entry(name).invented && listed.has(name));
  return [
    ...(fits ? [] : [phrase("csv.exportTooBig", { rows: MAX_ROWS, megabytes: MAX_FILE_BYTES / 1e6 })]),
    ...(invented.length > 0 ? [phrase("csv.exportInvented", { cards: clip(invented.join(", "), 600) })] : []),
  ];
}
