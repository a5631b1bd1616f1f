import { sealOf } from "../engine/dice.ts";
import { unixSeconds } from "../lib/text/amounts.ts";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import type { OwedButton } from "../store/schema/outbox.ts";
import { tableControls } from "./controls.ts";
import type { Entrant, TableOptions } from "./hooks.ts";
import { tell } from "./notices.ts";
import { freshDeadline } from "./pace.ts";
import { policyAtOpening } from "./policy.ts";
import { gameOf } from "./rules.ts";
import type { SeatRow, Table } from "./schema.ts";
import { dealIfReady } from "./start.ts";
import type { TableStore } from "./store.ts";

// An arranged table's seats are reserved for its players, and all that they say is "ready".

export function openArranged(
  store: TableStore,
  options: TableOptions & Pick<Table, "channelId" | "rulesetHash" | "matchId">,
  seated: readonly (Entrant & Pick<SeatRow, "name">)[],
  heading: Phrase,
): Table {
  const seed = store.newSeed();
  const policy = policyAtOpening(options, gameOf(store, options));
  const table = store.tables.create({
    ...options,
    policy,
    seed,
    seal: sealOf(seed),
    status: "lobby",
    openedAt: store.now(),
  });
  store.tables.replaceSeats(
    table.id,
    seated.map((seat) => ({ ...seat, ready: seat.userId === null })),
  );
  tell(store, table, [heading, phrase("table.notice.arranged", { number: table.number, seal: table.seal })]);
  return dealIfReady(store, store.tables.update(table.id, freshDeadline(store, table)));
}

export const readyButton = ({ id }: Table): OwedButton => ({
  id: tableControls.join.id(id),
  label: phrase("table.button.ready"),
});

export function remindUnready(store: TableStore, table: Table): void {
  const { guildId, channelId, deadline } = table;
  const text = [phrase("table.notice.getReady", { channelId, at: unixSeconds(deadline ?? 0) })];
  tell(store, table, text);
  for (const { userId, ready } of store.tables.seats(table.id))
    if (userId !== null && !ready)
      store.outbox.owe({ type: "post", guildId, to: { userId }, text, buttons: [readyButton(table)], isUrgent: true });
}
