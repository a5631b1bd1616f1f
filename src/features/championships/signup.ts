import { orRefusal, type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { translators } from "../../lib/text/translate.ts";
import { clip, oneLine } from "../../lib/text/typing.ts";
import { distinctName } from "../../record/names.ts";
import type { Asker } from "../../tables/hooks.ts";
import { DAY } from "../../tables/pace.ts";
import { type Person, personaOf } from "../../tables/person.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import type { KeptDeck } from "../decks/kept.ts";
import { choicesOf, deckById, NOT_KEPT } from "../decks/kept.ts";
import { reasonsAgainst } from "../decks/legality.ts";
import { insistOnAvailable } from "../registry/availability.ts";
import { LACKS } from "../registry/lacks.ts";
import { isLookAt, lookWarning } from "../registry/looks.ts";
import { checkIsReferee, logRefereeAction } from "../registry/referee-rights.ts";
import { deckOwnerOf, deckToLock, enteredDeck } from "./belongings.ts";
import { type Contest, checkMayReferee, contestOf, entrantOf, isLive, stillIn } from "./contest.ts";
import { oweUpdate, tellEntrant } from "./notices.ts";
import { pay } from "./pot.ts";
import { advance, markDropped } from "./progress.ts";
import { hasLookedAtEntrants, isPlayedForSomething, looksInSignup } from "./rivalries.ts";
import type { Championship, Entrant } from "./schema.ts";

export const MAX_ENTRANTS = 128;
const MAX_IN_A_LEAGUE = 16;
export const MAX_TITLE_LENGTH = 60;
export const SIGNUP_DAYS = 60;

export type Terms = Pick<
  Championship,
  | "channelId"
  | "threadsIn"
  | "name"
  | "format"
  | "kind"
  | "pace"
  | "rounds"
  | "bestOf"
  | "cut"
  | "fee"
  | "purse"
  | "shares"
>;

export const roomIn = ({ format }: Championship): number => (format === "league" ? MAX_IN_A_LEAGUE : MAX_ENTRANTS);

/** As `50,30,20`, `50/30/20` or `50% 30% 20%`. */
export function readShares(typed: string): number[] {
  const parts = typed
    .normalize("NFKC")
    .replace(/\.\s*$/, "")
    .split(/[\s,;/%+\-–:]+/)
    .filter(Boolean);
  if (parts.length === 0 || !parts.every((part) => /^\d{1,3}$/.test(part)))
    throw new Refusal("championship.refuse.sharesText", { text: clip(typed, 40) });
  const shares = parts.map(Number);
  const total = shares.reduce((sum, share) => sum + share, 0);
  if (total !== 100) throw new Refusal("championship.refuse.sharesSum", { total });
  return shares;
}

export function checkShape({ format, rounds, cut }: Pick<Terms, "format" | "rounds" | "cut">): void {
  if (format !== "swiss" && (rounds !== null || cut !== null)) throw new Refusal("championship.refuse.onlySwiss");
  if (cut !== null && ![2, 4, 8].includes(cut)) throw new Refusal("championship.refuse.cut");
}

/** A sign-up that nobody touches is cancelled in the end, so that it does not hold its fees for ever. */
export function noteSignupChanged(store: TableStore, championship: Championship): void {
  if (!championship.isSuspended)
    store.championships.update(championship.id, { deadline: store.now() + SIGNUP_DAYS * DAY });
  oweUpdate(store, championship);
}

/** The referee who adds the academy's gold to a pot must not be able to win it. */
export const announcedItsPurse = ({ purse, announcerId }: Championship, userId: string | null): boolean =>
  purse > 0 && userId !== null && announcerId === userId;

export function announceChampionship(store: TableStore, referee: Asker, terms: Terms): Championship {
  return store.transaction(() => {
    checkIsReferee(referee);
    const name = oneLine(terms.name);
    const last = store.championships.lastIn(terms.channelId);
    if (last && isLive(last)) throw new Refusal("championship.refuse.channelBusy", { name: last.name });
    if (name === "") throw new Refusal("championship.refuse.noName");
    if (![1, 3, 5].includes(terms.bestOf)) throw new Refusal("championship.refuse.bestOf");
    checkShape(terms);
    const fresh = {
      ...terms,
      name,
      guildId: referee.guildId,
      announcerId: referee.userId,
      seed: store.newSeed(),
      rolls: [],
    };
    const championship = store.championships.create({ ...fresh, status: "signup" });
    const facts = [phrase("championship.logged.new", { detail: name, number: championship.number })];
    if (terms.purse > 0) facts.push(phrase("championship.logged.purse", { gold: terms.purse }));
    logRefereeAction(store, referee, "championship", facts);
    noteSignupChanged(store, championship);
    return championship;
  });
}

export function checkSignup({ status }: Championship): void {
  if (status !== "signup") throw new Refusal(`championship.refuse.${status === "running" ? "started" : "over"}`);
}

function addEntrant(store: TableStore, contest: Contest, who: Pick<Entrant, "userId" | "characterId" | "name">) {
  const { championship } = contest;
  const taken = store.entrants.of(championship.id).map(({ name }) => name);
  if (taken.length >= roomIn(championship))
    throw new Refusal("championship.refuse.full", { most: roomIn(championship) });
  return store.entrants.add({ ...who, championshipId: championship.id, name: distinctName(who.name, taken) });
}

/** What would leave an entrant out if it started now. */
export function obstacleOf(store: TableStore, championship: Championship, entrant: Entrant): Phrase | undefined {
  const deck = orRefusal(() => deckToLock(store, championship, serverCatalogue(store, championship.guildId), entrant));
  return deck instanceof Refusal ? deck.phrase : undefined;
}

/** An entrant's decks, each with the reasons why it could not start now. */
export function entryChoices(
  store: TableStore,
  championship: Championship,
  entrant: Entrant,
  userId: string,
): { deck: KeptDeck; reasons: Phrase[] }[] {
  const { guildId, kind } = championship;
  if (kind === "base") return [];
  const catalogue = serverCatalogue(store, guildId);
  return choicesOf(store, deckOwnerOf(store, guildId, userId, entrant.characterId)).map((deck) => ({
    deck,
    reasons: reasonsAgainst(() => deckToLock(store, championship, catalogue, { ...entrant, deckId: deck.id ?? null })),
  }));
}

/** The last chosen of the kept decks that could start. With none, there is still time to buy what the last chosen lacks. */
function usualDeckId(store: TableStore, championship: Championship, entrant: Entrant, userId: string): number | null {
  const kept = entryChoices(store, championship, entrant, userId).filter(({ deck }) => deck.id !== NOT_KEPT);
  const deck = (kept.find(({ reasons }) => reasons.length === 0) ?? kept[0])?.deck;
  // An unbuilt deck is stored now, so that the entry follows it, and no other deck that is made later.
  return deck ? (deck.id ?? store.keptDecks.save(deck).id) : null;
}

export function chooseEntryDeck(store: TableStore, contest: Contest, userId: string, deckId: number): Entrant {
  const entrant = entrantOf(contest, userId);
  checkSignup(contest.championship);
  if (!entrant) throw new Refusal("championship.refuse.notEntered");
  deckById(store, deckOwnerOf(store, contest.championship.guildId, userId, entrant.characterId), deckId);
  store.entrants.update(entrant.id, { deckId });
  return { ...entrant, deckId };
}

/** A sign-up must not find another deck in the place of one that was deleted. */
export function engagementOfDeck(store: TableStore, keptId: number): Phrase | undefined {
  const entered = store.championships
    .allLive()
    .find(
      ({ id, guildId, kind, status }) =>
        status === "signup" &&
        kind !== "base" &&
        store.entrants
          .of(id)
          .some(
            (entrant) => entrant.userId !== null && enteredDeck(store, guildId, entrant.userId, entrant).id === keptId,
          ),
    );
  return entered && phrase("deck.refuse.entered", { title: entered.name, channelId: entered.channelId });
}

/** Those who entered earlier no longer watch the board, and may want to leave. */
function warnOfLooksBy(store: TableStore, contest: Contest, newcomerId: string): void {
  const { championship, field } = contest;
  const looks = looksInSignup(store, contest).filter(({ refereeId }) => refereeId === newcomerId);
  for (const entrant of field) {
    const look = looks.find((each) => isLookAt(each, entrant.userId ?? newcomerId));
    const values = { title: championship.name, channelId: championship.channelId, look: look && lookWarning(look) };
    if (look) tellEntrant(store, championship, entrant, { text: [phrase("championship.dm.lookerEntered", values)] });
  }
}

export function enteredAlready(store: TableStore, championship: Championship, entrant: Entrant): Phrase {
  const obstacle = obstacleOf(store, championship, entrant);
  return phrase(`championship.refuse.${obstacle ? "enteredUnfit" : "entered"}`, { name: entrant.name, obstacle });
}

export function enter(store: TableStore, championshipId: number, person: Person): Entrant {
  return store.transaction(() => {
    const contest = contestOf(store, championshipId);
    const { championship } = contest;
    const { guildId, kind, fee, purse } = championship;
    checkSignup(championship);
    const earlier = entrantOf(contest, person.userId);
    if (earlier) throw Refusal.of(enteredAlready(store, championship, earlier));
    if (announcedItsPurse(championship, person.userId)) throw new Refusal("championship.refuse.ownPurse");
    if (hasLookedAtEntrants(store, championship, person.userId)) throw new Refusal("championship.refuse.youLooked");
    const { characterId, name } = personaOf(store, guildId, person);
    if (characterId !== null) insistOnAvailable(store, store.characters.get(characterId), { gold: fee, cards: [] });
    else if (kind === "official" || fee + purse > 0)
      throw new Refusal("championship.refuse.needsCharacter", LACKS.character());
    const added = addEntrant(store, contest, { userId: person.userId, characterId, name });
    const entrant = { ...added, deckId: usualDeckId(store, championship, added, person.userId) };
    store.entrants.update(entrant.id, { deckId: entrant.deckId });
    pay(store, championship, "fee", characterId, fee);
    noteSignupChanged(store, championship);
    warnOfLooksBy(store, contestOf(store, championshipId), person.userId);
    return entrant;
  });
}

export function strikeOff(store: TableStore, championship: Championship, entrant: Entrant): void {
  store.entrants.remove(entrant.id);
  pay(store, championship, "refund", entrant.characterId, championship.fee);
  if (championship.status === "signup") noteSignupChanged(store, championship);
}

/** Before the start it is as if they had never entered. After it, they are dropped. */
export function withdraw(store: TableStore, contest: Contest, entrant: Entrant): void {
  const { championship } = contest;
  if (!isLive(championship)) throw new Refusal("championship.refuse.over");
  store.transaction(() => {
    if (championship.status === "signup") return strikeOff(store, championship, entrant);
    if (!stillIn(contest).some(({ id }) => id === entrant.id))
      throw new Refusal("championship.refuse.out", { name: entrant.name });
    markDropped(store, contest, entrant, "left");
    advance(store, championship.id);
  });
}

export function setComputers(store: TableStore, championshipId: number, referee: Asker, count: number): void {
  store.transaction(() => {
    const contest = contestOf(store, championshipId);
    const { championship } = contest;
    checkMayReferee(contest, referee);
    checkSignup(championship);
    if (isPlayedForSomething(championship)) throw new Refusal("championship.refuse.computers");
    for (const { id, userId } of contest.field) if (userId === null) store.entrants.remove(id);
    const name = translators[store.people.guild(championship.guildId).language]("table.computerName");
    for (let made = 0; made < count; made += 1) addEntrant(store, contest, { userId: null, characterId: null, name });
    noteSignupChanged(store, championship);
  });
}
