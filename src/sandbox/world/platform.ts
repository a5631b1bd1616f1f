import { EventEmitter } from "node:events";
import { SnowflakeUtil } from "discord.js";
import type { Command } from "../schemas/commands.ts";
import type { Attachment, Mentions, Message, User } from "./message.ts";

export interface Settings {
  token: string;
  botName: string;
  /** How long the bot has for its first answer to an interaction. */
  deadlineMs: number;
  /** When false, memory stays flat: no `received`, no file bytes, and only each channel's newest messages. */
  keepHistory: boolean;
  /** Whether the application may ask for privileged intents. */
  privilegedIntents: boolean;
}

export type Change =
  | { kind: "message" | "edit" | "delete"; message: Message }
  | { kind: "channel" | "commands" | "gateway" | "interaction" | "request" };

/** A gateway event, built only for sessions that have its intent. */
type Dispatch = [name: string, intent: number, payload: (intents: number) => object];

const NOBODY: Mentions = { users: [], roles: [], everyone: false };
let idsMade = 0;

/** Like Discord's, an id is the time and a count. So ids sort by age, and never repeat across runs. */
export function newId(): string {
  return String(((BigInt(Date.now()) - SnowflakeUtil.epoch) << 22n) + BigInt(idsMade++ % 2 ** 22));
}

/** What all of the loopback Discord shares: the bot, the clock, files, commands and events. */
export abstract class Platform extends EventEmitter<{ change: [Change]; dispatch: Dispatch }> {
  readonly bot: User;
  abstract readonly people: ReadonlyMap<string, User>;
  readonly files = new Map<string, Attachment>();
  readonly nonces = new Map<string, { message: Message; createdAt: number }>();
  commands = new Map<string, Command>();
  hasActivities = false;
  readonly stats = {
    /** Requests that count towards Discord's 50 a second. */
    limitedRequests: 0,
    exemptRequests: 0,
    /** Answers of 429. */
    throttledRequests: 0,
    /** Answers of 401, 403 or 429, too many of which get an address banned. */
    invalidRequests: 0,
    missedDeadlines: 0,
    /** Public follow-ups to a private first answer, which everyone else sees as a reply to nothing. */
    repliesToNothing: 0,
    logins: 0,
    resumes: 0,
  };
  skippedMs = 0;

  constructor(
    readonly origin: string,
    readonly settings: Settings,
  ) {
    super();
    this.setMaxListeners(0);
    this.bot = { id: "1000000000000000001", name: settings.botName, bot: true };
  }

  now(): number {
    return Date.now() + this.skippedMs;
  }

  /** An empty message, not yet posted. */
  draft(channel: { id: string }, author: User): Message {
    return {
      id: newId(),
      channelId: channel.id,
      author,
      content: "",
      embeds: [],
      components: [],
      attachments: [],
      onlyFor: null,
      loading: false,
      mentions: NOBODY,
      pings: [],
      origin: null,
      replyTo: null,
      threadId: null,
      system: false,
      createdAt: this.now(),
      editedAt: null,
    };
  }

  /** Deletes the old entries of a map that is in order of age. */
  forgetOlderThan(ageMs: number, entries: Map<string, { createdAt: number }>): void {
    for (const [key, { createdAt }] of entries) {
      if (this.now() - createdAt < ageMs) return;
      entries.delete(key);
    }
  }
}
