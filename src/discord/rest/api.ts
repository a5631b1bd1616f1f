import {
  DiscordAPIError,
  type InteractionResponseType,
  MessageFlags,
  REST,
  RESTEvents,
  RESTJSONErrorCodes,
  type RequestData,
  RequestMethod,
  type RouteLike,
  Routes,
  type ThreadChannelType,
} from "discord.js";
import * as z from "zod";
import type { Message, Payload } from "../messages/message.ts";
import { Pace } from "./pace.ts";
import type { Payloads } from "./payloads.ts";
import { errorCode, isLongWait, send } from "./send.ts";
import type { Strain } from "./strain.ts";

/** A table waits while an interaction carries its board, so that gets little more than Discord's own 3 seconds. */
const INTERACTION_PATIENCE_MS = 4000;
const SLOW_UPLOAD_BYTES_A_MS = 100;
/** At the limit discord.js stalls every request for up to a second, and then sends them all at once. */
const SHARE_OF_LIMIT = 0.9;

const A_WEEK_IN_MINUTES = 10_080;

const { Get, Post, Patch, Delete } = RequestMethod;

const made = z.object({ id: z.string() });

const posted = made.extend({ content: z.string() });

const pastMessage = z.object({
  id: z.string(),
  content: z.string(),
  author: z.object({
    id: z.string(),
    username: z.string(),
    global_name: z.string().nullish(),
    bot: z.boolean().optional(),
  }),
  attachments: z.array(z.object({ url: z.string(), size: z.number() })),
  embeds: z.array(z.unknown()),
  components: z
    .array(z.object({ components: z.array(z.object({ custom_id: z.string().optional() })).optional() }))
    .optional(),
});

export type PastMessage = z.infer<typeof pastMessage>;

export interface InteractionKey {
  id: string;
  applicationId: string;
  token: string;
  channelId: string | null;
}

/** Every request that the bot makes after logging in. */
export class Api {
  onTokenRefused: () => void = () => {};
  /** Discord exempts interactions from its 50 requests a second, but the client's own REST would count them. */
  private readonly exempt: REST;
  /** A follow-up has no nonce, so a blind repeat could post a board twice. */
  private readonly exemptOnce: REST;
  /** Of the requests that Discord's limit counts. */
  readonly pace: Pace;

  constructor(
    private readonly rest: REST,
    readonly strain: Strain,
    readonly payloads: Payloads,
  ) {
    const options = {
      api: rest.options.api,
      timeout: rest.options.timeout,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      rejectOnRateLimit: isLongWait,
      // Each interaction's token gets a queue of its own.
      handlerSweepInterval: 10_000,
    };
    this.pace = new Pace(rest.options.globalRequestsPerSecond * SHARE_OF_LIMIT);
    // Each request that discord.js holds back says so. Were more added meanwhile, its queue might never get shorter.
    rest.on(RESTEvents.RateLimited, (limit) => {
      if (limit.global && !isLongWait(limit)) this.pace.countLater(limit.retryAfter);
    });
    this.exempt = new REST({ ...options, retries: 2 });
    this.exemptOnce = new REST({ ...options, retries: 0 });
  }

  /** Discord drops a repeat of the same `nonce`. */
  async post(channelId: string, message: Message, nonce: string): Promise<string> {
    return (await this.payloads.sending(channelId, message, (payload) => this.postPayload(channelId, payload, nonce)))
      .id;
  }

  /** For a message that says how things stand: if an earlier try did arrive, that one is brought up to date. */
  async postCurrent(channelId: string, message: Message, nonce: string): Promise<string> {
    return this.payloads.sending(channelId, message, async (payload) => {
      const { id, content } = await this.postPayload(channelId, payload, nonce);
      if (content !== payload.body.content?.trim()) await this.edit(channelId, id, message);
      return id;
    });
  }

