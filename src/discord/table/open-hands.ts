import { LRUCache } from "lru-cache";
import type { Log } from "../../lib/log.ts";
import { awaitedAt } from "../../tables/asking.ts";
import { rulesAt } from "../../tables/rules.ts";
import type { Table } from "../../tables/schema.ts";
import { stateOf } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Api, InteractionKey } from "../rest/api.ts";
import { handMessage } from "./hand.ts";
import { seatSceneOf } from "./scene.ts";

/** An interaction's token lasts 15 minutes. */
const REACH_MS = 14 * 60 * 1000;
const MOST_KEPT = 5000;

interface Screen {
  token: InteractionKey;
  /** What they were last shown; null if that is no longer under the board. */
  shown: { moveCount: number; facts: string } | null;
}

const factsOf = (store: TableStore, table: Table, seat: number): string =>
  JSON.stringify(rulesAt(store, table).rules.privateFacts(stateOf(store, table), seat));

/**
 * The players who have just been in their table's channel. Their last press lets the bot show them their hand there
 * again, unasked, when others have moved. It is in memory only: without it they press "My hand".
 */
export class OpenHands {
  private readonly open = new LRUCache<string, Screen>({ max: MOST_KEPT, ttl: REACH_MS });

  constructor(
    private readonly store: TableStore,
    private readonly api: Api,
    private readonly log: Log,
  ) {}

  remember(tableId: number, userId: string, { id, applicationId, token, channelId }: InteractionKey): void {
    const key = `${tableId} ${userId}`;
    this.open.set(key, { token: { id, applicationId, token, channelId }, shown: this.open.get(key)?.shown ?? null });
  }

  markShown(table: Table, userId: string, seat: number): void {
    const screen = this.open.get(`${table.id} ${userId}`);
    if (screen) screen.shown = { moveCount: table.moveCount, facts: factsOf(this.store, table, seat) };
  }

  /** After a board is posted: those who are now waited for, or whose cards have changed, get their hand under it. */
  async refresh(tableId: number): Promise<void> {
    const { api, log } = this;
    const table = this.store.tables.get(tableId);
    if (table.status !== "running" || !this.store.lifecycles[table.mode].knowsMoves || api.strain.isHigh) return;
    const seated = this.store.tables.seats(tableId);
    const awaited = awaitedAt(this.store, table, seated);
    const sendings = seated.map(async (player) => {
      const { seat, userId } = player;
      const key = `${tableId} ${userId}`;
      const screen = this.open.get(key);
      if (!screen || userId === null || screen.shown?.moveCount === table.moveCount) return;
      if (!awaited.includes(player) && screen.shown?.facts === factsOf(this.store, table, seat)) return;
      this.markShown(table, userId, seat);
      const hand = handMessage(seatSceneOf(this.store, table, seat), "underBoard");
      await api.followUp(screen.token, hand, "private").catch((error: unknown) => {
        this.open.delete(key);
        log.debug({ error }, "a hand could not be shown unasked");
      });
    });
    await Promise.all(sendings);
  }
}
