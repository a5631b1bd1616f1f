import { newSeed, sealOf, shuffled } from "../engine/dice.ts";
import { checkEntrant, holdStakes } from "../features/registry/official.ts";
import { GAMES } from "../games/index.ts";
import { BASE_DECK } from "../games/negyvenes/catalogue.ts";
import { type SubmittedDeck, sealDeck } from "../games/negyvenes/decks.ts";
import { distinctName } from "../record/names.ts";
import type { Store } from "../store/store.ts";
import { phrase, Refusal } from "../text/phrase.ts";
import { translators } from "../text/translate.ts";
import { playOn } from "./apply-move.ts";
import { abandon } from "./ending.ts";
import { tell } from "./notices.ts";
import { freshDeadline } from "./pace.ts";
import { type Person, personaOf, seatOf } from "./person.ts";
import type { SeatRow, Table } from "./schema.ts";

export const MAX_TABLES_A_PERSON = 25;

export type TableOptions = Pick<
  Table,
  "guildId" | "game" | "kind" | "pace" | "teams" | "stake" | "firstUserId" | "judgeId"
>;

type Seated = Pick<SeatRow, "userId" | "characterId" | "name" | "deck">;

/** Refuses what `openTable` would, before a thread is made for it. */
export function checkOpening(store: Store, options: TableOptions, opener: Person): void {
  if (options.stake > 0 && options.kind !== "official") throw new Refusal("table.refuse.stakeNeedsOfficial");
  if (options.judgeId !== null && options.kind === "official") throw new Refusal("table.refuse.judgeAtOfficial");
  checkMaySit(store, options, opener);
  const { deck: order, ranks } = store.people.member(options.guildId, opener.userId);
  checkEntrant(store, options, { ...personaOf(store, options.guildId, opener), deck: { order, ranks } });
}

function checkMaySit(store: Store, { judgeId }: TableOptions, person: Person): void {
  if (judgeId === person.userId) throw new Refusal("table.refuse.judgePlays");
  if (store.tables.liveOf(person.userId).length >= MAX_TABLES_A_PERSON) {
    throw new Refusal("table.refuse.tooManyTables", { most: MAX_TABLES_A_PERSON });
  }
}

export function openTable(store: Store, options: TableOptions, channelId: string, opener: Person): Table {
  return store.transaction(() => {
    if (store.tables.liveIn(channelId)) throw new Refusal("table.refuse.channelBusy");
    checkOpening(store, options, opener);
    const seed = newSeed();
    const table = store.tables.create({
      ...options,
      channelId,
      seed,
      seal: sealOf(seed),
      rulesVersion: GAMES[options.game].rules.version,
      status: "lobby",
      openedAt: store.now(),
    });
    const { name } = personaOf(store, table.guildId, opener);
    tell(store, table, [phrase("table.notice.opened", { name, number: table.number, seal: table.seal })]);
    return join(store, table.id, opener);
  });
}

/** A new lobby like a finished table's, with a new seal. The computers sit down again, and so does each person who asks. */
export function rematch(store: Store, tableId: number, opener: Person): Table {
  return store.transaction(() => {
    const old = store.tables.get(tableId);
    seatOf(store, old, opener.userId);
    const { guildId, game, kind, pace, teams, stake, judgeId } = old;
    const open = store.tables.liveIn(old.channelId);
    const isAlike = open?.status === "lobby" && open.game === game && open.kind === kind && open.stake === stake;
    if (isAlike) return join(store, open.id, opener);
    const firstUserId = old.firstUserId && opener.userId;
    const { id } = openTable(
      store,
      { guildId, game, kind, pace, teams, stake, judgeId, firstUserId },
      old.channelId,
      opener,
    );
    for (const { userId } of store.tables.seats(tableId)) if (userId === null) addComputer(store, id, opener);
    return store.tables.get(id);
  });
}

export function lobbyOf(store: Store, tableId: number): Table {
  const table = store.tables.get(tableId);
  if (table.status === "lobby") return table;
  throw new Refusal(table.status === "running" ? "table.refuse.alreadyDealt" : "table.refuse.ended");
}

/** Stores who sits in a lobby now, and gives it its idle time afresh. */
export function reseat(store: Store, table: Table, seated: readonly Seated[]): Table {
  store.tables.replaceSeats(table.id, seated);
  store.outbox.owe({ type: "board", tableId: table.id });
  return store.tables.update(table.id, freshDeadline(table, store.now()));
}

