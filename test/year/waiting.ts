/** All that can be under way, as rows with the table that each belongs to. */
const UNDER_WAY = {
  game: "select id from tables where status in ('lobby', 'running')",
  stake: "select table_id from held_stakes",
  debt: "select table_id from debts",
  hold: "select distinct table_id from holds",
  dispute: "select table_id from disputes where outcome is null or deadline is not null",
  inquiry: "select id from tables where inquiry_since is not null",
  championship: "select null from championships where status in ('signup', 'running')",
  pot: "select null from championships where pot in ('pending', 'held') and status != 'cancelled'",
  prize: `select null from entrants join championships c on c.id = championship_id
          where received != iif(status = 'cancelled', fee, prize)`,
  claim: "select null from claims where status = 'open'",
  request: "select null from goods_requests",
  trade: "select null from trades where status in ('draft', 'offered')",
};

export const underWay = (w) =>
  Object.entries(UNDER_WAY).flatMap(([what, query]) =>
    w.store.sqlite
      .prepare(query)
      .pluck()
      .all()
      .map((tableId) => ({ what, table: tableId === null ? undefined : w.store.tables.get(tableId) })),
  );

/** By the manual, no clock ends a referee's pause or an official game by hand. */
export const waitsForReferee = ({ table }) =>
  table !== undefined &&
  ((table.paused && table.pausedBy === "referee") || (table.mode === "hand" && table.policy.hasStakes));

export const described = ({ what, table }) =>
  table ? `${what} at table ${table.number}: ${table.mode}, ${table.status}${table.paused ? ", paused" : ""}` : what;
