import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { orRefusal, type Phrase, Refusal } from "../../lib/text/phrase.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { fullName, NO_ACCOUNT } from "./characters.ts";
import { MAX_CSV_ROWS, readCsv } from "./csv.ts";
import { type Claim, type ClaimedCopies, readClaim } from "./csv-row.ts";
import { copyName, printRunOf } from "./goods.ts";
import { Owners } from "./import-owners.ts";
import { type Gift, type PartedWith, type RowFault, tellFaults, tellGifts, tellPartedWith } from "./import-report.ts";
import { isSameMaker, makersOf } from "./issuing.ts";
import type { ImportRows, NewCopy } from "./queries/bulk.ts";
import type { Character, Copy } from "./schema.ts";

/** What a file would add. */
export interface ImportPlan {
  /** Stands for what the plan took for granted. */
  basis: string;
  rows: ImportRows;
  counts: { added: number; known: number; characters: number; purses: number };
  leftOut: Phrase[];
  /** What it gives to people's characters by their names alone. Unless this is empty, a referee must agree first. */
  byName: Phrase[];
  remarks: Phrase[];
}

const signedAlike = (copy: Copy, { makers }: ClaimedCopies): boolean =>
  (["artist", "designer"] as const).every((role) => isSameMaker(copy[role], makers[role] ?? copy[role]));

/** A row whose character has been found. */
interface OwnedRow {
  line: number;
  owner: Character;
  /** It has no user id, and its character is someone's already. */
  isByName: boolean;
}

/** Takes out up to `most` copies that a row can stand for, and gives how many that was. */
function strikeOff(copies: Set<Copy>, claimed: ClaimedCopies, most: number): number {
  let struck = 0;
  for (const copy of copies) {
    if (struck === most) break;
    if (copy.card !== claimed.card) continue;
    const fits = claimed.serial === null ? signedAlike(copy, claimed) : copy.serial === claimed.serial;
    if (fits && copies.delete(copy)) struck += 1;
  }
  return struck;
}

/** Goes through a file's rows. What the registry has already changes nothing. */
class Planner {
  readonly copies: NewCopy[] = [];
  readonly purses: [ownerId: number, gold: number][] = [];
  readonly giftsByName: Gift[] = [];
  readonly partedWith: PartedWith[] = [];
  known = 0;
  /** By owner: the copies that they have and those that they once had, which no row has stood for yet. */
  private readonly unlisted = new Map<number, { owned: Set<Copy>; former: Set<Copy> }>();
  private readonly firstLines = new Map<string, number>();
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
    if (row.isByName) this.giftsByName.push({ ...row, gold, cards: [] });
  }

  takeNumbered(row: OwnedRow, claimed: ClaimedCopies, serial: number): void {
    const { owner, line } = row;
    const card = copyName(claimed);
    const first = this.firstLines.get(card);
    if (first !== undefined) throw new Refusal("csv.listedTwice", { card, first });
    this.firstLines.set(card, line);
    const copy = this.store.copies.bySerial(this.guildId, claimed.card, serial);
    if (!copy?.ownerId) {
      if (this.neverHad(row, claimed, 1) > 0) this.add(row, claimed, serial);
      return;
    }
    const values = { card, artist: copy.artist, designer: copy.designer };
    if (copy.ownerId !== owner.id)
      throw new Refusal("csv.otherOwner", {
        ...values,
        name: fullName(this.store.characters.get(copy.ownerId)),
      });
    if (!signedAlike(copy, claimed)) throw new Refusal("csv.otherMakers", values);
    this.known += strikeOff(this.unlistedOf(owner).owned, claimed, 1);
  }

  /** After all numbered rows: the quantity says how many more the owner has, and new ones get the lowest free serials. */
  takeCounted(row: OwnedRow, claimed: ClaimedCopies): void {
    const known = strikeOff(this.unlistedOf(row.owner).owned, claimed, claimed.quantity);
    this.known += known;
    for (let missing = this.neverHad(row, claimed, claimed.quantity - known); missing > 0; missing -= 1)
      this.add(row, claimed, this.freeSerial(claimed.card));
  }

  /** Of `missing` copies, how many are new. One that the owner has parted with is not, or a second import would double it. */
  private neverHad({ line, owner }: OwnedRow, claimed: ClaimedCopies, missing: number): number {
    const copies = strikeOff(this.unlistedOf(owner).former, claimed, missing);
    if (copies > 0) this.partedWith.push({ line, owner, card: claimed.card, serial: claimed.serial, copies });
    return missing - copies;
  }

  private add(row: OwnedRow, { card, makers }: ClaimedCopies, serial: number | null): void {
    if (this.copies.length >= MAX_CSV_ROWS) throw new Refusal("csv.tooManyCopies", { most: MAX_CSV_ROWS });
    const taken = serial === null ? undefined : this.store.copies.takenBack(this.guildId, card, serial);
    const given = { artist: makers.artist ?? taken?.artist, designer: makers.designer ?? taken?.designer };
    const { artist, designer } = makersOf(this.store, this.guildId, card, given);
    this.copies.push([card, serial, artist, designer, row.owner.id]);
    if (row.isByName) this.giftsByName.push({ ...row, gold: 0, cards: [{ card, serial }] });
  }

  private unlistedOf({ id }: Character): { owned: Set<Copy>; former: Set<Copy> } {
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
    return serial;
  }
}

/** Other changes do not matter to a plan, or else break a constraint when it is stored. */
export function basisOf(store: TableStore, guildId: string): string {
  return JSON.stringify([store.bulk.importBasis(guildId), serverCatalogue(store, guildId).ruleset]);
}

/** The slow half of an import. It only reads, so it holds nobody up. */
export function planImport(store: TableStore, guildId: string, bytes: Uint8Array): ImportPlan | { problems: Phrase[] } {
  const { rows, leftOut } = readCsv(bytes);
  const basis = basisOf(store, guildId);
  const catalogue = serverCatalogue(store, guildId);
  const [owners, planner] = [new Owners(store, guildId), new Planner(store, guildId, catalogue)];
  const faults: RowFault[] = [];
  /** A row that is refused goes no further, and the others do. */
  const eachRow = <Row extends { line: number }, Next>(all: readonly Row[], work: (row: Row) => Next): Next[] =>
    all.flatMap((row) => {
      const next = orRefusal(() => work(row));
      if (!(next instanceof Refusal)) return [next];
      faults.push({ line: row.line, problem: next.phrase });
      return [];
    });

  const claims: Claim[] = eachRow(rows, (row) => readClaim(catalogue, row, owners.knows));
  owners.expect(claims);
  const owned = eachRow(claims, (claim) => {
    const { line, gold, copies } = claim;
    const owner = owners.ownerOf(claim);
    const row = { line, owner, isByName: claim.userId === NO_ACCOUNT && owner.userId !== NO_ACCOUNT && owner.id > 0 };
    if (gold !== undefined) planner.takeGold(row, gold);
    if (copies?.serial) planner.takeNumbered(row, copies, copies.serial);
    return { line, row, copies };
  });
  eachRow(owned, ({ row, copies }) => copies?.serial === null && planner.takeCounted(row, copies));

  if (faults.length > 0) return { problems: tellFaults(faults) };
  const { copies, purses, known } = planner;
  return {
    basis,
    rows: { characters: JSON.stringify(owners.rows()), copies: JSON.stringify(copies), purses: JSON.stringify(purses) },
    counts: { added: copies.length, known, characters: owners.added.length, purses: purses.length },
    leftOut,
    byName: tellGifts(planner.giftsByName),
    remarks: [...tellPartedWith(planner.partedWith), ...owners.report()],
  };
}