function addSeat(store: Store, table: Table, newcomer: Seated): Table {
  const seated = store.tables.seats(table.id);
  const most = GAMES[table.game].maxSeats;
  if (seated.length >= most) throw new Refusal("table.refuse.full", { most });
  checkEntrant(store, table, newcomer);
  const name = distinctName(
    newcomer.name,
    seated.map((seat) => seat.name),
  );
  return reseat(store, table, [...seated, { ...newcomer, name }]);
}

/** The person's kept deck and ranks (or the base deck, where only that plays), shuffled by the bot. */
export function shuffledDeck(store: Store, table: Table, userId: string | null): SubmittedDeck | null {
  if (!GAMES[table.game].ownDecks) return null;
  const kept = userId === null || table.kind === "base" ? null : store.people.member(table.guildId, userId);
  return sealDeck(shuffled(kept?.deck ?? BASE_DECK), kept?.ranks ?? []);
}

export function join(store: Store, tableId: number, person: Person, ownDeck?: SubmittedDeck): Table {
  return store.transaction(() => {
    const table = lobbyOf(store, tableId);
    const { userId } = person;
    if (store.tables.seats(tableId).some((seat) => seat.userId === userId))
      throw new Refusal("table.refuse.alreadySeated");
    checkMaySit(store, table, person);
    return addSeat(store, table, {
      userId,
      ...personaOf(store, table.guildId, person),
      deck: ownDeck ?? shuffledDeck(store, table, userId),
    });
  });
}

/** The lobby closes when its last person gets up. */
export function unseat(store: Store, table: Table, leaver: SeatRow): Table {
  const staying = store.tables.seats(table.id).filter(({ seat }) => seat !== leaver.seat);
  const changed = reseat(store, table, staying);
  return staying.some(({ userId }) => userId !== null)
    ? changed
    : abandon(store, changed, "closed", phrase("table.notice.emptied"));
}

export function leave(store: Store, tableId: number, person: Person): Table {
  return store.transaction(() => {
    const table = store.tables.get(tableId);
    const seat = seatOf(store, table, person.userId);
    if (table.status === "running") throw new Refusal("table.refuse.leaveRunning");
    return unseat(store, lobbyOf(store, tableId), seat);
  });
}

/** `seatsSeen` is how many seats the pressed lobby showed, so that a double press adds one computer. */
export function addComputer(store: Store, tableId: number, person: Person, seatsSeen?: number): Table {
  return store.transaction(() => {
    const table = lobbyOf(store, tableId);
    seatOf(store, table, person.userId);
    if (table.kind === "official") throw new Refusal("table.refuse.computerAtOfficial");
    if (seatsSeen !== undefined && seatsSeen !== store.tables.seats(tableId).length)
      throw new Refusal("table.refuse.stale");
    const name = translators[store.people.guild(table.guildId).language]("table.computerName");
    return addSeat(store, table, { userId: null, characterId: null, name, deck: shuffledDeck(store, table, null) });
  });
}

export function removeComputer(store: Store, tableId: number, person: Person): Table {
  return store.transaction(() => {
    const table = lobbyOf(store, tableId);
    seatOf(store, table, person.userId);
    const computer = store.tables.seats(tableId).findLast(({ userId }) => userId === null);
    if (!computer) throw new Refusal("table.refuse.noComputer");
    return unseat(store, table, computer);
  });
}

/** The first seat starts if the one who was to has not sat down. */
export function firstSeat(
  { firstUserId }: Pick<Table, "firstUserId">,
  seated: readonly Pick<SeatRow, "userId" | "seat">[],
): number | "roll" {
  return firstUserId === null ? "roll" : (seated.find(({ userId }) => userId === firstUserId)?.seat ?? 0);
}

/** Anyone seated may start, so that an absent opener holds nobody up. */
export function startGame(store: Store, tableId: number, person: Person): Table {
  return store.transaction(() => {
    const lobby = lobbyOf(store, tableId);
    const starter = seatOf(store, lobby, person.userId);
    const seated = store.tables.seats(tableId);
    const game = GAMES[lobby.game];
    if (seated.length < game.minSeats) throw new Refusal("table.refuse.tooFew", { least: game.minSeats });
    const decks = seated.map(({ deck }) => deck);
    const setup = game.setupFor({ kind: lobby.kind, teams: lobby.teams, first: firstSeat(lobby, seated), decks });
    holdStakes(store, lobby, starter);
    const table = store.tables.update(tableId, { status: "running", setup, state: game.rules.start(setup) });
    const fingerprints = seated.flatMap(({ name, deck }) =>
      deck ? [phrase("table.notice.fingerprint", { name, hex: deck.fingerprint })] : [],
    );
    store.outbox.owe({
      type: "notice",
      tableId,
      text: [phrase("table.notice.started", { number: table.number }), ...fingerprints],
    });
    return playOn(store, table);
  });
}
