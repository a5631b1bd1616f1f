import { and, asc, desc, eq, isNotNull, isNull, lte, ne, type SQL, sql } from "drizzle-orm";
import type { Outcome } from "../../engine/rules.ts";
import type { TableKind } from "../../engine/seating.ts";
import { type Db, placeholder, prepared } from "../../store/database.ts";
import { postponed } from "../../store/postponing.ts";
import { type SeatRow, seats, type Table, tables } from "../schema.ts";

/** Spelled as in the partial index, which SQLite uses only then. */
const isLive = sql`${tables.status} in ('lobby', 'running')`;

const tablesIn = (rows: readonly { table: Table }[]): Table[] => rows.map(({ table }) => table);

const isTable = eq(tables.id, placeholder("id"));
const isAtTable = eq(seats.tableId, placeholder("id"));
const isSeat = and(isAtTable, eq(seats.seat, placeholder("seat")));

export class TableQueries {
  constructor(private readonly db: Db) {}

  private readonly byId = prepared(() => this.where(isTable));

  find(id: number): Table | undefined {
    return this.byId().get({ id });
  }

  get(id: number): Table {
    const table = this.find(id);
    if (!table) throw new RangeError(`no table ${id}`);
    return table;
  }

  private where(...conditions: (SQL | undefined)[]) {
    return this.db
      .select()
      .from(tables)
      .where(and(...conditions));
  }

  /** A person's seats with their tables. The cross join has SQLite begin with the seats, of which there are fewer. */
  private satAt(userId: string, ...conditions: SQL[]) {
    const isTheirs = and(eq(seats.userId, userId), eq(tables.id, seats.tableId), ...conditions);
    return this.db.select({ table: tables, name: seats.name }).from(seats).crossJoin(tables).where(isTheirs);
  }

  byNumber(guildId: string, number: number): Table | undefined {
    return this.where(eq(tables.guildId, guildId), eq(tables.number, number)).get();
  }

  /** This and `byFingerprint` read all of a server's tables, so they are for a worker. */
  bySeal(guildId: string, seal: string): Table | undefined {
    return this.where(eq(tables.guildId, guildId), eq(tables.seal, seal)).get();
  }

  /** The record of a game by hand has no seal, but it has its decks' fingerprints. */
  byFingerprint(guildId: string, fingerprint: string): Table | undefined {
    const hasDeck = sql`exists (select 1 from seats where table_id = ${tables.id} and deck ->> 'fingerprint' = ${fingerprint})`;
    return this.where(eq(tables.guildId, guildId), eq(tables.mode, "hand"), hasDeck).orderBy(desc(tables.number)).get();
  }

  private readonly liveInChannel = prepared(() => this.where(eq(tables.channelId, placeholder("channelId")), isLive));

  liveIn(channelId: string): Table | undefined {
    return this.liveInChannel().get({ channelId });
  }

  private readonly endedInChannel = prepared(() =>
    this.where(
      eq(tables.channelId, placeholder("channelId")),
      isNotNull(tables.endedAt),
      isNotNull(tables.setup),
    ).orderBy(desc(tables.id)),
  );

  lastEndedIn(channelId: string): Table | undefined {
    return this.endedInChannel().get({ channelId });
  }

  /** A server's tables or one person's there, newest first, without lobbies that closed. */
  listed(guildId: string, userId: string | undefined, limit: number, skipped = 0): Table[] {
    const isListed = sql`${tables.guildId} = ${guildId} and (${tables.setup} is not null or ${tables.status} = 'lobby')`;
    if (userId === undefined)
      return this.where(isListed).orderBy(desc(tables.number)).limit(limit).offset(skipped).all();
    return tablesIn(this.satAt(userId, isListed).orderBy(desc(seats.tableId)).limit(limit).offset(skipped).all());
  }

  allLive(): Table[] {
    return this.where(isLive).all();
  }

  /** The plus keeps SQLite from the index of numbers, through which it would read every game of the server. */
  private readonly liveInGuild = prepared(() =>
    this.where(sql`+${tables.guildId} = ${placeholder("guildId")}`, isLive),
  );

  liveOnServer(guildId: string): Table[] {
    const live = this.liveInGuild().all({ guildId });
    return live.sort((a, b) => a.number - b.number);
  }

