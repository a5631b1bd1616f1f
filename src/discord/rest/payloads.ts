import { LRUCache } from "lru-cache";
import type { Log } from "../../lib/log.ts";
import type { Translate } from "../../lib/text/translate.ts";
import type { CommandMentions } from "../interactions/mentions.ts";
import { lines } from "../messages/markdown.ts";
import { type Message, type Payload, payloadOf, unpictured } from "../messages/message.ts";
import type { Painter } from "../pictures/painter.ts";
import { errorCode } from "./send.ts";
import type { Strain } from "./strain.ts";

/** Past this many waiting pictures, or under strain, a message goes with its text alone rather than late. */
const MAX_PICTURE_BACKLOG = 20;

/** Discord has limited a server's uploads. Each refusal counts towards a ban, so a channel is left alone for a while. */
const UPLOADS_LIMITED = 400_001;
const UPLOADS_REST_MS = 10 * 60 * 1000;

/** Makes messages into what Discord takes: with their picture where there is time for it, and an upload is allowed. */
export class Payloads {
  private readonly uploadsLimitedIn = new LRUCache<string, true>({ max: 5000, ttl: UPLOADS_REST_MS });

  constructor(
    readonly painter: Painter,
    readonly mentions: CommandMentions,
    private readonly strain: Strain,
    private readonly uploadOf: (hash: string) => Buffer | undefined,
    private readonly translatorIn: (channelId: string) => Translate,
    private readonly log: Log,
  ) {}

  withoutPicture(message: Message): Payload {
    return payloadOf(message, null, this.mentions);
  }

  isUploadLimited(channelId: string | null): boolean {
    return this.uploadsLimitedIn.has(channelId ?? "");
  }

  /** Sends a message as `prepare` makes it; or, where no file can be uploaded, in words alone. */
  async sending<Result>(
    channelId: string | null,
    message: Message,
    send: (payload: Payload) => Promise<Result>,
    prepare = (whole: Message): Payload | Promise<Payload> => this.withPicture(whole),
  ): Promise<Result> {
    if (!this.isUploadLimited(channelId))
      try {
        return await send(await prepare(message));
      } catch (error) {
        if (errorCode(error) !== UPLOADS_LIMITED || channelId === null) throw error;
        this.uploadsLimitedIn.set(channelId, true);
      }
    const { files = [], text, ...rest } = unpictured(message);
    const note = files.length > 0 && this.translatorIn(channelId ?? "")("setup.place.noUploads");
    return send(this.withoutPicture({ ...rest, text: lines(text, note) }));
  }

  private async withPicture(message: Message): Promise<Payload> {
    if (!message.picture || this.painter.backlog > MAX_PICTURE_BACKLOG || this.strain.isHigh)
      return this.withoutPicture(unpictured(message));
    const png = await this.painter.paint(message.picture, this.uploadOf).catch((error: unknown) => {
      this.log.warn({ error }, "a picture could not be painted");
      return null;
    });
    return payloadOf(png ? message : unpictured(message), png, this.mentions);
  }
}
