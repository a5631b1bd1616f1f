import type { Asker } from "../../tables/disclosure.ts";
import { type Phrase, phrase, Refusal } from "../../text/phrase.ts";
import { plainName } from "../../text/typing.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { addCharacter, fullName, matchCharacter, sameName } from "./characters.ts";
import { type CsvRow, readCsv } from "./csv.ts";
import { type Claim, readClaim } from "./csv-row.ts";
import { copyName } from "./goods.ts";
import { issue } from "./issuing.ts";
import { logRefereeAction } from "./referee-rights.ts";
import type { Character, Copy, Receipt } from "./schema.ts";
import type { RegistryStore } from "./store.ts";

export class BadRows extends Refusal {
  constructor(readonly problems: Phrase[]) {
    super("registry.csv.badRows", { count: problems.length });
  }
}

const signedAlike = (copy: Copy, { makers }: Claim): boolean =>
  (["artist", "designer"] as const).every((role) => plainName(makers[role] ?? copy[role]) === plainName(copy[role]));

/** One import as it goes through its rows. A row that the registry already has changes nothing. */
class Import {
  added = 0;
  receipt: Receipt | null = null;
  readonly newCharacters: Character[] = [];
  private readonly charactersBefore = new Map<string, Character[]>();
  /** By owner: the copies without a serial that they had before, and that no row has stood for yet. */
  private readonly unlisted = new Map<number, Set<Copy>>();
  private readonly firstLines = new Map<string, number>();

  constructor(
    private readonly store: RegistryStore,
    private readonly guildId: string,
  ) {}

  take(row: CsvRow): void {
    const claim = readClaim(serverCatalogue(this.store, this.guildId), row, (userId) => this.before(userId).length > 0);
    if (claim.serial !== null) this.checkListedOnce(copyName(claim), row.line);
    const owner = this.ownerOf(claim);
    if (this.isRegistered(claim, owner)) return;
    this.receipt ??= this.store.ledger.open({ guildId: this.guildId, kind: "import" });
    issue(this.store, this.receipt, owner, claim, claim.makers);
    this.added += 1;
  }

  private checkListedOnce(card: string, line: number): void {
    const first = this.firstLines.get(card);
    if (first !== undefined) throw new Refusal("registry.csv.listedTwice", { card, first });
    this.firstLines.set(card, line);
  }

  private before(userId: string): Character[] {
    const theirs = this.charactersBefore.get(userId) ?? this.store.characters.of(this.guildId, userId);
    this.charactersBefore.set(userId, theirs);
    return theirs;
  }

  /** A name that is new in this file is matched only exactly, so the order of the rows makes no difference. */
  private ownerOf({ userId, naming }: Claim): Character {
    if (naming === null) {
      const active = this.before(userId).find(({ active }) => active);
      if (!active) throw new Refusal("registry.csv.noCharacter");
      return active;
    }
    const known =
      matchCharacter(this.before(userId), naming) ??
      this.store.characters.of(this.guildId, userId).find((character) => sameName(character, naming));
    if (known) return known;
    const created = addCharacter(this.store, this.guildId, userId, naming);
    this.newCharacters.push(created);
    return created;
  }

  private isRegistered(claim: Claim, owner: Character): boolean {
    if (claim.serial === null) {
      const unlisted = this.unlisted.get(owner.id) ?? new Set(this.store.copies.ownedBy(owner.id));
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

/** Adds a file's copies, and the characters that it names, or throws and adds nothing. Gives what to report. */
export function importCsv(
  store: RegistryStore,
  by: Pick<Asker, "guildId" | "userId">,
  bytes: Uint8Array,
  reason: string,
): Phrase {
  const { rows, leftOut } = readCsv(bytes);
  const result = store.transaction(() => {
    const run = new Import(store, by.guildId);
    const problems: Phrase[] = [];
    for (const row of rows) {
      try {
        run.take(row);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problems.push(phrase("registry.csv.row", { line: row.line, problem: error.phrase }));
      }
    }
    if (problems.length > 0) throw new BadRows(problems);
    const { added, receipt, newCharacters } = run;
    if (!receipt) return phrase("registry.csv.nothingNew", { known: rows.length });
    logRefereeAction(store, by, "import", `[${receipt.number}] +${added}`, reason);
    const counts = { added, known: rows.length - added, characters: newCharacters.length };
    return phrase("registry.csv.imported", { ...counts, number: receipt.number });
  });
  return leftOut.length > 0 ? phrase("registry.csv.leftOut", { result, leftOut }) : result;
}
