import { percent } from "../lib/text/amounts.ts";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { handNames } from "../record/hand-names.ts";
import { drawnBy } from "../tables/by-hand/rolls.ts";
import { seenBy } from "../tables/coaching.ts";
import { seatOf } from "../tables/person.ts";
import { rulesAt } from "../tables/rules.ts";
import type { SeatRow, Table } from "../tables/schema.ts";
import { sameData, stateOf } from "../tables/state.ts";
import type { TableStore } from "../tables/store.ts";

export const MOST_MISSES = 3;
const DECLINES = phrase("coach.declines");

/** A point of the chart: one's total after the deal, or after a move of one's own. */
export interface ReviewPoint {
  total: number;
  /** What an average draw would have given. */
  promised: number;
  isMiss: boolean;
}

export interface Review {
  findings: Phrase[];
  moves: Phrase[];
  chart: { goal: number; points: ReviewPoint[] } | null;
}

/** The bot knows only the cards that came. */
function reviewByHand(store: TableStore, table: Table, seat: SeatRow): Review {
  const { cards } = drawnBy(seat, store.log.rollsByHand(table.id));
  const luck = rulesAt(store, table).rules.coach.judgeDraws?.(seat.deck?.order ?? [], cards);
  return {
    findings: [phrase("coach.review.byHand"), ...(luck ? [luck] : [])],
    moves: [phrase("hand.audit.drawn", { name: seat.name, cards: cards.join(", ") || "–" })],
    chart: null,
  };
}

/** A game that is over, for one of its players, from nothing but what they were shown in it. */
export function reviewGame(store: TableStore, { tableId, userId }: { tableId: number; userId: string }): Review {
  const table = store.tables.get(tableId);
  const player = seatOf(store, table, userId);
  if (!store.lifecycles[table.mode].knowsMoves) return reviewByHand(store, table, player);
  const { seat } = player;
  const { rules, notation } = rulesAt(store, table);
  const names = store.tables.seats(tableId).map(({ name }) => name);
  const told = (move: unknown): Phrase | null => (move === undefined ? null : notation.tellMove(move, seat, names));
  const seen = seenBy(store, table, seat);
  const judgement = rules.coach.judge?.(seen);
  const misses = judgement?.misses.slice(0, MOST_MISSES).sort((a, b) => a.index - b.index) ?? [];

  const [moves, points, findings]: [Phrase[], ReviewPoint[], Phrase[]] = [[], [], []];
  for (const [index, { ownMove, own, row }] of seen.entries()) {
    const miss = misses.find((each) => each.index === index);
    // Declining is no line of the list, unless it was a miss.
    const move = told(ownMove) ?? (miss ? DECLINES : null);
    const values = {
      number: points.length,
      move: move ?? undefined,
      total: own.total,
      cards: handNames(own),
    };
    if (move || index === 0) {
      moves.push(phrase(`coach.review.${!move ? "dealt" : row.madeBy === "player" ? "move" : "madeFor"}`, values));
      points.push({
        total: own.total,
        promised: own.total - (judgement?.surprises[index] ?? 0),
        isMiss: miss !== undefined,
      });
    } else if (!sameData(own.hand, seen[index - 1]?.own.hand)) moves.push(phrase("coach.review.changed", values));
    if (!miss) continue;
    const odds = { chance: percent(miss.chance), betterChance: percent(miss.betterChance) };
    findings.push(
      phrase("coach.review.miss", {
        ...values,
        ...odds,
        total: seen[index - 1]?.own.total,
        better: told(miss.better) ?? DECLINES,
      }),
    );
  }
  if (findings.length === 0) findings.push(phrase(judgement ? "coach.review.noMiss" : "coach.review.noOdds"));
  if (judgement?.unexamined) findings.push(phrase("coach.review.unexamined", { count: judgement.unexamined }));
  const { goal } = notation.summary(stateOf(store, table));
  return { findings: [...findings, ...(judgement?.luck ?? [])], moves, chart: { goal, points } };
}
