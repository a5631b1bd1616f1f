import type { Phrase } from "../lib/text/phrase.ts";
import type { Translate } from "../lib/text/translate.ts";
import type { OutboxRow } from "../store/schema/outbox.ts";
import type { Order } from "../tables/desk.ts";
import type { Person } from "../tables/person.ts";
import type { Table } from "../tables/schema.ts";
import type { Message } from "./messages/message.ts";

export interface DirectMessage {
  id: string;
  channelId: string;
  from: Person;
  text: string;
  file?: { url: string; size: number };
}

/** How a feature plugs into the bot. Where one answer is needed, the first feature that has one gives it. */
export interface DiscordHooks {
  /** By the `of` of an update that is owed: delivers it, and settles its rows. */
  deliverers?: Record<string, (id: number, rows: OutboxRow[]) => Promise<void>>;
  /** What someone who has sat down is shown. */
  seatedMessage?(t: Translate, userId: string, table: Table, notes: Phrase[]): Message;
  /** A void that would undo more than its own game is asked about first. */
  questionBeforeVoid?(t: Translate, order: Order): Message | undefined;
  answerDm?(t: Translate, dm: DirectMessage): Promise<Message>;
  /** The people whose DMs are awaited, each with the time from which one is of use. */
  awaitedDms?(): Map<string, number>;
  /** The bot has tried to deliver what a table's channel is owed. */
  onTableDelivery?(tableId: number, isShutOut: boolean): void;
  /** Something has changed on a server that may let the bot do what it could not. */
  onAccessChanged?(guildId: string | undefined): void;
  /** The live tables whose threads go with a deleted channel. Discord says nothing of each. */
  tablesUnder?(channelId: string): number[];
  /** Runs at the start, and then every quarter of an hour. */
  upkeep?(): Promise<void>;
}
