import { unixSeconds } from "../../lib/text/amounts.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { clip, oneLine, plainName } from "../../lib/text/typing.ts";
import { callReferees } from "../../tables/hooks.ts";
import { DAY } from "../../tables/pace.ts";
import { MAX_NAME_LENGTH, type Person } from "../../tables/person.ts";
import type { TableStore } from "../../tables/store.ts";
import { checkRoomFor, fullName, type Naming, NO_ACCOUNT } from "../registry/characters.ts";
import type { Character } from "../registry/schema.ts";
import { claimControls } from "./controls.ts";
import type { Claim } from "./schema.ts";

// A member's side of a claim. It gives them nothing but the character's name until a referee has approved it.

export const CLAIM_LASTS_MS = 14 * DAY;
/** No shorter than a claim lasts, so that the latest claim of a server outlives all that still wait. */
const OUTCOME_STAYS_MS = CLAIM_LASTS_MS;
const MAX_OPEN = 5;
const MAX_A_DAY = 20;
export const MAX_RIVALS = 5;

/** Made when first needed, since a collator's tables take megabytes. */
let collator: Intl.Collator | undefined;

export function alphabetically(a: string, b: string): number {
  collator ??= new Intl.Collator("hu", { numeric: true });
  return collator.compare(a, b);
}

/** Those that came in with no account. */
export const unclaimedOn = (store: TableStore, guildId: string): Character[] =>
  store.characters.of(guildId, NO_ACCOUNT).filter(({ retired }) => !retired);

export const hasUnclaimed = (store: TableStore, guildId: string): boolean => unclaimedOn(store, guildId).length > 0;

/** Those that someone who types this name may mean: a number counts only if both have one. */
export function unclaimedNamesakes(store: TableStore, guildId: string, { name, number }: Naming): Character[] {
  const wanted = plainName(name);
  return unclaimedOn(store, guildId).filter(
    (other) => plainName(other.name) === wanted && (number ?? other.number) === (other.number ?? number),
  );
}

export const claimedName = (store: TableStore, { characterId }: Claim): string =>
  fullName(store.characters.get(characterId));

/** How a claim stands, for its maker. */
export const standingOf = (store: TableStore, claim: Claim): Phrase =>
  phrase(`claims.status.${claim.status}`, { name: claimedName(store, claim), at: unixSeconds(claim.deadline) });

function checkLimits(store: TableStore, theirs: readonly Claim[], character: Character): void {
  const name = fullName(character);
  const declined = theirs.find(({ characterId, status }) => characterId === character.id && status === "declined");
  if (declined) throw new Refusal("claims.refuse.declined", { name, at: unixSeconds(declined.deadline) });
  if (theirs.filter(({ status }) => status === "open").length >= MAX_OPEN)
    throw new Refusal("claims.refuse.tooManyOpen", { most: MAX_OPEN });
  if (theirs.filter(({ at }) => at > store.now() - DAY).length >= MAX_A_DAY)
    throw new Refusal("claims.refuse.tooManyToday", { most: MAX_A_DAY });
  if (store.claims.openFor(character.id).length >= MAX_RIVALS)
    throw new Refusal("claims.refuse.tooManyRivals", { name });
}

/** Making it again while it waits changes nothing. */
export function makeClaim(
  store: TableStore,
  { guildId, channelId }: Pick<Claim, "guildId" | "channelId">,
  { userId, name }: Person,
  characterId: number,
): void {
  store.transaction(() => {
    const character = unclaimedOn(store, guildId).find(({ id }) => id === characterId);
    if (!character) throw new Refusal("claims.refuse.notUnclaimed");
    const theirs = store.claims.of(guildId, userId);
    if (theirs.some((claim) => claim.characterId === characterId && claim.status === "open")) return;
    checkRoomFor(store.characters.of(guildId, userId), character);
    checkLimits(store, theirs, character);
    const [at, userName] = [store.now(), clip(oneLine(name), MAX_NAME_LENGTH) || "?"];
    store.claims.add({ guildId, channelId, characterId, userId, userName, at, deadline: at + CLAIM_LASTS_MS });
    callReferees(store, guildId);
  });
}

export function withdrawClaim(store: TableStore, guildId: string, userId: string, id: number): void {
  const claim = store.claims.of(guildId, userId).find((theirs) => theirs.id === id);
  if (claim?.status === "open") store.transaction(() => store.claims.update(id, { status: "withdrawn" }));
}

/** Tells its maker, and stays for them to read. The mention for closed DMs names neither the character nor the outcome. */
export function endClaim(
  store: TableStore,
  claim: Claim,
  status: Exclude<Claim["status"], "open" | "withdrawn">,
): void {
  const { id, guildId, userId, channelId } = claim;
  const ended = { status, deadline: store.now() + OUTCOME_STAYS_MS };
  store.claims.update(id, ended);
  store.outbox.owe({
    type: "post",
    guildId,
    to: { userId },
    text: [standingOf(store, { ...claim, ...ended })],
    isUrgent: true,
    ifClosed: {
      to: { channelId },
      text: [phrase("claims.news", { userId })],
      ping: [userId],
      buttons: [{ id: claimControls.claim.id(), label: phrase("claims.button.mine") }],
    },
  });
}
