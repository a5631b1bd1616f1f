import { eq, sql } from "drizzle-orm";
import { phrase } from "../../lib/text/phrase.ts";
import type { Losses, PersonalData, PersonOnServer, ServerTable, Subject } from "../../store/personal-data.ts";
import { byGuildId, byParent, isoTime, isWithin, NO_LIMIT, shortList } from "../../store/personal-data.ts";
import { postAfter } from "../../tables/notices.ts";
import { type Table, tables } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { chosenDeck, storedDecksOf } from "../decks/kept.ts";
import { asDeckOwner, fullName, NO_ACCOUNT } from "./characters.ts";
import { choicesFor } from "./debts.ts";
import { copyName } from "./goods.ts";
import { ACADEMY } from "./issuing.ts";
import { isLookAt } from "./looks.ts";
import { returnAllToAcademy } from "./movements.ts";
import * as schema from "./schema.ts";
import { type Character, type Debt, formerNames, type Receipt, type Transfer } from "./schema.ts";
import { freeStakes } from "./stakes.ts";
import { expireOffersOf } from "./trades.ts";

const { characters, copies, debts, entries, looks, makers, merges, receipts, unansweredGrants: grants } = schema;

const SERVER_TABLES: ServerTable[] = [
  ...[schema.holds, debts, schema.heldStakes].map(({ tableId }) => byParent(tableId, tables)),
  ...[schema.ledger, schema.transfers].map(({ receiptId }) => byParent(receiptId, receipts)),
  ...[schema.entryHolds, formerNames].map(({ characterId }) => byParent(characterId, characters)),
  ...[schema.trades.proposerId, merges.fromId].map((column) => byParent(column, characters)),
  { ...byParent(grants.characterId, characters), deleteRow: [grants.refereeId], freeTexts: [grants.reason] },
  { ...byGuildId(looks), alias: [looks.refereeId, looks.userId] },
  byGuildId(receipts),
  { ...byGuildId(entries), alias: [entries.userId] },
  ...[copies, makers].map((table) => ({ ...byGuildId(table), signatures: [table.artist, table.designer] })),
  {
    ...byGuildId(characters),
    alias: [characters.userId],
    name: { column: characters.name, shown: sql`${characters.name} || coalesce(' #' || ${characters.number}, '')` },
  },
];

const charactersOf = (store: TableStore, subject: Subject): Character[] =>
  store.characters.everywhere(subject.userId).filter(isWithin(subject));

function formerNamesOf({ db }: TableStore, characterId: number): string[] {
  const rows = db.select().from(formerNames).where(eq(formerNames.characterId, characterId)).orderBy(sql`rowid`).all();
  return rows.map(({ name }) => name);
}

/** The referees' log alone has the name of a merged import, and those from before `former_names` was kept. */
function loggedNames(store: TableStore, { guildId, userId }: PersonOnServer, known: readonly string[]): string[] {
  const names = new Set(known);
  const own = store.characters.of(guildId, userId).map(({ id }) => id);
  for (const { action, facts, characterId } of store.log.interventions(guildId, {}, NO_LIMIT)) {
    const { name: named, other, receipt: number } = facts[0]?.values ?? {};
    if (typeof named !== "string") continue;
    const after = typeof other === "string" ? other : named;
    const isTheirs = characterId === null ? names.has(after) : own.includes(characterId);
    if (action === "character" && isTheirs) names.add(named).add(after);
    const receipt = typeof number === "number" ? store.ledger.byNumber(guildId, number) : undefined;
    if (!receipt) continue;
    for (const { fromId, toId } of [...store.ledger.entries(receipt), ...store.ledger.sides(receipt)]) {
      if (own.includes(fromId ?? 0)) names.add(named);
      else if (own.includes(toId ?? 0)) names.add(after);
    }
  }
  return [...names];
}

/** The cards that a person owes, and those owed to them. */
const debtsOf = (store: TableStore, subject: Subject): Debt[] =>
  charactersOf(store, subject).flatMap(({ id }) => store.debts.ofOrTo(id));

const tableIdsOf = (owed: Debt[]): number[] => [...new Set(owed.map(({ tableId }) => tableId))];

/** Nobody knows how a restored game's stakes were settled, so none is paid either way. Others' debts stand. */
function releaseStakes(store: TableStore, person: PersonOnServer): void {
  const tell = (table: Table, what: "held" | "debt"): void =>
    postAfter(store, table, { text: [phrase(`registry.erasure.restored.${what}`, { number: table.number })] });
  for (const table of store.heldStakes.tablesOf(person.userId).filter(isWithin(person))) {
    freeStakes(store, table);
    tell(table, "held");
  }
  const forgiven = debtsOf(store, person);
  for (const debt of forgiven) {
    store.copies.release(choicesFor(store, debt));
    store.debts.remove(debt);
  }
  for (const id of tableIdsOf(forgiven)) tell(store.tables.get(id), "debt");
}