  private readonly liveOfUser = prepared(() =>
    this.db
      .select({ table: tables })
      .from(seats)
      .innerJoin(tables, eq(tables.id, seats.tableId))
      .where(and(eq(seats.userId, placeholder("userId")), isNull(seats.endedAt)))
      .orderBy(sql`+${seats.tableId}`),
  );

  /** The lobbies and running games that a person sits at, on every server, oldest first. */
  liveOf(userId: string): Table[] {
    return tablesIn(this.liveOfUser().all({ userId }));
  }

  /** A person's or a channel's, the last to end first. */
  latestEnded(of: { userId: string } | { channelId: string }, limit: number, skipped = 0): Table[] {
    if ("channelId" in of) {
      const ended = and(eq(tables.channelId, of.channelId), isNotNull(tables.endedAt));
      return this.where(ended).orderBy(desc(tables.id)).limit(limit).offset(skipped).all();
    }
    const ended = this.satAt(of.userId, isNotNull(seats.endedAt));
    return tablesIn(ended.orderBy(desc(seats.endedAt)).limit(limit).offset(skipped).all());
  }

  private readonly waking = prepared(() =>
    this.db
      .select({ id: tables.id })
      .from(tables)
      .where(lte(tables.wakeAt, placeholder("now"))),
  );

  /** The tables that the clock must look at by `now`. */
  due(now: number): number[] {
    return this.waking()
      .all({ now })
      .map(({ id }) => id);
  }

  private runningPast(time: "awayUntil" | "pauseLapsesAt") {
    const hasCome = and(lte(tables[time], placeholder("now")), eq(tables.status, "running"));
    return prepared(() => this.db.select({ id: tables.id }).from(tables).where(hasCome));
  }

  private readonly past = {
    awayUntil: this.runningPast("awayUntil"),
    pauseLapsesAt: this.runningPast("pauseLapsesAt"),
  };

  /** The running tables at which this time has come. */
  reached(time: "awayUntil" | "pauseLapsesAt", now: number): number[] {
    return this.past[time]()
      .all({ now })
      .map(({ id }) => id);
  }

  private readonly inquired = prepared(() => this.where(isNotNull(tables.inquirySince)));

  underInquiry(): Table[] {
    return this.inquired().all();
  }

  private readonly retrying = prepared(() =>
    this.db
      .select()
      .from(seats)
      .where(lte(seats.dmRetryAt, placeholder("now"))),
  );

  dmsToRetry(now: number): SeatRow[] {
    return this.retrying().all({ now });
  }

  /** The seat that this message in a person's DMs shows. */
  seatOfDm(userId: string, messageId: string): SeatRow | undefined {
    const isShown = and(eq(seats.userId, userId), eq(seats.dmMessageId, messageId));
    return this.db.select().from(seats).where(isShown).get();
  }

  postponeAll(ms: number, now: number): void {
    const [deadline, wakeAt] = [tables.deadline, tables.wakeAt].map((time) =>
      postponed(time, tables.awayUntil, ms, now),
    );
    this.db
      .update(tables)
      .set({ deadline, wakeAt })
      .where(and(isNotNull(tables.wakeAt), isNotNull(tables.deadline)))
      .run();
  }

  /** 0 if the server has had no such table. */
  lastNumber(guildId: string, { exceptKind }: { exceptKind?: TableKind } = {}): number {
    const condition = and(eq(tables.guildId, guildId), exceptKind && ne(tables.kind, exceptKind));
    return (
      this.db.select({ number: tables.number }).from(tables).where(condition).orderBy(desc(tables.number)).get()
        ?.number ?? 0
    );
  }

  create(table: Omit<typeof tables.$inferInsert, "number">): Table {
    return this.db
      .insert(tables)
      .values({ ...table, number: this.lastNumber(table.guildId) + 1 })
      .returning()
      .get();
  }

  update(id: number, changes: Partial<Table>): Table {
    this.db.update(tables).set(changes).where(eq(tables.id, id)).run();
    return this.get(id);
  }

  private readonly setProgress = prepared(() =>
    this.db
      .update(tables)
      .set({
        cachedState: placeholder("state"),
        stateShape: placeholder("stateShape"),
        moveCount: placeholder("moveCount"),
        rollCount: placeholder("rollCount"),
        asked: placeholder("asked"),
        awayUntil: placeholder("awayUntil"),
        deadline: placeholder("deadline"),
        wakeAt: placeholder("wakeAt"),
      })
      .where(isTable),
  );