  private async postPayload(
    channelId: string,
    { body, files }: Payload,
    nonce: string,
  ): Promise<z.infer<typeof posted>> {
    const data = { body: { ...body, nonce, enforce_nonce: true }, files };
    return posted.parse(await this.asBot(Post, Routes.channelMessages(channelId), data));
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<void> {
    await this.payloads.sending(channelId, message, (payload) =>
      this.asBot(Patch, Routes.channelMessage(channelId, messageId), payload),
    );
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.asBot(Delete, Routes.channelMessage(channelId, messageId));
  }

  /** Newest first. Without Read Message History there are none. */
  async latest(channelId: string, limit: number, before?: string): Promise<PastMessage[]> {
    const query = new URLSearchParams({ limit: String(limit), ...(before && { before }) });
    return pastMessage.array().parse(await this.asBot(Get, Routes.channelMessages(channelId), { query }));
  }

  /** Null for someone who is not on that server. */
  async membership(guildId: string, userId: string): Promise<{ roles: string[]; nick?: string | null } | null> {
    try {
      const member = await this.asBot(Get, Routes.guildMember(guildId, userId), {});
      return z.object({ roles: z.array(z.string()), nick: z.string().nullish() }).parse(member);
    } catch (error) {
      const code = errorCode(error);
      if (code === RESTJSONErrorCodes.UnknownMember || code === RESTJSONErrorCodes.UnknownGuild) return null;
      throw error;
    }
  }

  /** Where a thread beside this channel would go. Throws unless the bot can see it. */
  async threadParentOf(channelId: string): Promise<string> {
    const seen = z.object({ parent_id: z.string().nullish(), thread_metadata: z.unknown().optional() });
    const channel = seen.parse(await this.asBot(Get, Routes.channel(channelId), {}));
    return (channel.thread_metadata !== undefined && channel.parent_id) || channelId;
  }

  async openDm(userId: string): Promise<string> {
    return made.parse(await this.asBot(Post, Routes.userChannels(), { body: { recipient_id: userId } })).id;
  }

  async startThread(channelId: string, name: string, type: ThreadChannelType): Promise<string> {
    const body = { name, type, auto_archive_duration: A_WEEK_IN_MINUTES };
    return made.parse(await this.asBot(Post, Routes.threads(channelId), { body })).id;
  }

  async startPost(forumId: string, name: string, opening: Message, tagIds: string[]): Promise<string> {
    const message = this.payloads.withoutPicture(opening).body;
    const body = { name, message, applied_tags: tagIds, auto_archive_duration: A_WEEK_IN_MINUTES };
    return made.parse(await this.asBot(Post, Routes.threads(forumId), { body })).id;
  }

  async startThreadFrom(channelId: string, messageId: string, name: string): Promise<void> {
    await this.asBot(Post, Routes.threads(channelId, messageId), {
      body: { name, auto_archive_duration: A_WEEK_IN_MINUTES },
    });
  }

  async archiveThread(threadId: string): Promise<void> {
    await this.asBot(Patch, Routes.channel(threadId), { body: { archived: true } });
  }

  async removeThread(threadId: string): Promise<void> {
    await this.asBot(Delete, Routes.channel(threadId));
  }

  commands(applicationId: string): Promise<unknown> {
    const query = new URLSearchParams({ with_localizations: "true" });
    return this.asBot(Get, Routes.applicationCommands(applicationId), { query });
  }

  setCommands(applicationId: string, commands: object[]): Promise<unknown> {
    return this.asBot(RequestMethod.Put, Routes.applicationCommands(applicationId), { body: commands });
  }

  async answer(
    { id, token }: InteractionKey,
    type: InteractionResponseType,
    data?: object,
    files?: Payload["files"],
  ): Promise<void> {
    try {
      await this.byToken(this.exempt, Post, Routes.interactionCallback(id, token), { body: { type, data }, files });
    } catch (error) {
      // This was a repeat, and the try before it got through.
      if (errorCode(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
    }
  }

  async followUp(
    { applicationId, token, channelId }: InteractionKey,
    message: Message,
    visibility: "private" | "public",
  ): Promise<string> {
    await this.strain.giveWay();
    const [rest, flags] = visibility === "private" ? [this.exempt, MessageFlags.Ephemeral] : [this.exemptOnce];
    return this.payloads.sending(channelId, message, async ({ body, files }) => {
      const data = { body: { ...body, flags }, files, query: new URLSearchParams({ wait: "true" }) };
      return made.parse(await this.byToken(rest, Post, Routes.webhook(applicationId, token), data)).id;
    });
  }

  async editAnswer({ applicationId, token }: InteractionKey, payload: Payload): Promise<void> {
    await this.byToken(this.exempt, Patch, Routes.webhookMessage(applicationId, token), payload);
  }

  async answerId({ applicationId, token }: InteractionKey): Promise<string> {
    return made.parse(await this.byToken(this.exempt, Get, Routes.webhookMessage(applicationId, token), {})).id;
  }

  async removeAnswer({ applicationId, token }: InteractionKey): Promise<void> {
    await this.byToken(this.exempt, Delete, Routes.webhookMessage(applicationId, token), {});
  }

  close(): void {
    for (const rest of [this.exempt, this.exemptOnce]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }

  private async asBot(method: RequestMethod, fullRoute: RouteLike, data?: RequestData): Promise<unknown> {
    await this.pace.turn();
    try {
      return await send(this.rest, { ...data, method, fullRoute }, 2 * this.rest.options.timeout);
    } catch (error) {
      // discord.js now forgets the token, so nothing would ever be sent again.
      if (error instanceof DiscordAPIError && error.status === 401) this.onTokenRefused();
      throw error;
    }
  }

  private byToken(rest: REST, method: RequestMethod, fullRoute: RouteLike, data: RequestData): Promise<unknown> {
    const bytes = (data.files ?? []).reduce(
      (sum, file) => sum + (Buffer.isBuffer(file.data) ? file.data : String(file.data)).length,
      0,
    );
    const patienceMs = Math.min(INTERACTION_PATIENCE_MS + bytes / SLOW_UPLOAD_BYTES_A_MS, 2 * rest.options.timeout);
    return this.strain.during(send(rest, { ...data, method, fullRoute, auth: false }, patienceMs));
  }
}
