import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Obstacles, PersonOnServer } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { undeclaredTablesWith } from "./declared-rows.ts";

const inOrder = (store: TableStore, kinds: Obstacles["kind"][]): Obstacles[] =>
  kinds.flatMap((kind) => store.personalData.flatMap(({ obstacles }) => (obstacles?.kind === kind ? obstacles : [])));

export const nameObstacles = (store: TableStore, find: (kind: Obstacles) => ReturnType<Obstacles["of"]>): Phrase[] =>
  inOrder(store, ["game", "contest", "debt"]).flatMap((kind) =>
    find(kind).map(({ number, channelId }) => phrase(kind.text, { number, channelId })),
  );

/** Refuses an erasure that would leave a person's or a server's id behind. */
export function checkAllDeclared(store: TableStore, id: string): void {
  const tables = undeclaredTablesWith(store, id).join(", ");
  if (tables) throw new Refusal("privacy.refuse.undeclared", { tables });
}

/** In a restored backup, ends whatever waits for someone who has been erased since. Gives sentences for the host. */
export function releaseFromPlay(store: TableStore, person: PersonOnServer): string[] {
  // Contests go first, since a contest would have a voided game played again.
  return inOrder(store, ["contest", "game", "debt"]).flatMap((kind) => {
    const numbers = kind.of(person).map(({ number }) => number);
    kind.release(person);
    return numbers.length > 0 ? `${kind.releasedLabel}: ${numbers.join(", ")}.` : [];
  });
}
