import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { groupBy } from "../../lib/lists.ts";
import { orRefusal, type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { clip } from "../../lib/text/typing.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { fullName, NO_ACCOUNT } from "../registry/characters.ts";
import { copyName, printRunOf } from "../registry/goods.ts";
import { isSameMaker, makersOf } from "../registry/issuing.ts";
import type { Copy } from "../registry/schema.ts";
import { type Position, readRows } from "./files/rows.ts";
import { MAX_ROWS } from "./limits.ts";
import { type ListedCopies, type Listing, MAX_HINT, readListing } from "./listing.ts";
import { type Owner, Owners } from "./owners.ts";
import type { ImportRows, NewCopy } from "./queries/imports.ts";
import {
  type Gift,
  type Hint,
  type PartedWith,
  type RowFault,
  tellChanges,
  tellFaults,
  tellGiftsByName,
  tellPartedWith,
} from "./report.ts";

/** What a file would add. */
export interface ImportPlan {
  /** Stands for what the plan took for granted. */
  basis: string;
  rows: ImportRows;
  counts: { added: number; known: number; characters: number; purses: number; hints: number };
  leftOut: Phrase[];
  /** What it gives to people's characters by their names alone. Unless this is empty, a referee must agree first. */
  byName: Phrase[];
  /** What it gives to all other characters, for a referee who sees it first. */
  changes: Phrase[];
  /** What a referee should know, before and after. */
  remarks: Phrase[];
  /** What they are told once it is done. */
  afterwards: Phrase[];
}

const signedAlike = (copy: Copy, { makers }: ListedCopies): boolean =>
  (["artist", "designer"] as const).every((role) => isSameMaker(copy[role], makers[role] ?? copy[role]));

/** A row whose character has been found. */
interface OwnedRow {
  at: Position;
  owner: Owner;
  /** It has no user id, and its character is someone's already. */
  isByName: boolean;
}

/** Takes out up to `most` copies that a row can stand for, and gives how many that was. */
function strikeOff(copies: Set<Copy>, listed: ListedCopies, most: number): number {
  let struck = 0;
  for (const copy of copies) {
    if (struck === most) break;
    if (copy.card !== listed.card) continue;
    const fits = listed.serial === null ? signedAlike(copy, listed) : copy.serial === listed.serial;
    if (fits && copies.delete(copy)) struck += 1;
  }
  return struck;
}

/** Goes through a file's rows. What the registry has already changes nothing. */
class Planner {
  readonly copies: NewCopy[] = [];
  readonly purses: [ownerId: number, gold: number][] = [];
  readonly gifts: (Gift & OwnedRow)[] = [];
  readonly partedWith: PartedWith[] = [];
  known = 0;
  /** How many copies got the lowest free serial. */
  numbered = 0;
  /** By owner: the copies that they have and those that they once had, which no row has stood for yet. */
  private readonly unlisted = new Map<number, { owned: Set<Copy>; former: Set<Copy> }>();
  private readonly firstLines = new Map<string, string>();
  /** By owner and card: the first row that counts copies with no serial. */
  private readonly firstCounts = new Map<string, Position>();
  private readonly statedGold = new Map<number, number>();
  private readonly freeSerials = new Map<string, number[]>();

  constructor(
    private readonly store: TableStore,
    private readonly guildId: string,
    private readonly catalogue: Catalogue,
  ) {}

  /** A purse is filled only if gold has never moved in it, so that a second import cannot refill it. */
  takeGold(row: OwnedRow, gold: number): void {
    const { owner } = row;
    const values = { name: fullName(owner), gold, has: this.statedGold.get(owner.id) ?? owner.gold };
    if (this.statedGold.has(owner.id)) {
      if (values.has !== gold) throw new Refusal("csv.twoPurses", values);
      return;
    }
    this.statedGold.set(owner.id, gold);
    if (owner.gold === gold) return;
    if (owner.gold > 0 || this.store.ledger.hasUsedPurse(owner.id)) throw new Refusal("csv.otherPurse", values);
    this.purses.push([owner.id, gold]);
    this.gifts.push({ ...row, gold, cards: [] });
  }

  takeNumbered(row: OwnedRow, listed: ListedCopies, serial: number): void {
    const { owner } = row;
    const card = copyName(listed);
    const first = this.firstLines.get(card);
    if (first !== undefined) throw new Refusal("csv.listedTwice", { card, first });
    this.firstLines.set(card, row.at.name);
    const copy = this.store.copies.bySerial(this.guildId, listed.card, serial);
    if (!copy?.ownerId) {
      if (this.neverHad(row, listed, 1) > 0) this.add(row, listed, serial);
      return;
    }
    const values = { card, artist: copy.artist, designer: copy.designer };
    if (copy.ownerId !== owner.id)
      throw new Refusal("csv.otherOwner", {
        ...values,
        name: fullName(this.store.characters.get(copy.ownerId)),
      });
    if (!signedAlike(copy, listed)) throw new Refusal("csv.otherMakers", values);
    this.known += strikeOff(this.unlistedOf(owner).owned, listed, 1);
  }

  /** After all numbered rows: the quantity says how many more the owner has, and new ones get the lowest free serials. */
  takeCounted(row: OwnedRow, listed: ListedCopies): void {
    const key = `${row.owner.id} ${listed.card}`;
    const first = this.firstCounts.get(key) ?? row.at;
    // Another sheet may well be an older copy of this one.
    if (first.sheet !== row.at.sheet) throw new Refusal("csv.onTwoSheets", { card: listed.card, first: first.name });
    this.firstCounts.set(key, first);
    const known = strikeOff(this.unlistedOf(row.owner).owned, listed, listed.quantity);
    this.known += known;
    for (let missing = this.neverHad(row, listed, listed.quantity - known); missing > 0; missing -= 1)
      this.add(row, listed, this.freeSerial(listed.card));
  }

  /** Of `missing` copies, how many are new. One that the owner has parted with is not, or a second import would double it. */
  private neverHad({ at, owner }: OwnedRow, listed: ListedCopies, missing: number): number {
    const copies = strikeOff(this.unlistedOf(owner).former, listed, missing);
    if (copies > 0) this.partedWith.push({ at, owner, card: listed.card, serial: listed.serial, copies });
    return missing - copies;
  }

  private add(row: OwnedRow, { card, makers }: ListedCopies, serial: number | null): void {
    if (this.copies.length >= MAX_ROWS) throw new Refusal("csv.tooManyCopies", { most: MAX_ROWS });
    const taken = serial === null ? undefined : this.store.copies.takenBack(this.guildId, card, serial);
    const given = { artist: makers.artist ?? taken?.artist, designer: makers.designer ?? taken?.designer };
    const { artist, designer } = makersOf(this.store, this.guildId, card, given);
    this.copies.push([card, serial, artist, designer, row.owner.id]);
    this.gifts.push({ ...row, gold: 0, cards: [{ card, serial }] });
  }

  private unlistedOf({ id }: Owner): { owned: Set<Copy>; former: Set<Copy> } {
    const isNew = id < 0;
    const unlisted = this.unlisted.get(id) ?? {
      owned: new Set<Copy>(isNew ? [] : this.store.copies.ownedBy(id)),
      former: new Set(isNew ? [] : this.store.ledger.formerCopies(id)),
    };
    this.unlisted.set(id, unlisted);
    return unlisted;
  }

  private freeSerial(card: string): number | null {
    const printRun = printRunOf(this.catalogue, card);
    if (printRun === undefined) return null;
    if (!this.freeSerials.has(card)) {
      const taken = this.store.copies.takenSerials(this.guildId, card);
      const isFree = (serial: number): boolean =>
        !taken.has(serial) && !this.firstLines.has(copyName({ card, serial }));
      this.freeSerials.set(card, Array.from({ length: printRun }, (_, place) => printRun - place).filter(isFree));
    }
    const serial = this.freeSerials.get(card)?.pop();
    if (serial === undefined) throw new Refusal("registry.refuse.soldOut", { card });
    this.numbered += 1;
    return serial;
  }
}

/** The new hints. A character that has an account needs none. */
function hintsAmong(store: TableStore, rows: readonly Hint[]): Hint[] {
  const hinted = rows.filter(({ owner, player }) => player !== "" && owner.userId === NO_ACCOUNT);
  return [...groupBy(hinted, ({ owner }) => owner).entries()]
    .map(([owner, theirs]) => ({
      owner,
      player: clip([...new Set(theirs.map((row) => row.player))].join(", "), MAX_HINT),
    }))
    .filter(({ owner, player }) => owner.id < 0 || store.playerHints.of(owner.id) !== player);
}

/** Other changes do not matter to a plan, or else break a constraint when it is stored. */
export function basisOf(store: TableStore, guildId: string): string {
  return JSON.stringify([store.imports.basis(guildId), serverCatalogue(store, guildId).ruleset]);
}

/** The slow half of an import. It only reads, so it holds nobody up. */
export function planImport(store: TableStore, guildId: string, bytes: Uint8Array): ImportPlan | { problems: Phrase[] } {
  const { rows, leftOut, alsoRead } = readRows(bytes);
  const basis = basisOf(store, guildId);
  const catalogue = serverCatalogue(store, guildId);
  const [owners, planner] = [new Owners(store, guildId), new Planner(store, guildId, catalogue)];
  const faults: RowFault[] = [];
  /** A row that is refused goes no further, and the others do. */
  const eachRow = <Row extends { at: Position }, Next>(all: readonly Row[], work: (row: Row) => Next): Next[] =>
    all.flatMap((row) => {
      const next = orRefusal(() => work(row));
      if (!(next instanceof Refusal)) return [next];
      faults.push({ at: row.at, problem: next.phrase });
      return [];
    });

  const listings: Listing[] = eachRow(rows, (row) => readListing(catalogue, row, owners.knows));
  owners.expect(listings);
  const owned = eachRow(listings, (listing) => {
    const { at, gold, copies, player } = listing;
    const owner = owners.ownerOf(listing);
    const row = { at, owner, isByName: listing.userId === NO_ACCOUNT && owner.userId !== NO_ACCOUNT && owner.id > 0 };
    if (gold !== undefined) planner.takeGold(row, gold);
    for (const listed of copies) if (listed.serial !== null) planner.takeNumbered(row, listed, listed.serial);
    return { ...row, player, counted: copies.filter(({ serial }) => serial === null) };
  });
  eachRow(owned, (row) => {
    for (const listed of row.counted) planner.takeCounted(row, listed);
  });

  if (faults.length > 0) return { problems: tellFaults(faults) };
  const { copies, purses, known, gifts, numbered } = planner;
  const hints = hintsAmong(store, owned);
  const hasUnlinked = owners.added.some(({ userId }) => userId === NO_ACCOUNT);
  return {
    basis,
    rows: {
      characters: JSON.stringify(owners.rows()),
      copies: JSON.stringify(copies),
      purses: JSON.stringify(purses),
      hints: JSON.stringify(hints.map(({ owner, player }) => [owner.id, player])),
    },
    counts: {
      added: copies.length,
      known,
      characters: owners.added.length,
      purses: purses.length,
      hints: hints.length,
    },
    leftOut,
    byName: tellGiftsByName(gifts.filter(({ isByName }) => isByName)),
    changes: tellChanges(
      owners.added,
      gifts.filter(({ isByName }) => !isByName),
      hints,
    ),
    remarks: [
      ...alsoRead,
      ...(numbered > 0 ? [phrase("csv.numbered", { copies: numbered })] : []),
      ...tellPartedWith(planner.partedWith),
      ...owners.warnings(),
    ],
    afterwards: [
      ...(hints.length > 0 ? [phrase("csv.hintsKept", { hints: hints.length })] : []),
      ...(hasUnlinked ? [phrase("csv.nowClaim")] : []),
      ...owners.newNames(),
    ],
  };
}
