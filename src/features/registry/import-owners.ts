import { distance } from "fastest-levenshtein";
import { chunks, groupBy } from "../../lib/lists.ts";
import type { NameFinder } from "../../lib/text/names.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { plainName } from "../../lib/text/typing.ts";
import type { TableStore } from "../../tables/store.ts";
import {
  characterFinder,
  fullName,
  MAX_CHARACTERS,
  matchCharacter,
  type Naming,
  NO_ACCOUNT,
  sameName,
} from "./characters.ts";
import type { Claim } from "./csv-row.ts";
import type { NewCharacter } from "./queries/bulk.ts";
import type { Character } from "./schema.ts";

const MAX_NAMED = 2000;
const NAMES_A_LINE = 10;

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key) ?? [];
  group.push(item);
  groups.set(key, group);
}

const nameKey = (naming: Naming): string => plainName(fullName(naming));

/** A slip of a letter or two, or a `#` left out. Different numbers, or digits in the name, are there to tell people apart. */
function areNearTwins(a: Naming, b: Naming, [one, other]: readonly [string, string]): boolean {
  if (a.number !== null && b.number !== null && a.number !== b.number) return false;
  if (`${one} ${a.number}` === other || `${other} ${b.number}` === one) return true;
  const slips = Math.min(one.length, other.length) < 10 ? 1 : 2;
  if (Math.abs(one.length - other.length) > slips || distance(one, other) > slips) return false;
  return one.replace(/\D/g, "") === other.replace(/\D/g, "");
}

/** The characters that a file's rows name. A new one has a negative id until it is stored: -1 is the first. */
export class Owners {
  readonly added: Character[] = [];
  private readonly before: Character[];
  private readonly beforeByUser: Map<string, Character[]>;
  private readonly beforeByName: Map<string, Character[]>;
  private readonly anyoneCalled: NameFinder<Character>;
  private readonly theirsCalled = new Map<string, NameFinder<Character>>();
  private readonly addedByUser = new Map<string, Character[]>();
  private readonly addedByName = new Map<string, Character[]>();
  private readonly statuses = new Map<number, Claim["status"]>();
  private accountsByName = new Map<string, Claim[]>();

  constructor(
    store: TableStore,
    private readonly guildId: string,
  ) {
    this.before = store.characters.onServer(guildId);
    this.beforeByUser = groupBy(this.before, ({ userId }) => userId);
    this.beforeByName = groupBy(this.before, nameKey);
    this.anyoneCalled = characterFinder(this.before);
    for (const [userId, theirs] of this.beforeByUser) this.theirsCalled.set(userId, characterFinder(theirs));
  }

  knows = (userId: string): boolean => this.beforeByUser.has(userId);

  /** Looks ahead, so that the order of the rows makes no difference. */
  expect(claims: readonly Claim[]): void {
    const linked = claims.filter(({ userId, naming }) => userId !== NO_ACCOUNT && naming !== null);
    this.accountsByName = groupBy(linked, ({ naming }) => (naming ? nameKey(naming) : ""));
  }

  /** A name that is new in this file is matched only exactly. */
  ownerOf(claim: Claim): Character {
    const { naming, status } = claim;
    const userId = naming && claim.userId === NO_ACCOUNT ? this.accountOf(naming) : claim.userId;
    if (naming === null) {
      const active = this.beforeByUser.get(userId)?.find(({ active }) => active);
      if (!active) throw new Refusal("csv.noCharacter");
      return active;
    }
    const theirsCalled = this.theirsCalled.get(userId);
    const owner =
      (theirsCalled && matchCharacter(theirsCalled, fullName(naming))) ??
      this.addedByName.get(nameKey(naming))?.find((added) => added.userId === userId && sameName(added, naming)) ??
      this.add(userId, naming);
    if (status) this.setStatus(owner, status);
    return owner;
  }

