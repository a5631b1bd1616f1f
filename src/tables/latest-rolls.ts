import type { Span } from "./queries/log.ts";
import type { RollRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

const TABLES_A_STEP = 50;

/** A person's or a channel's latest rolls, in games and outside them, oldest first. Older games are never read. */
export function latestRolls(
  { log, tables }: TableStore,
  guildId: string,
  of: { userId: string } | { channelId: string },
  limit: number,
  { from, to, onlyFree }: Span & { onlyFree?: boolean } = { from: 0, to: Number.MAX_SAFE_INTEGER },
): RollRow[] {
  let found = log.freeRolls(guildId, of, limit, { from, to });
  if (onlyFree) return found;
  const add = (some: readonly Table[]): void => {
    const rolls = some
      .filter((table) => table.guildId === guildId && table.openedAt <= to)
      .flatMap(({ id }) => log.rolls(id));
    const wanted = rolls.filter(
      ({ userId, at }) => (!("userId" in of) || userId === of.userId) && at >= from && at <= to,
    );
    found = [...found, ...wanted].sort((a, b) => a.id - b.id).slice(-limit);
  };
  add("userId" in of ? tables.liveOf(of.userId) : [tables.liveIn(of.channelId) ?? []].flat());
  for (let skipped = 0; ; skipped += TABLES_A_STEP) {
    const ended = tables.latestEnded(of, TABLES_A_STEP, skipped);
    const oldestKept = found.length === limit ? (found[0]?.at ?? 0) : from;
    const recent = ended.filter(({ endedAt }) => (endedAt ?? 0) >= oldestKept);
    add(recent);
    if (recent.length < TABLES_A_STEP) return found;
  }
}
