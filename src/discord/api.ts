import { ChannelType, DiscordAPIError, type InteractionResponseType, MessageFlags, REST, Routes } from "discord.js";
import { z } from "zod";
import type { Log } from "../log.ts";
import { type Message, type Payload, payloadOf } from "./message.ts";
import type { Painter } from "./pictures/painter.ts";

/** Past this many waiting pictures, a message goes with its text alone rather than late. */
const MAX_PICTURE_BACKLOG = 20;

const made = z.object({ id: z.string() });

export interface InteractionKey {
  id: string;
  applicationId: string;
  token: string;
}

export const errorCode = (error: unknown): number | string | null =>
  error instanceof DiscordAPIError ? error.code : null;

/** Every request that the bot makes after logging in. */
export class Api {
  /** Discord exempts interactions from its 50 requests a second, but the client's own REST would count them. */
  private readonly exempt: REST;

  constructor(
    private readonly rest: REST,
    private readonly painter: Painter,
    private readonly log: Log,
  ) {
    this.exempt = new REST({
      api: rest.options.api,
      timeout: rest.options.timeout,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // A follow-up has no nonce, so a blind repeat could post it twice.
      retries: 0,
      // Each interaction's token gets a queue of its own.
      handlerSweepInterval: 10_000,
    });
  }

  async withPicture(message: Message): Promise<Payload> {
    if (!message.picture || this.painter.backlog > MAX_PICTURE_BACKLOG) return payloadOf(message, null);
    const png = await this.painter.paint(message.picture).catch((error: unknown) => {
      this.log.warn({ error }, "a picture could not be painted");
      return null;
    });
    return payloadOf(message, png);
  }

  /** Discord drops a repeat of the same `nonce`. */
  async post(channelId: string, message: Message, nonce: string): Promise<string> {
    const { body, files } = await this.withPicture(message);
    const posted = await this.rest.post(Routes.channelMessages(channelId), {
      body: { ...body, nonce, enforce_nonce: true },
      files,
    });
    return made.parse(posted).id;
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<void> {
    await this.rest.patch(Routes.channelMessage(channelId, messageId), await this.withPicture(message));
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.rest.delete(Routes.channelMessage(channelId, messageId));
  }

  async openDm(userId: string): Promise<string> {
    return made.parse(await this.rest.post(Routes.userChannels(), { body: { recipient_id: userId } })).id;
  }

  async startThread(channelId: string, name: string): Promise<string> {
    const body = { name, type: ChannelType.PublicThread, auto_archive_duration: 10_080 };
    return made.parse(await this.rest.post(Routes.threads(channelId), { body })).id;
  }

  async answer(
    { id, token }: InteractionKey,
    type: InteractionResponseType,
    data?: object,
    files?: Payload["files"],
  ): Promise<void> {
    await this.exempt.post(Routes.interactionCallback(id, token), { body: { type, data }, files, auth: false });
  }

  async followUp(
    { applicationId, token }: InteractionKey,
    message: Message,
    visibility: "private" | "public",
  ): Promise<string> {
    const { body, files } = await this.withPicture(message);
    const flags = visibility === "private" ? MessageFlags.Ephemeral : undefined;
    const query = new URLSearchParams({ wait: "true" });
    return made.parse(
      await this.exempt.post(Routes.webhook(applicationId, token), {
        body: { ...body, flags },
        files,
        query,
        auth: false,
      }),
    ).id;
  }

  async editAnswer({ applicationId, token }: InteractionKey, payload: Payload): Promise<void> {
    await this.exempt.patch(Routes.webhookMessage(applicationId, token), { ...payload, auth: false });
  }

  close(): void {
    this.exempt.clearHandlerSweeper();
    this.exempt.clearHashSweeper();
  }
}