  /** A row with no user id means whoever has that name, here or elsewhere in the file. */
  private accountOf(naming: Naming): string {
    const namesakes = [...this.anyoneCalled(fullName(naming)), ...(this.accountsByName.get(nameKey(naming)) ?? [])];
    const [only = NO_ACCOUNT, another] = new Set(namesakes.map(({ userId }) => userId));
    if (another !== undefined) throw new Refusal("csv.whichTwin", { name: fullName(naming) });
    return only;
  }

  private add(userId: string, naming: Naming): Character {
    const key = nameKey(naming);
    // Twins that came about earlier are exported together, and so may be imported together.
    const isListed = (twin: Character): boolean =>
      this.accountsByName.get(key)?.some((claim) => claim.userId === twin.userId) ?? false;
    const twin = this.beforeByName.get(key)?.find((other) => !other.retired && !isListed(other));
    if (twin)
      throw new Refusal(twin.userId === NO_ACCOUNT ? "csv.linkFirst" : "registry.refuse.nameInUse", {
        name: fullName(twin),
      });
    const count = (this.beforeByUser.get(userId)?.length ?? 0) + (this.addedByUser.get(userId)?.length ?? 0);
    if (userId !== NO_ACCOUNT && count >= MAX_CHARACTERS)
      throw new Refusal("registry.refuse.tooManyCharacters", { most: MAX_CHARACTERS });
    const id = -(this.added.length + 1);
    const blank = { active: false, retired: false, gold: 0 };
    const created = { id, guildId: this.guildId, userId, ...naming, ...blank };
    this.added.push(created);
    addTo(this.addedByUser, userId, created);
    addTo(this.addedByName, key, created);
    return created;
  }

  /** It counts for a new character alone: an import changes nothing that is there. */
  private setStatus(owner: Character, status: Claim["status"]): void {
    if ((this.statuses.get(owner.id) ?? status) !== status)
      throw new Refusal("csv.twoStatuses", { name: fullName(owner) });
    this.statuses.set(owner.id, status);
  }

  /** Someone who has no active character gets the one that the file calls so, or else their first. */
  rows(): NewCharacter[] {
    const activeOf = (userId: string): Character | undefined => {
      if (userId === NO_ACCOUNT || this.beforeByUser.get(userId)?.some(({ active }) => active)) return undefined;
      const theirs = this.addedByUser.get(userId) ?? [];
      return (
        theirs.find(({ id }) => this.statuses.get(id) === "active") ?? theirs.find(({ id }) => !this.statuses.has(id))
      );
    };
    return this.added.map((character) => {
      const { id, userId, name, number } = character;
      return [userId, name, number, activeOf(userId) === character, this.statuses.get(id) === "retired"];
    });
  }

  /** Warns of names that may be slips, and names the new characters. */
  report(): Phrase[] {
    const named = this.added.slice(0, MAX_NAMED);
    const all = [...this.before.slice(-MAX_NAMED), ...named].map((character) => ({
      character,
      plain: plainName(character.name),
    }));
    const warnings = all.flatMap(({ character, plain }, place) => {
      const isTwin = (other: (typeof all)[number]): boolean =>
        areNearTwins(character, other.character, [plain, other.plain]);
      const twin = character.id < 0 ? all.slice(0, place).find(isTwin) : undefined;
      return twin ? phrase("csv.nearTwin", { name: fullName(character), twin: fullName(twin.character) }) : [];
    });
    const listed = (key: "newCharacters" | "newUnlinked", characters: Character[]): Phrase[] =>
      chunks(characters.map(fullName), NAMES_A_LINE).map((names) => phrase(`csv.${key}`, { names: names.join("; ") }));
    const unlinked = named.filter(({ userId }) => userId === NO_ACCOUNT);
    const linked = named.filter(({ userId }) => userId !== NO_ACCOUNT);
    const more = this.added.length - named.length;
    return [
      ...warnings,
      ...listed("newUnlinked", unlinked),
      ...listed("newCharacters", linked),
      ...(more > 0 ? [phrase("csv.moreRows", { more })] : []),
    ];
  }
}
