import { at, groupBy } from "../../lib/lists.ts";
import { orRefusal, type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Asker } from "../../tables/hooks.ts";
import type { TableStore } from "../../tables/store.ts";
import { checkMayLink, editCharacter } from "../registry/character-edits.ts";
import { NO_ACCOUNT } from "../registry/characters.ts";
import { checkIsReferee, logRefereeAction } from "../registry/referee-rights.ts";
import type { Character } from "../registry/schema.ts";
import { alphabetically, claimedName, endClaim } from "./claims.ts";
import type { Claim } from "./schema.ts";

// What referees do with claims.

/** The log's mark for an order that needs no reason. */
const NO_REASON = "–";

/** The claims that wait, with those for one character together, in the order of the characters' names. */
export function waitingClaims(store: TableStore, referee: Asker): { name: string; rivals: Claim[] }[] {
  checkIsReferee(referee);
  const byCharacter = groupBy(store.claims.openOnServer(referee.guildId), ({ characterId }) => characterId);
  return [...byCharacter.values()]
    .map((rivals) => ({ name: claimedName(store, at(rivals, 0)), rivals }))
    .sort((a, b) => alphabetically(a.name, b.name));
}

/** Those of the chosen claims that still wait. */
export function chosenClaims(store: TableStore, referee: Asker, ids: readonly number[]): Claim[] {
  const chosen = waitingClaims(store, referee).flatMap(({ rivals }) => rivals.filter(({ id }) => ids.includes(id)));
  if (chosen.length === 0) throw new Refusal("claims.refuse.noneWait");
  return chosen;
}

/** Sorts claims into those that can be approved together, and those that the rules of linking refuse. */
export function sortForApproval(
  store: TableStore,
  referee: Asker,
  chosen: readonly Claim[],
): { approvable: Claim[]; refused: { claim: Claim; why: Phrase }[] } {
  const approvable: Claim[] = [];
  const refused: { claim: Claim; why: Phrase }[] = [];
  const characterOf = ({ characterId }: Claim): Character => store.characters.get(characterId);
  for (const claim of chosen) {
    if (chosen.some((other) => other !== claim && other.characterId === claim.characterId))
      throw new Refusal("claims.refuse.twoRivals", { name: claimedName(store, claim) });
    const alsoGets = approvable.filter(({ userId }) => userId === claim.userId).map(characterOf);
    const refusal = orRefusal(() => checkMayLink(store, referee, characterOf(claim), claim.userId, alsoGets));
    if (!(refusal instanceof Refusal)) approvable.push(claim);
    // That refusal's own words speak to the claimant.
    else if (refusal.phrase.key === "registry.refuse.nameTaken")
      refused.push({ claim, why: phrase("claims.approve.hasNamesake") });
    else refused.push({ claim, why: refusal.phrase });
  }
  return { approvable, refused };
}

/** To approve is to link, and linking ends the claims through `settleClaims`. Gives what was done. */
export function approveClaims(store: TableStore, referee: Asker, approved: readonly Claim[]): Phrase[] {
  // Someone's first character becomes their active one, so the one that they claimed first goes first.
  const inOrder = approved.toSorted((a, b) => a.id - b.id);
  return store.transaction(() =>
    inOrder.map(({ characterId, userId }) =>
      editCharacter(store, referee, store.characters.get(characterId), { action: "link", userId }, NO_REASON),
    ),
  );
}

export function declineClaims(store: TableStore, referee: Asker, declined: readonly Claim[]): void {
  store.transaction(() => {
    for (const claim of declined) {
      endClaim(store, claim, "declined");
      const facts = [phrase("claims.logged.declined", { name: claimedName(store, claim), userId: claim.userId })];
      logRefereeAction(store, referee, "character", facts, "", claim.characterId);
    }
  });
}

/** Ends the claims for a character that can no longer be claimed. Gives a fact for the log if one of them won. */
export function settleClaims(store: TableStore, character: Character, heir?: Character): Phrase | undefined {
  const [{ id, retired }, { userId }] = [character, heir ?? character];
  const isLinked = userId !== NO_ACCOUNT;
  if (!isLinked && !retired) return undefined;
  if (isLinked) store.playerHints.remove(id);
  const open = store.claims.openFor(id);
  for (const claim of open) endClaim(store, claim, claim.userId === userId ? "approved" : isLinked ? "lost" : "gone");
  return open.some((claim) => claim.userId === userId) ? phrase("claims.logged.approved") : undefined;
}
