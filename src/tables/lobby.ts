import { sealOf } from "../engine/dice.ts";
import type { SealedDeck } from "../engine/seating.ts";
import { at } from "../lib/lists.ts";
import { phrase, Refusal } from "../lib/text/phrase.ts";
import { translators } from "../lib/text/translate.ts";
import { distinctName } from "../record/names.ts";
import { tablesOfPlayer } from "./asking.ts";
import { acceptSeating, seatingMark } from "./consent.ts";
import { abandon } from "./ending.ts";
import type { Entrant, Persona, Seating, TableOptions } from "./hooks.ts";
import { firstAnswer } from "./hooks.ts";
import { oweRematchDms, tell } from "./notices.ts";
import { freshDeadline } from "./pace.ts";
import { findSeat, type Person, personaOf, personasFor, seatOf } from "./person.ts";
import { policyAtOpening } from "./policy.ts";
import { gameOf, rulesetFor } from "./rules.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

export const MAX_TABLES_A_PERSON = 25;

type Seated = Entrant & Pick<SeatRow, "name"> & Partial<SeatRow>;
type People = readonly [opener: Person, ...others: Person[]];

/** Refuses what `openTable` would, before a thread is made for it. */
export function checkOpening(store: TableStore, options: TableOptions, people: People): void {
  store.rehearse(() => openTable(store, options, "", people));
}

export function checkEntrant(store: TableStore, table: Table, entrant: Entrant): void {
  store.lifecycles[table.mode].checkEntrant?.(entrant);
  for (const hooks of store.hooks) hooks.checkEntrant?.(table, entrant);
}

/** A lobby with these people seated. Unless it is given a ruleset, it gets its server's. */
export function openTable(
  store: TableStore,
  options: TableOptions,
  channelId: string,
  people: People,
  ruleset: unknown = rulesetFor(store, options),
): Table {
  return store.transaction(() => {
    if (store.tables.liveIn(channelId)) throw new Refusal("table.refuse.channelBusy");
    if (options.hints && options.policy.isContested) throw new Refusal("coach.refuse.official");
    const lifecycle = store.lifecycles[options.mode ?? "bot"];
    lifecycle.checkOptions?.(options);
    for (const hooks of store.hooks) hooks.checkOptions?.(options);
    const seed = store.newSeed();
    const table = store.tables.create({
      ...options,
      policy: policyAtOpening(options, gameOf(store, options)),
      channelId,
      seed,
      seal: sealOf(seed),
      rulesetHash: store.rulesets.save(ruleset),
      status: "lobby",
      openedAt: store.now(),
    });
    for (const person of people) join(store, table.id, person);
    const { name } = seatOf(store, table, people[0].userId);
    tell(store, table, [phrase(lifecycle.openedNotice, { name, number: table.number, seal: table.seal })]);
    return store.tables.get(table.id);
  });
}

export function lobbyOf(store: TableStore, tableId: number): Table {
  const table = store.tables.get(tableId);
  if (table.status === "lobby") return table;
  throw new Refusal(table.status === "running" ? "table.refuse.alreadyDealt" : "table.refuse.ended");
}

export function checkSeatsFree({ policy }: Table): void {
  if (policy.seats === "reserved") throw new Refusal("table.refuse.reserved");
}

/** Stores who sits in a lobby now, and gives it its idle time afresh. The time to get ready in reserved seats runs on. */
export function reseat(store: TableStore, table: Table, seated: readonly Seated[]): Table {
  store.tables.replaceSeats(table.id, seated);
  oweRematchDms(store, table);
  const isReserved = table.policy.seats === "reserved";
  store.outbox.owe({ type: "board", tableId: table.id, quiet: isReserved || undefined });
  return isReserved ? table : store.tables.update(table.id, freshDeadline(store, table));
}

function addSeat(store: TableStore, table: Table, newcomer: Seated): Table {
  checkSeatsFree(table);
  const seated = store.tables.seats(table.id);
  const most = gameOf(store, table).maxSeats;
  if (seated.length >= most) throw new Refusal("table.refuse.full", { most });
  checkEntrant(store, table, newcomer);
  const taken = seated.map(({ name }) => name);
  return reseat(store, table, [...seated, { ...newcomer, name: distinctName(newcomer.name, taken) }]);
}

/** At a rematch: where the person sat in the game before. */
export const seatBefore = (store: TableStore, { rematchOf }: Table, userId: string): SeatRow | undefined =>
  rematchOf === null ? undefined : findSeat(store, store.tables.get(rematchOf), userId);

/** All whom a person may sit down as here, the one that they would expect first. */
export const personasAt = (store: TableStore, table: Table, person: Person): Persona[] =>
  personasFor(store, table.guildId, person, seatBefore(store, table, person.userId)?.characterId);

function seatingOf(store: TableStore, table: Table, person: Person, ownDeck?: SealedDeck): Seating {
  const personas = personasAt(store, table, person);
  const picked = ownDeck
    ? undefined
    : firstAnswer(store, (hooks) => hooks.seatingFor?.(table, person.userId, personas));
  return picked ?? { ...at(personas, 0), deck: ownDeck ?? null };
}

