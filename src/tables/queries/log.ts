import { and, asc, between, desc, eq, gte, isNull } from "drizzle-orm";
import { type Db, insertInto, placeholder, prepared } from "../../store/database.ts";
import { type Intervention, interventions, type MoveRow, moves, type RollRow, rolls, talk } from "../schema.ts";

export interface Span {
  from: number;
  to: number;
}

export interface LogFilter {
  tableId?: number;
  refereeId?: string;
  action?: string;
}

const isMissedTurn = ({ madeBy, onTurn }: Pick<MoveRow, "madeBy" | "onTurn">): boolean => madeBy === "clock" && onTurn;

const ofTable = eq(moves.tableId, placeholder("tableId"));
const byHand = and(eq(moves.madeBy, "player"), eq(moves.isPlanned, false));

/** The moves, rolls, talk and interventions: what is only ever added to. */
export class LogQueries {
  constructor(private readonly db: Db) {}

  private readonly insertMove = prepared(() => insertInto(this.db, moves));

  addMove(move: MoveRow): void {
    this.insertMove().run(move);
  }

  private readonly insertRoll = prepared(() => insertInto(this.db, rolls));

  addRoll(roll: Omit<RollRow, "id">): void {
    this.insertRoll().run(roll);
  }

  rollsByHand(tableId: number): RollRow[] {
    return this.db.select().from(rolls).where(eq(rolls.handTableId, tableId)).orderBy(asc(rolls.id)).all();
  }

  private readonly movesFrom = prepared(() =>
    this.db
      .select()
      .from(moves)
      .where(and(ofTable, gte(moves.number, placeholder("from"))))
      .orderBy(asc(moves.number)),
  );

  /** `from` is a move's number. */
  moves(tableId: number, from = 0): MoveRow[] {
    return this.movesFrom().all({ tableId, from });
  }

  private readonly rollsFrom = prepared(() =>
    this.db
      .select()
      .from(rolls)
      .where(and(eq(rolls.tableId, placeholder("tableId")), gte(rolls.moveNumber, placeholder("from"))))
      .orderBy(asc(rolls.number)),
  );

  rolls(tableId: number, from = 0): RollRow[] {
    return this.rollsFrom().all({ tableId, from });
  }

  private readonly lastTurn = prepared(() =>
    this.db
      .select({ number: moves.number })
      .from(moves)
      .where(and(ofTable, eq(moves.seat, placeholder("seat")), eq(moves.onTurn, true), byHand))
      .orderBy(desc(moves.number)),
  );

  /** The number of the last action that a seat's player took by hand; 0 if they have taken none. */
  lastTurnOf(tableId: number, seat: number): number {
    return this.lastTurn().get({ tableId, seat })?.number ?? 0;
  }

  /** Whether a seat has had a turn since another person last took an action by hand. */
  hadLastTurn(tableId: number, seat: number): boolean {
    const turns = this.whoMade(tableId).filter(({ onTurn }) => onTurn);
    return turns.findLast((turn) => turn.seat === seat || (turn.madeBy === "player" && !turn.isPlanned))?.seat === seat;
  }

  private readonly makers = prepared(() =>
    this.db
      .select({ seat: moves.seat, madeBy: moves.madeBy, isPlanned: moves.isPlanned, onTurn: moves.onTurn })
      .from(moves)
      .where(ofTable)
      .orderBy(asc(moves.number)),
  );

  private whoMade(tableId: number): Pick<MoveRow, "seat" | "madeBy" | "isPlanned" | "onTurn">[] {
    return this.makers().all({ tableId });
  }

  missedATurn(tableId: number, seat: number): boolean {
    return this.whoMade(tableId).some((move) => move.seat === seat && isMissedTurn(move));
  }

  /** Since the seat's player last did anything. */
  turnsMissedInARow(tableId: number, seat: number): number {
    const theirs = this.whoMade(tableId).filter((move) => move.seat === seat);
    return theirs.slice(theirs.findLastIndex(({ madeBy }) => madeBy === "player") + 1).filter(isMissedTurn).length;
  }

  /** The seats that have missed turns since any person last moved, each as often as it has. */
  missedSinceAnyoneMoved(tableId: number): number[] {
    const made = this.whoMade(tableId);
    const since = made.slice(made.findLastIndex(({ madeBy }) => madeBy === "player") + 1);
    return since.filter(isMissedTurn).map(({ seat }) => seat);
  }

  /** The clock has had to move, and no player or referee ever has. */
  wasLeftToTheClock(tableId: number): boolean {
    const makers = new Set(this.whoMade(tableId).map(({ madeBy }) => madeBy));
    return makers.has("clock") && !makers.has("player") && !makers.has("referee");
  }

  private readonly lastByPlayer = prepared(() =>
    this.db
      .select({ at: moves.at })
      .from(moves)
      .where(and(ofTable, eq(moves.madeBy, "player")))
      .orderBy(desc(moves.number)),
  );

  /** When a person last moved; 0 if nobody has. */
  lastPlayerMoveAt(tableId: number): number {
    return this.lastByPlayer().get({ tableId })?.at ?? 0;
  }

  /** A person's or a channel's latest rolls outside games, oldest first. */
  freeRolls(guildId: string, of: { userId: string } | { channelId: string }, limit: number, span?: Span): RollRow[] {
    const theirs =
      "userId" in of ? and(eq(rolls.guildId, guildId), eq(rolls.userId, of.userId)) : eq(rolls.channelId, of.channelId);
    const free = this.db
      .select()
      .from(rolls)
      .where(and(isNull(rolls.tableId), theirs, span && between(rolls.at, span.from, span.to)));
    return free.orderBy(desc(rolls.id)).limit(limit).all().reverse();
  }

  addTalk(said: typeof talk.$inferInsert): void {
    this.db.insert(talk).values(said).run();
  }

  private readonly talkAt = prepared(() =>
    this.db
      .select()
      .from(talk)
      .where(eq(talk.tableId, placeholder("tableId")))
      .orderBy(asc(talk.id)),
  );

  talk(tableId: number): (typeof talk.$inferSelect)[] {
    return this.talkAt().all({ tableId });
  }

  addIntervention(intervention: typeof interventions.$inferInsert): void {
    this.db.insert(interventions).values(intervention).run();
  }

  /** Newest first. */
  interventions(
    guildId: string,
    { tableId, refereeId, action }: LogFilter,
    limit: number,
    skipped = 0,
  ): Intervention[] {
    const wanted = and(
      eq(interventions.guildId, guildId),
      tableId === undefined ? undefined : eq(interventions.tableId, tableId),
      refereeId ? eq(interventions.refereeId, refereeId) : undefined,
      action ? eq(interventions.action, action) : undefined,
    );
    return this.db
      .select()
      .from(interventions)
      .where(wanted)
      .orderBy(desc(interventions.id))
      .limit(limit)
      .offset(skipped)
      .all();
  }
}
