import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { fullName } from "./characters.ts";
import { isFree, type PlacedCopy } from "./queries/copies.ts";
import { heirOf } from "./queries/merges.ts";
import type { Character, Receipt } from "./schema.ts";

// A stake is paid with the last move, so an inquiry may find it paid. It then stays with its winner, who cannot part
// with it until the inquiry is closed.

export const MOST_CARDS_A_PAYMENT = 1;

/** A table's payments that have not been reversed, newest first. */
export function standingAt(store: TableStore, table: Table): Receipt[] {
  return store.ledger
    .ofTable(table.id)
    .filter((receipt) => receipt.kind === "stake" && !store.ledger.isReversed(receipt));
}

interface Winning {
  /** The character who has the winner's belongings now. */
  winnerId: number;
  gold: number;
  /** Unless it has changed hands since. */
  copies: PlacedCopy[];
}

function winningsAt(store: TableStore, table: Table): Winning[] {
  return standingAt(store, table).flatMap((payment) => {
    const entries = store.ledger.entries(payment);
    const [{ toId } = {}] = [...entries, ...store.ledger.sides(payment)];
    if (!toId) return [];
    const winnerId = heirOf(store.merges.heirsSince(payment), toId);
    const moved = store.ledger.transfersOf(payment, toId, MOST_CARDS_A_PAYMENT).first;
    return {
      winnerId,
      gold: entries.reduce((sum, { gold }) => sum + gold, 0),
      copies: moved.map(({ copy }) => store.copies.get(copy.id)).filter(({ ownerId }) => ownerId === winnerId),
    };
  });
}

/** What a character was paid and may have to give back, whether or not they still have it. */
export function goldInDoubt(store: TableStore, { id: characterId, guildId }: Character): number {
  const won = (table: Table): number[] => [
    ...winningsAt(store, table).map(({ winnerId, gold }) => (winnerId === characterId ? gold : 0)),
    ...store.hooks.map((hooks) => hooks.goldWonThrough?.(table, characterId) ?? 0),
  ];
  return store.tables
    .underInquiry()
    .filter((table) => table.guildId === guildId && table.status === "finished")
    .flatMap(won)
    .reduce((sum, gold) => sum + gold, 0);
}

/** At every table under inquiry. A won card that is in another game is held when that one releases it. */
export function holdWonCopies(store: TableStore): void {
  for (const table of store.tables.underInquiry())
    for (const { copies } of winningsAt(store, table)) store.copies.hold(copies.filter(isFree), table.id);
}

export function releaseWonCopies(store: TableStore, table: Table): void {
  const held = winningsAt(store, table).flatMap(({ copies }) => copies.filter(({ heldAt }) => heldAt === table.id));
  store.copies.release(held);
  if (held.length > 0) for (const hooks of store.hooks) hooks.onCopiesReleased?.(table);
}

/** A ruling may yet move a character's gold or cards, so it must not retire, merge or change hands first. */
export function awaitedRulingFor(store: TableStore, characterId: number): Phrase | undefined {
  const isAtStake = (table: Table): boolean =>
    (table.policy.isContested && store.tables.seats(table.id).some((seat) => seat.characterId === characterId)) ||
    winningsAt(store, table).some(({ winnerId }) => winnerId === characterId) ||
    store.hooks.some((hooks) => hooks.goldWonThrough?.(table, characterId));
  const table = store.tables.underInquiry().find(isAtStake);
  if (!table) return undefined;
  return phrase("table.inquiry.engaged", { name: fullName(store.characters.get(characterId)), number: table.number });
}