export function join(store: TableStore, tableId: number, person: Person, ownDeck?: SealedDeck): Table {
  return store.transaction(() => {
    const table = lobbyOf(store, tableId);
    const { userId } = person;
    checkSeatsFree(table);
    if (store.tables.seats(tableId).some((seat) => seat.userId === userId))
      throw new Refusal("table.refuse.alreadySeated");
    if (store.log.interventions(table.guildId, { tableId, refereeId: userId, action: "open" }, 1).length > 0)
      throw new Refusal("table.refuse.sawDecks");
    if (table.judgeId === userId) throw new Refusal("table.refuse.judgePlays");
    if (tablesOfPlayer(store, userId).length >= MAX_TABLES_A_PERSON)
      throw new Refusal("table.refuse.tooManyTables", { most: MAX_TABLES_A_PERSON });
    const before = seatBefore(store, table, userId);
    const joined = addSeat(store, table, {
      userId,
      team: before && table.teams > 0 ? before.seat % table.teams : null,
      ...seatingOf(store, table, person, ownDeck),
    });
    acceptSeating(store, joined, userId);
    return joined;
  });
}

/**
 * Gives a person's seat to the character that they ask for. An order that they handed in stays. `termsShown` is the
 * `seatingMark` of the message that they chose from: like sitting down, the change accepts only what was in view.
 */
export function changeCharacter(store: TableStore, tableId: number, person: Person, termsShown?: string): Table {
  return store.transaction(() => {
    const table = lobbyOf(store, tableId);
    checkSeatsFree(table);
    const seat = seatOf(store, table, person.userId);
    const isSame = seat.characterId === personaOf(store, table.guildId, person).characterId;
    if (isSame && !seat.deck?.isProvisional) return table;
    const seated = store.tables.seats(tableId);
    const ownOrder =
      seat.deck && !seat.deck.isShuffled
        ? { ...seat.deck, keptId: 0, rebuilt: undefined, isProvisional: undefined }
        : undefined;
    const next = { ...seat, ...seatingOf(store, table, person, ownOrder), acceptedTerms: "" };
    checkEntrant(store, table, next);
    const taken = seated.toSpliced(seat.seat, 1).map(({ name }) => name);
    const changed = reseat(store, table, seated.with(seat.seat, { ...next, name: distinctName(next.name, taken) }));
    const isInView = termsShown === undefined || termsShown === seatingMark(table, seated, person.userId);
    if (isInView) acceptSeating(store, changed, person.userId);
    return changed;
  });
}

/** The lobby closes when its last person gets up. */
export function unseat(store: TableStore, table: Table, leaver: SeatRow): Table {
  checkSeatsFree(table);
  const staying = store.tables.seats(table.id).filter(({ seat }) => seat !== leaver.seat);
  const changed = reseat(store, table, staying);
  return staying.some(({ userId }) => userId !== null)
    ? changed
    : abandon(store, changed, "closed", phrase("table.notice.emptied"));
}

export function leave(store: TableStore, tableId: number, person: Person): Table {
  return store.transaction(() => {
    const table = store.tables.get(tableId);
    const seat = seatOf(store, table, person.userId);
    if (table.status === "running") throw new Refusal("table.refuse.leaveRunning");
    return unseat(store, lobbyOf(store, tableId), seat);
  });
}

/** `seatsSeen` is how many seats the pressed lobby showed, so that a double press adds one computer. */
export function addComputer(store: TableStore, tableId: number, person: Person, seatsSeen?: number): Table {
  return store.transaction(() => {
    const table = lobbyOf(store, tableId);
    seatOf(store, table, person.userId);

    if (seatsSeen !== undefined && seatsSeen !== store.tables.seats(tableId).length)
      throw new Refusal("table.refuse.stale");
    const name = translators[store.people.guild(table.guildId).language]("table.computerName");
    const deck = firstAnswer(store, (hooks) => hooks.computerDeck?.(table)) ?? null;
    return addSeat(store, table, { userId: null, characterId: null, name, deck });
  });
}

export function removeComputer(store: TableStore, tableId: number, person: Person): Table {
  return store.transaction(() => {
    const table = lobbyOf(store, tableId);
    seatOf(store, table, person.userId);
    const computer = store.tables.seats(tableId).findLast(({ userId }) => userId === null);
    if (!computer) throw new Refusal("table.refuse.noComputer");
    return unseat(store, table, computer);
  });
}

/** `team` counts from 0. It seats someone who is not yet. */
export function pickTeam(store: TableStore, tableId: number, person: Person, team: number): Table {
  return store.transaction(() => {
    const table = lobbyOf(store, tableId);
    if (!(team >= 0 && team < table.teams))
      throw new Refusal(table.teams > 0 ? "table.refuse.noSuchTeam" : "table.refuse.noTeams", { most: table.teams });
    const isNewcomer = !findSeat(store, table, person.userId);
    if (isNewcomer) join(store, tableId, person);
    else if (person.characterId !== undefined) changeCharacter(store, tableId, person);
    const seated = store.tables
      .seats(tableId)
      .map((seat) => (seat.userId === person.userId ? { ...seat, team } : seat));
    const changed = reseat(store, table, seated);
    if (isNewcomer) acceptSeating(store, changed, person.userId);
    return changed;
  });
}
