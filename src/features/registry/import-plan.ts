import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { type Phrase, phrase, Refusal, settled } from "../../text/phrase.ts";
import { plainName } from "../../text/typing.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { fullName } from "./characters.ts";
import { MAX_CSV_ROWS, readCsv } from "./csv.ts";
import { type Claim, type ClaimedCopies, readClaim } from "./csv-row.ts";
import { copyName, printRunOf } from "./goods.ts";
import { Owners } from "./import-owners.ts";
import { makersOf } from "./issuing.ts";
import type { ImportRows, NewCopy } from "./queries/bulk.ts";
import type { Character, Copy } from "./schema.ts";
import type { RegistryStore } from "./store.ts";

const MAX_PROBLEMS_NAMED = 1000;

/** What a file would add. */
export interface ImportPlan {
  /** Stands for what the plan took for granted. */
  basis: string;
  rows: ImportRows;
  counts: { added: number; known: number; characters: number; purses: number };
  leftOut: Phrase[];
  aboutCharacters: Phrase[];
}

const signedAlike = (copy: Copy, { makers }: ClaimedCopies): boolean =>
  (["artist", "designer"] as const).every((role) => plainName(makers[role] ?? copy[role]) === plainName(copy[role]));

/** Goes through a file's rows. What the registry has already changes nothing. */
class Planner {
  readonly copies: NewCopy[] = [];
  readonly purses: [ownerId: number, gold: number][] = [];
  known = 0;
  /** By owner: the copies that they had before, and that no row has stood for yet. */
  private readonly unlisted = new Map<number, Map<number, Copy>>();
  private readonly firstLines = new Map<string, number>();
  private readonly statedGold = new Map<number, number>();
  private readonly freeSerials = new Map<string, number[]>();

  constructor(
    private readonly store: RegistryStore,
    private readonly guildId: string,
    private readonly catalogue: Catalogue,
  ) {}

  /** A purse is filled only if gold has never moved in it, so that a second import cannot refill it. */
  takeGold(owner: Character, gold: number): void {
    const values = { name: fullName(owner), gold, has: this.statedGold.get(owner.id) ?? owner.gold };
    if (this.statedGold.has(owner.id)) {
      if (values.has !== gold) throw new Refusal("csv.twoPurses", values);
      return;
    }
    this.statedGold.set(owner.id, gold);
    if (owner.gold === gold) return;
    if (owner.gold > 0 || this.store.ledger.hasUsedPurse(owner.id)) throw new Refusal("csv.otherPurse", values);
    this.purses.push([owner.id, gold]);
  }

  takeNumbered(owner: Character, claimed: ClaimedCopies, serial: number, line: number): void {
    const card = copyName(claimed);
    const first = this.firstLines.get(card);
    if (first !== undefined) throw new Refusal("csv.listedTwice", { card, first });
    this.firstLines.set(card, line);
    const copy = this.store.copies.bySerial(this.guildId, claimed.card, serial);
    if (!copy?.ownerId) {
      this.add(owner, claimed, serial);
      return;
    }
    const values = { card, artist: copy.artist, designer: copy.designer };
    if (copy.ownerId !== owner.id)
      throw new Refusal("csv.otherOwner", {
        ...values,
        name: fullName(this.store.characters.get(copy.ownerId)),
      });
    if (!signedAlike(copy, claimed)) throw new Refusal("csv.otherMakers", values);
    this.unlistedOf(owner).delete(copy.id);
    this.known += 1;
  }

  /** After all numbered rows: the quantity says how many more the owner has, and new ones get the lowest free serials. */
  takeCounted(owner: Character, claimed: ClaimedCopies): void {
    const unlisted = this.unlistedOf(owner);
    let missing = claimed.quantity;
    for (const copy of unlisted.values()) {
      if (missing === 0) break;
      if (copy.card === claimed.card && signedAlike(copy, claimed) && unlisted.delete(copy.id)) missing -= 1;
    }
    this.known += claimed.quantity - missing;
    for (; missing > 0; missing -= 1) this.add(owner, claimed, this.freeSerial(claimed.card));
  }

  private add(owner: Character, { card, makers }: ClaimedCopies, serial: number | null): void {
    if (this.copies.length >= MAX_CSV_ROWS) throw new Refusal("csv.tooManyCopies", { most: MAX_CSV_ROWS });
    const taken = serial === null ? undefined : this.store.copies.takenBack(this.guildId, card, serial);
    const given = { artist: makers.artist ?? taken?.artist, designer: makers.designer ?? taken?.designer };
    const { artist, designer } = makersOf(this.store, this.guildId, card, given);
    this.copies.push([card, serial, artist, designer, owner.id]);
  }

  private unlistedOf({ id }: Character): Map<number, Copy> {
    const unlisted = this.unlisted.get(id) ?? new Map(this.store.copies.ownedBy(id).map((copy) => [copy.id, copy]));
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
export function basisOf(store: RegistryStore, guildId: string): string {
  return JSON.stringify([store.bulk.importBasis(guildId), serverCatalogue(store, guildId).ruleset]);
}

/** The slow half of an import. It only reads, so it holds nobody up. */
export function planImport(
  store: RegistryStore,
  guildId: string,
  bytes: Uint8Array,
): ImportPlan | { problems: Phrase[] } {
  const { rows, leftOut } = readCsv(bytes);
  const basis = basisOf(store, guildId);
  const catalogue = serverCatalogue(store, guildId);
  const [owners, planner] = [new Owners(store, guildId), new Planner(store, guildId, catalogue)];
  const faults: { line: number; problem: Phrase }[] = [];
  /** A row that is refused goes no further, and the others do. */
  const eachRow = <Row extends { line: number }, Next>(all: readonly Row[], work: (row: Row) => Next): Next[] =>
    all.flatMap((row) => {
      try {
        return [work(row)];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        faults.push({ line: row.line, problem: error.phrase });
        return [];
      }
    });

  const claims: Claim[] = eachRow(rows, (row) => readClaim(catalogue, row, owners.knows));
  owners.expect(claims);
  const owned = eachRow(claims, (claim) => {
    const { line, gold, copies } = claim;
    const owner = owners.ownerOf(claim);
    if (gold !== undefined) planner.takeGold(owner, gold);
    if (copies?.serial) planner.takeNumbered(owner, copies, copies.serial, line);
    return { line, owner, copies };
  });
  eachRow(owned, ({ owner, copies }) => copies?.serial === null && planner.takeCounted(owner, copies));

  if (faults.length > 0) {
    const named = faults.sort((a, b) => a.line - b.line).slice(0, MAX_PROBLEMS_NAMED);
    const more = faults.length - named.length;
    return {
      problems: [
        phrase("csv.badRows", { count: faults.length }),
        ...named.map((fault) => settled(phrase("csv.row", fault))),
        ...(more > 0 ? [phrase("csv.moreRows", { more })] : []),
      ],
    };
  }
  const { copies, purses, known } = planner;
  return {
    basis,
    rows: { characters: JSON.stringify(owners.rows()), copies: JSON.stringify(copies), purses: JSON.stringify(purses) },
    counts: { added: copies.length, known, characters: owners.added.length, purses: purses.length },
    leftOut,
    aboutCharacters: owners.report(),
  };
}