  advance({ id, cachedState, stateShape, moveCount, rollCount, asked, awayUntil, deadline, wakeAt }: Table): void {
    const asJson = { state: JSON.stringify(cachedState), asked: JSON.stringify(asked) };
    this.setProgress().run({ id, stateShape, moveCount, rollCount, awayUntil, deadline, wakeAt, ...asJson });
  }

  private readonly setFirst = prepared(() =>
    this.db
      .update(seats)
      .set({ won: placeholder("won"), tied: placeholder("tied") })
      .where(isSeat),
  );

  setOutcome(id: number, { winners, places }: Outcome): void {
    const won = Number(winners.length > 0);
    for (const [seat, place] of places.entries())
      if (place === 1) this.setFirst().run({ id, seat, won, tied: 1 - won });
  }

  private readonly setFinished = prepared(() =>
    this.db
      .update(tables)
      .set({
        status: "finished",
        paused: false,
        verdict: placeholder("verdict"),
        endedAt: placeholder("endedAt"),
        deadline: null,
        wakeAt: null,
      })
      .where(isTable),
  );
  private readonly endSeats = prepared(() =>
    this.db
      .update(seats)
      .set({ endedAt: placeholder("endedAt") })
      .where(isAtTable),
  );

  finish(id: number, verdict: Table["verdict"], endedAt: number): Table {
    this.setFinished().run({ id, verdict, endedAt });
    this.endSeats().run({ id, endedAt });
    return this.get(id);
  }

  abandon(id: number, status: "void" | "closed", endedAt: number): Table {
    this.endSeats().run({ id, endedAt });
    return this.update(id, { status, paused: false, endedAt, deadline: null, wakeAt: null });
  }

  private readonly setBoardId = prepared(() =>
    this.db
      .update(tables)
      .set({ boardMessageId: placeholder("messageId") })
      .where(isTable),
  );

  setBoard(id: number, messageId: string | null): void {
    this.setBoardId().run({ id, messageId });
  }

  private readonly seatsAt = prepared(() => this.db.select().from(seats).where(isAtTable).orderBy(asc(seats.seat)));

  seats(id: number): SeatRow[] {
    return this.seatsAt().all({ id });
  }

  /** Whether a computer sits here, and did at no earlier game of this kind that the seat's player was dealt into. */
  isFirstAgainstComputer({ id, game }: Table, seat: number): boolean {
    const userId = this.seats(id)[seat]?.userId ?? "";
    const hasComputer = sql`exists (select 1 from seats other where other.table_id = ${tables.id} and other.user_id is null)`;
    const played = this.satAt(userId, eq(tables.game, game), isNotNull(tables.setup), hasComputer);
    return played.orderBy(asc(seats.tableId)).get()?.table.id === id;
  }

  /** What a person was called at their last table on a server where they sat as no character. */
  lastOwnName(guildId: string, userId: string): string | undefined {
    const asThemself = this.satAt(userId, isNull(seats.characterId), eq(tables.guildId, guildId));
    return asThemself.orderBy(desc(seats.tableId)).get()?.name;
  }

  private readonly clearSeats = prepared(() => this.db.delete(seats).where(isAtTable));

  /** Seats are numbered by their place in the list. */
  replaceSeats(tableId: number, seated: readonly Omit<typeof seats.$inferInsert, "tableId" | "seat">[]): void {
    this.clearSeats().run({ id: tableId });
    if (seated.length > 0)
      this.db
        .insert(seats)
        .values(seated.map((row, seat) => ({ ...row, tableId, seat })))
        .run();
  }

  private readonly setShownDm = prepared(() =>
    this.db
      .update(seats)
      .set({ dmMessageId: placeholder("dmMessageId"), dmDigest: placeholder("dmDigest"), dmRetryAt: null })
      .where(isSeat),
  );

  setDm(
    { tableId: id, seat }: Pick<SeatRow, "tableId" | "seat">,
    shown: Pick<SeatRow, "dmMessageId" | "dmDigest">,
  ): void {
    this.setShownDm().run({ id, seat, ...shown });
  }

  updateSeat({ tableId, seat }: Pick<SeatRow, "tableId" | "seat">, changes: Partial<SeatRow>): void {
    this.db
      .update(seats)
      .set(changes)
      .where(and(eq(seats.tableId, tableId), eq(seats.seat, seat)))
      .run();
  }
}