function lossesOf(store: TableStore, subject: Subject): Losses {
  const theirs = charactersOf(store, subject);
  const owned = theirs.map(({ id }) => store.copies.ownedBy(id));
  const [names, cards] = [theirs.map(fullName), owned.flat().map(copyName)];
  const gold = theirs.reduce((sum, character) => sum + character.gold, 0);
  return {
    lines: [
      names.length > 0 &&
        phrase("registry.erasure.characters", { names: shortList(names), copies: cards.length, gold }),
      cards.length > 0 && phrase("registry.erasure.copies", { names: shortList(cards) }),
    ].filter((line) => line !== false),
    facts: [theirs.map(({ id, gold }) => [id, gold]), owned.map((list) => list.map(({ id }) => id)), names, cards],
    forHost: {
      count: `Characters: ${names.length}.`,
      line: `Returned to the academy: ${cards.length} copies and ${gold} gold.`,
    },
  };
}

/** One character's side of a receipt. The receipt's number would show how much others trade. */
function exportReceipt(store: TableStore, receipt: Receipt, characterId: number): object {
  const sign = ({ fromId, toId }: Pick<Transfer, "fromId" | "toId">): number =>
    Number(toId === characterId) - Number(fromId === characterId);
  const moved = store.ledger.transfersOf(receipt, characterId, NO_LIMIT).first;
  return {
    kind: receipt.kind,
    at: isoTime(receipt.at),
    game: receipt.tableId === null ? null : store.tables.get(receipt.tableId).number,
    gold: store.ledger.entriesOf(receipt, characterId).reduce((sum, entry) => sum + sign(entry) * entry.gold, 0),
    got: moved.flatMap((transfer) => (sign(transfer) > 0 ? copyName(transfer.copy) : [])),
    gave: moved.flatMap((transfer) => (sign(transfer) < 0 ? copyName(transfer.copy) : [])),
  };
}

function exportCharacter(store: TableStore, character: Character): object {
  const { id, name, number, active, retired, gold } = character;
  const decks = storedDecksOf(store, asDeckOwner(character));
  const { cards, ranks } = chosenDeck(store, asDeckOwner(character));
  const nameOf = (characterId: number): string => fullName(store.characters.get(characterId));
  const merged = store.db.select().from(merges).where(eq(merges.fromId, id)).all();
  return {
    ...{ name, number, active, retired, gold },
    // The active character's is among the person's settings.
    keptDeck: active || decks.length === 0 ? null : { deck: cards, ranks },
    keptDeckNames: decks.map((deck) => deck.name),
    formerNames: formerNamesOf(store, id),
    merges: merged.map(({ intoId, at }) => ({ into: nameOf(intoId), at: isoTime(at) })),
    copies: store.copies.ownedBy(id).map(({ card, serial, artist, designer }) => ({ card, serial, artist, designer })),
    receipts: store.ledger.ofCharacter(id, NO_LIMIT).map((receipt) => exportReceipt(store, receipt, id)),
    trades: store.trades.knownTo(id).map(({ proposerId, partnerId, gives, asks, status }) => {
      return { from: nameOf(proposerId), to: nameOf(partnerId), gives, asks, status };
    }),
  };
}

export const personalData = (store: TableStore): PersonalData => ({
  serverTables: SERVER_TABLES,
  customColumns: [formerNames.name, characters.number],
  obstacles: {
    kind: "debt",
    text: "registry.erasure.obstacle",
    of(subject) {
      const held = store.heldStakes.tablesOf(subject.userId).filter(isWithin(subject));
      const ids = new Set([...tableIdsOf(debtsOf(store, subject)), ...held.map(({ id }) => id)]);
      return [...ids].map((id) => store.tables.get(id));
    },
    onServer(guildId) {
      const owing = tableIdsOf(store.db.select().from(debts).orderBy(debts.tableId).all()).map((id) =>
        store.tables.get(id),
      );
      return [...store.heldStakes.onServer(guildId), ...owing.filter((table) => table.guildId === guildId)];
    },
    release: (person) => releaseStakes(store, person),
    releasedLabel: "Tables whose stakes were not paid",
  },
  losses: (subject) => lossesOf(store, subject),
  formerNames(person, known) {
    const renamed = charactersOf(store, person).flatMap(({ id }) => formerNamesOf(store, id));
    const names = loggedNames(store, person, [...known, ...renamed]);
    // An imported character that was merged into one of the person's was theirs all along.
    for (const character of store.characters.of(person.guildId, NO_ACCOUNT))
      if (character.retired && names.includes(fullName(character)))
        store.characters.update(character.id, { userId: person.userId });
    return names;
  },
  reservedNames: () => [ACADEMY],
  erase({ guildId, userId }) {
    for (const character of store.characters.of(guildId, userId)) {
      expireOffersOf(store, character.id);
      returnAllToAcademy(store, character);
      store.characters.update(character.id, { number: null, active: false, retired: true });
      for (const table of [grants, formerNames])
        store.db.delete(table).where(eq(table.characterId, character.id)).run();
    }
  },
  exportOnServer: ({ guildId, userId }) => ({
    characters: store.characters.of(guildId, userId).map((character) => exportCharacter(store, character)),
    looksByReferees: store.looks
      .since(guildId, 0)
      .filter((look) => isLookAt(look, userId))
      .map((look) => ({ atEveryone: look.userId === null, at: isoTime(look.at) })),
  }),
});
