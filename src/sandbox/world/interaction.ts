import { randomUUID } from "node:crypto";
import { InteractionContextType, InteractionType } from "discord.js";
import { invalidBody, refusal } from "../errors.ts";
import { Callback, type CallbackBody, type Suggestion } from "../schemas/callback.ts";
import { EPHEMERAL } from "../schemas/message.ts";
import { type Channel, channelJson } from "./channel.ts";
import { type Content, compose, MAX_FILE_BYTES, revise } from "./compose.ts";
import type { Account } from "./members.ts";
import type { Message, Modal } from "./message.ts";
import { newId, type Platform } from "./platform.ts";
import { memberJson, messageJson, userJson } from "./wire.ts";

export const TOKEN_LIFE_MS = 15 * 60_000;

export type InteractionHost = Platform & { interactions: Map<string, Interaction> };

type Outcome =
  | { kind: "message" | "update"; message: Message }
  /** The message is the placeholder, or the pressed message when an update was deferred. */
  | { kind: "defer"; message: Message }
  | { kind: "modal"; modal: Modal }
  | { kind: "suggestions"; suggestions: Suggestion[] }
  | { kind: "timeout" };

/** The bot's first response to something that a person did. */
export type Answer = Outcome & {
  /** The messages that this interaction has made or changed so far, as they are now. */
  messages: () => Message[];
};

export interface Action {
  type: InteractionType;
  person: Account;
  channel: Channel;
  data: object;
  command?: string;
  /** The message whose component was used. */
  source?: Message | null;
}

export function interact(world: InteractionHost, action: Action): Promise<Answer> {
  return new Promise((resolve) => new Interaction(world, action, resolve).send());
}

export class Interaction {
  readonly id = newId();
  readonly token = randomUUID();
  readonly createdAt: number;
  private state: "waiting" | "answered" | "missed" = "waiting";
  private originalId: string | null = null;
  private answeredPrivately = false;
  private readonly messageIds = new Set<string>();
  private deadline: NodeJS.Timeout | undefined;

  constructor(
    private readonly world: InteractionHost,
    private readonly action: Action,
    private readonly onAnswer: (answer: Answer) => void,
  ) {
    this.createdAt = world.now();
  }

  get type(): InteractionType {
    return this.action.type;
  }

  send(): void {
    const { world } = this;
    // A benchmark cannot afford to hold a quarter of an hour of interactions.
    world.forgetOlderThan(world.settings.keepHistory ? TOKEN_LIFE_MS : 5 * 60_000, world.interactions);
    world.interactions.set(this.token, this);
    this.deadline = setTimeout(() => this.miss(), world.settings.deadlineMs);
    world.emit("dispatch", "INTERACTION_CREATE", 0, () => this.json());
  }

  /** Gives up on the bot's first answer, if it is still due. */
  miss(): void {
    if (this.state !== "waiting") return;
    this.world.stats.missedDeadlines++;
    this.settle({ kind: "timeout" });
  }

  respond(body: CallbackBody, files: Content["files"]): Message | null {
    if (this.world.now() - this.createdAt > this.world.settings.deadlineMs) this.miss();
    if (this.state === "missed") throw refusal(10062);
    if (this.state === "answered") throw refusal(40060);
    if (!this.allows(body.type)) throw invalidBody(`type: ${body.type} cannot answer this interaction`);

    const outcome = this.carryOut(body, files);
    const message = "message" in outcome ? outcome.message : null;
    this.originalId = message?.id ?? null;
    this.answeredPrivately = Boolean(message?.onlyFor);
    if (message) this.messageIds.add(message.id);
    this.settle(outcome);
    return message;
  }

  followUp(content: Content): Message {
    this.requireUsableToken();
    const original = this.action.channel.messages.get(this.originalId ?? "");
    // The first follow-up fills a deferred placeholder, whose visibility is already fixed.
    if (original?.loading) return revise(this.world, this.action.channel, original, content);
    const message = this.post(this.composeReply(content));
    if (this.answeredPrivately && message.onlyFor === null) this.world.stats.repliesToNothing++;
    return message;
  }

  find(messageId: string): Message {
    this.requireUsableToken();
    const id = messageId === "@original" ? this.originalId : messageId;
    const message = id !== null && this.messageIds.has(id) && this.action.channel.messages.get(id);
    if (!message) throw refusal(10008);
    return message;
  }

