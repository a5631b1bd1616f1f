import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { type Phrase, phrase, Refusal, settled } from "../../text/phrase.ts";
import { plainName } from "../../text/typing.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { checkRoomFor, fullName, matchCharacter, sameName } from "./characters.ts";
import { type CsvRow, readCsv } from "./csv.ts";
import { type Claim, readClaim } from "./csv-row.ts";
import { copyName } from "./goods.ts";
import { makersOf } from "./issuing.ts";
import type { NewCharacter, NewCopy } from "./queries/bulk.ts";
import type { Character, Copy } from "./schema.ts";
import type { RegistryStore } from "./store.ts";

const MAX_PROBLEMS_NAMED = 1000;

/** What a file would add. The rows are JSON, which costs nothing to take from a worker and hand to SQLite. */
export interface ImportPlan {
  /** Stands for what the plan took for granted. */
  basis: string;
  characters: { count: number; rows: string };
  copies: { count: number; rows: string };
  known: number;
  leftOut: Phrase[];
}

const signedAlike = (copy: Copy, { makers }: Claim): boolean =>
  (["artist", "designer"] as const).every((role) => plainName(makers[role] ?? copy[role]) === plainName(copy[role]));

/** Goes through a file's rows. One that the registry already has changes nothing. */
class Planner {
  readonly characters: NewCharacter[] = [];
  readonly copies: NewCopy[] = [];
  private readonly catalogue: Catalogue;
  private readonly people = new Map<string, { before: Character[]; added: Character[] }>();
  /** By owner: the copies without a serial that they had before, and that no row has stood for yet. */
  private readonly unlisted = new Map<number, Set<Copy>>();
  private readonly firstLines = new Map<string, number>();

  constructor(
    private readonly store: RegistryStore,
    private readonly guildId: string,
  ) {
    this.catalogue = serverCatalogue(store, guildId);
  }

  take(row: CsvRow): void {
    const claim = readClaim(this.catalogue, row, (userId) => this.charactersOf(userId).before.length > 0);
    if (claim.serial !== null) this.checkListedOnce(copyName(claim), row.line);
    const owner = this.ownerOf(claim);
    if (this.isRegistered(claim, owner)) return;
    const { artist, designer } = makersOf(this.store, this.guildId, claim.card, claim.makers);
    this.copies.push([claim.card, claim.serial, artist, designer, owner.id]);
  }

  private checkListedOnce(card: string, line: number): void {
    const first = this.firstLines.get(card);
    if (first !== undefined) throw new Refusal("registry.csv.listedTwice", { card, first });
    this.firstLines.set(card, line);
  }

  private charactersOf(userId: string): { before: Character[]; added: Character[] } {
    const theirs = this.people.get(userId) ?? { before: this.store.characters.of(this.guildId, userId), added: [] };
    this.people.set(userId, theirs);
    return theirs;
  }

  /** A name that is new in this file is matched only exactly, so the order of the rows makes no difference. */
  private ownerOf({ userId, naming }: Claim): Character {
    const { before, added } = this.charactersOf(userId);
    if (naming === null) {
      const active = before.find(({ active }) => active);
      if (!active) throw new Refusal("registry.csv.noCharacter");
      return active;
    }
    const known = matchCharacter(before, naming) ?? added.find((character) => sameName(character, naming));
    if (known) return known;
    checkRoomFor([...before, ...added], naming);
    const active = before.length + added.length === 0;
    const id = -this.characters.push([userId, naming.name, naming.number, active]);
    const created = { id, guildId: this.guildId, userId, ...naming, active, gold: 0, shelved: null };
    added.push(created);
    return created;
  }

  private isRegistered(claim: Claim, owner: Character): boolean {
    if (claim.serial === null) {
      const unlisted =
        this.unlisted.get(owner.id) ??
        new Set(this.store.copies.ownedBy(owner.id).filter(({ serial }) => serial === null));
      this.unlisted.set(owner.id, unlisted);
      for (const copy of unlisted)
        if (copy.card === claim.card && signedAlike(copy, claim)) return unlisted.delete(copy);
      return false;
    }
    const copy = this.store.copies.bySerial(this.guildId, claim.card, claim.serial);
    if (!copy?.ownerId) return false;
    const values = { card: copyName(copy), artist: copy.artist, designer: copy.designer };
    if (copy.ownerId !== owner.id)
      throw new Refusal("registry.csv.otherOwner", {
        ...values,
        name: fullName(this.store.characters.get(copy.ownerId)),
      });
    if (!signedAlike(copy, claim)) throw new Refusal("registry.csv.otherMakers", values);
    return true;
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
  const planner = new Planner(store, guildId);
  const problems: Phrase[] = [];
  for (const row of rows) {
    try {
      planner.take(row);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(phrase("registry.csv.row", { line: row.line, problem: error.phrase }));
    }
  }
  const more = problems.length - MAX_PROBLEMS_NAMED;
  if (problems.length > 0)
    return {
      problems: [
        phrase("registry.csv.badRows", { count: problems.length }),
        ...problems.slice(0, MAX_PROBLEMS_NAMED).map(settled),
        ...(more > 0 ? [phrase("registry.csv.moreRows", { more })] : []),
      ],
    };
  const packed = (all: unknown[]): ImportPlan["copies"] => ({ count: all.length, rows: JSON.stringify(all) });
  const { characters, copies } = planner;
  return { basis, characters: packed(characters), copies: packed(copies), known: rows.length - copies.length, leftOut };
}
