import { bare, fold } from "../../../lib/text/typing.ts";
import { MAX_TITLE_ROWS } from "../limits.ts";
import type { Line } from "./sheet.ts";

// What each column of a sheet holds, going by its heading.

/** Those of an ordinary export. */
export const CARD_COLUMNS = ["card", "serial", "user_id", "character", "artist", "designer"] as const;
const COLUMNS = [...CARD_COLUMNS, "quantity", "gold", "status", "player", "character_number"] as const;
export type Column = (typeof COLUMNS)[number];

/** The column of each cell of the header, if it is one that is read. */
export type Places = readonly (Column | undefined)[];

/** A sheet may have several of these, which are read together. */
export const REPEATABLE: readonly Column[] = ["card", "player"];

/** Besides each column's own name. */
const HEADINGS: Record<Column, string> = {
  card: "lap, kártya, lap neve",
  serial: "sorszám",
  user_id: "azonosító, felhasználó, felhasználói azonosító, Discord, Discord-azonosító, Discord ID",
  character: "karakter, karakternév, karakter neve, tulajdonos",
  artist: "rajzoló",
  designer: "kitaláló, tervező",
  quantity: "darab, db, darabszám, mennyiség",
  gold: "arany, erszény",
  status: "állapot",
  player: `játékos, játékosnév, játékos neve, Discord-név, felhasználónév, gazda, gazdája, OOC név, player name, played by,
    Discord name, Discord username, username, user`,
  character_number: "karakterszám, karakter száma, karakter sorszáma",
};

const CARD_LISTS = `lapok, lapjai, kártyák, kártyái, speciális lapok, különleges lapok, egyedi lapok, gyűjtemény, rangok,
  cards, special cards, collection, ranks`;

/** These could mean something else, so they count only where no heading above names the column. */
const LOOSER_HEADINGS: Partial<Record<Column, string>> = {
  card: `${CARD_LISTS}, kártya neve, lapnév, card name`,
  serial: "lap sorszáma, serial number",
  character: "név, neve, karakterek, IC név, szereplő, name, character name, characters, owner",
  artist: "rajzolta, rajzolója",
  designer: "kitalálta, kitalálója",
  quantity: "qty, copies",
  gold: "aranya, aranyak, pénz, vagyon, egyenleg, purse, money, balance",
};

/** A remark in brackets, as in "Arany (db)", makes no difference. */
const squeeze = (heading: string): string => fold(bare(heading.replace(/(?<=.)\([^()]*\)$/, ""))).replace(/[ _-]/g, "");
const spellings = (list: string): string[] => list.split(",").map(squeeze);

const byHeading = (listOf: (column: Column) => string | undefined): Map<string, Column> =>
  new Map(COLUMNS.flatMap((column) => spellings(listOf(column) ?? column).map((heading) => [heading, column])));
const SURE = byHeading((column) => `${column}, ${HEADINGS[column]}`);
const LOOSE = byHeading((column) => LOOSER_HEADINGS[column]);

const OWNERS = spellings("tulajdonos, owner");
const ACCOUNTS = spellings("felhasználó, Discord");
const LISTS = spellings(CARD_LISTS);

/** Also one that a spreadsheet has rounded. */
const looksLikeId = (cell = ""): boolean => /\d{15}|\de\+?\d\d$/i.test(cell.replace(/[ ,.]/g, ""));

function placesOf({ cells }: Line, body: readonly Line[]): Places {
  const headings = cells.map(squeeze);
  const sure = headings.map((heading) => SURE.get(heading));
  // "Discord" stands above people's names as often as above their ids.
  for (const place of ACCOUNTS.map((heading) => headings.indexOf(heading)))
    if (body.some((row) => row.cells[place]) && !body.some((row) => looksLikeId(row.cells[place])))
      sure[place] = "player";
  // A card's owner is a character, but a character's owner is a player.
  const others = headings.filter((heading) => !OWNERS.includes(heading));
  const namesCharacter = (heading: string): boolean =>
    SURE.get(heading) === "character" || (LOOSE.get(heading) === "character" && !sure.includes("user_id"));
  if (others.some(namesCharacter))
    for (const [place, heading] of headings.entries()) if (OWNERS.includes(heading)) sure[place] = "player";
  const named = new Set(sure);
  const places = headings.map((heading, place) => {
    const loose = LOOSE.get(heading);
    return sure[place] ?? (named.has(loose) ? undefined : loose);
  });
  // Before a list of cards, or before the names in a sheet of no cards, "Sorszám" numbers the rows or the characters.
  const firstCards = places.indexOf("card");
  const hasLists = LISTS.includes(headings[firstCards] ?? "");
  const isRoster = firstCards < 0 && others.length === headings.length;
  const numberedUntil = hasLists ? firstCards : isRoster ? places.indexOf("character") : 0;
  return places.map((column, place) => (column === "serial" && place < numberedUntil ? undefined : column));
}

/** A sheet of purses, or of who plays whom, needs no cards. */
export function missingAmong(places: Places): ("character" | "card")[] {
  const needsNoCards = places.includes("gold") || (places.includes("player") && !places.includes("serial"));
  return (needsNoCards ? (["character"] as const) : (["card", "character"] as const)).filter(
    (column) => !places.includes(column),
  );
}

export interface Header extends Line {
  /** Among the sheet's lines. */
  index: number;
  places: Places;
}

const columnCount = ({ places }: Header): number => new Set(places.filter(Boolean)).size;

/** The first of the top rows that names all that is needed; failing that, the first that names two columns. */
export function headerAmong(lines: readonly Line[]): Header | undefined {
  const top = lines
    .slice(0, MAX_TITLE_ROWS + 1)
    .map((line, index) => ({ ...line, index, places: placesOf(line, lines.slice(index + 1)) }));
  // Headings of whole groups of columns stand right above a row that names more.
  const candidates = top.filter((row) => columnCount(row) >= Math.max(2, columnCount(top[row.index + 1] ?? row)));
  return candidates.find(({ places }) => missingAmong(places).length === 0) ?? candidates[0];
}