  edit(messageId: string, content: Content): Message {
    return revise(this.world, this.action.channel, this.find(messageId), content);
  }

  delete(messageId: string): void {
    this.action.channel.deleteMessage(this.find(messageId));
  }

  private allows(callback: CallbackBody["type"]): boolean {
    if (this.type === InteractionType.ApplicationCommandAutocomplete) return callback === Callback.suggestions;
    if (callback === Callback.modal) return this.type !== InteractionType.ModalSubmit;
    if (callback === Callback.update || callback === Callback.deferUpdate) return Boolean(this.action.source);
    return callback !== Callback.suggestions;
  }

  private carryOut(body: CallbackBody, files: Content["files"]): Outcome {
    const { person, channel, source = null } = this.action;
    if (channel.deleted) throw refusal(10003);
    switch (body.type) {
      case Callback.message:
        return { kind: "message", message: this.post(this.composeReply({ body: body.data, files })) };
      case Callback.defer:
        return { kind: "defer", message: this.post({ ...this.blank(body.data?.flags), loading: true }) };
      case Callback.deferUpdate:
      case Callback.update: {
        const current = channel.messages.get(source?.id ?? "");
        if (body.type === Callback.deferUpdate && source) return { kind: "defer", message: current ?? source };
        if (!current) throw refusal(10008);
        const changes = "data" in body ? body.data : null;
        return { kind: "update", message: revise(this.world, channel, current, { body: changes ?? {}, files }) };
      }
      case Callback.suggestions:
        return { kind: "suggestions", suggestions: body.data.choices };
      case Callback.modal: {
        const { custom_id: customId, title, components: fields } = body.data;
        return { kind: "modal", modal: { customId, title, fields, channelId: channel.id, shownTo: person.id, source } };
      }
    }
  }

  private blank(flags: number | null | undefined): Message {
    const { type, person, channel, command = null } = this.action;
    return {
      ...this.world.draft(channel, this.world.bot),
      onlyFor: (flags ?? 0) & EPHEMERAL ? person.id : null,
      origin: { id: this.id, type, command: this.state === "waiting" ? command : null, user: person.user },
    };
  }

  private composeReply(content: Content): Message {
    return compose(this.world, this.action.channel, this.blank(content.body.flags), content);
  }

  private post(message: Message): Message {
    if (this.action.channel.locked && message.onlyFor === null) throw refusal(160005);
    this.messageIds.add(message.id);
    return this.action.channel.post(message);
  }

  private requireUsableToken(): void {
    if (this.world.now() - this.createdAt >= TOKEN_LIFE_MS) throw refusal(50027);
    if (this.state !== "answered") throw refusal(10015);
    if (this.action.channel.deleted) throw refusal(10003);
  }

  private settle(outcome: Outcome): void {
    const { person, channel } = this.action;
    clearTimeout(this.deadline);
    this.state = outcome.kind === "timeout" ? "missed" : "answered";
    if (this.world.settings.keepHistory && (outcome.kind === "modal" || outcome.kind === "suggestions")) {
      person.received.push(outcome);
    }
    const messages = () => [...this.messageIds].flatMap((id) => channel.messages.get(id) ?? []);
    this.onAnswer({ ...outcome, messages });
    this.world.emit("change", { kind: "interaction" });
  }

  private json(): object {
    const { type, person, channel, data, source } = this.action;
    const { guild } = channel;
    const member = guild?.members.get(person.id);
    return {
      id: this.id,
      application_id: this.world.bot.id,
      token: this.token,
      version: 1,
      type,
      data,
      channel_id: channel.id,
      channel: channelJson(this.world, channel),
      locale: person.locale,
      app_permissions: String(channel.botPermissions),
      attachment_size_limit: MAX_FILE_BYTES,
      entitlements: [],
      authorizing_integration_owners: { 0: guild?.id ?? "0" },
      context: guild ? InteractionContextType.Guild : InteractionContextType.BotDM,
      ...(source && { message: messageJson(this.world, source) }),
      ...(guild && member
        ? { guild_id: guild.id, guild_locale: "en-US", member: memberJson(guild, member) }
        : { user: userJson(person) }),
    };
  }
}
