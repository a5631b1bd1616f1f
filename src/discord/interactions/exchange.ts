import {
  type Interaction,
  InteractionContextType,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord.js";
import type { App } from "../context.ts";
import type { Button } from "../messages/components.ts";
import { componentsOf, MOST_ROWS } from "../messages/components.ts";
import type { Message, Payload } from "../messages/message.ts";
import { errorCode } from "../rest/send.ts";
import type { Form } from "./forms.ts";
import { modalOf } from "./forms.ts";

export interface LostAnswer {
  text: string;
  isPublic: boolean;
}

/** The ways to answer an interaction, and how it has gone. Every answer is private unless its name says otherwise. */
export class Exchange {
  /** Its handler has changed the database. */
  isStored = false;
  /** The first answer that Discord did not take. */
  lost: LostAnswer | null = null;
  /** The last private answer, and whether it is a new message. */
  latestAnswer: { message: Message; isNew: boolean } | null = null;
  /** Buttons that go under each private answer, where there is room. */
  footer: Button[] = [];
  /** The pressed message is of no more use, so even a reply, or the wait for one, takes its place. */
  isPressedSpent = false;
  /** The pressed message stands in for a deferred answer. */
  private isPressedWaiting = false;
  private unpictured: Message | null = null;
  private progress: "unanswered" | "deferred" | "answered" | "missed" = "unanswered";
  /** Null while only Discord knows it. */
  private latestId: string | null = null;
  private writesSeen: number;

  constructor(
    readonly app: App,
    readonly interaction: Interaction,
  ) {
    this.writesSeen = app.store.writeCount;
  }

  /** Alone with the bot. In a DM between people, which has no server either, others would read along. */
  get inDm(): boolean {
    return this.interaction.guildId === null && this.interaction.context !== InteractionContextType.PrivateChannel;
  }

  get isUnanswered(): boolean {
    return this.progress === "unanswered";
  }

  /** The message whose button or menu this is. */
  get pressed(): { id: string; isPrivate: boolean } | null {
    const message =
      this.interaction.isMessageComponent() || this.interaction.isModalSubmit() ? this.interaction.message : null;
    return message && { id: message.id, isPrivate: this.inDm || message.flags.has(MessageFlags.Ephemeral) };
  }

  /** Waits for something slow, while others may write. Writes are synchronous, so any since the last wait is its own. */
  async waitFor<Result>(slow: Promise<Result>): Promise<Result> {
    this.isStored ||= this.app.store.writeCount !== this.writesSeen;
    try {
      return await slow;
    } finally {
      this.writesSeen = this.app.store.writeCount;
    }
  }

  reply(bare: Message): Promise<void> {
    if (this.replacesPressed) return this.show(bare);
    const message = this.withFooter(bare);
    this.latestAnswer = { message, isNew: !(this.isPressedWaiting && this.progress === "deferred") };
    return this.tracking(message, false, this.sendPrivately(message));
  }

  /** Takes the place of the pressed message if that is private, and is a new reply otherwise. */
  show(bare: Message): Promise<void> {
    if (!this.pressed?.isPrivate || !this.isUnanswered) return this.reply(bare);
    const message = this.withFooter(bare);
    this.latestId = this.pressed.id;
    this.latestAnswer = { message, isNew: false };
    const update = this.answerWith(InteractionResponseType.UpdateMessage, message).catch((error: unknown) => {
      // The pressed message has just been replaced by a newer one.
      if (errorCode(error) !== RESTJSONErrorCodes.UnknownMessage) throw error;
      [this.latestId, this.latestAnswer] = [null, { message, isNew: true }];
      return this.sendPrivately(message);
    });
    return this.tracking(message, false, update);
  }

  /** Moves a private first answer below what has been posted since. */
  async answerAgainBelow(message: Message): Promise<void> {
    const hasFirstAnswer = this.lost === null;
    await this.reply(message);
    if (!hasFirstAnswer) return;
    await this.app.api
      .removeAnswer(this.interaction)
      .catch((error: unknown) => this.app.log.debug({ error }, "a first answer stays"));
  }

  async latestAnswerId(): Promise<string> {
    return this.latestId ?? this.waitFor(this.app.api.answerId(this.interaction));
  }

  /** The first answer, for all to see. */
  replyPublicly(message: Message): Promise<void> {
    return this.tracking(message, true, this.answerWith(InteractionResponseType.ChannelMessageWithSource, message));
  }

  /** The first answer: changes the pressed message for all who see it. */
  async updatePublicly(message: Message): Promise<void> {
    await this.waitFor(this.answerWith(InteractionResponseType.UpdateMessage, message));
    // A picture that came late could land on a message that has changed since.
    await this.addPicture();
  }

  /** There is no public defer: its placeholder would take in the next private follow-up, for all to see. */
  defer(): Promise<void> {
    if (this.replacesPressed) {
      this.isPressedWaiting = true;
      const { body } = this.app.api.payloads.withoutPicture({ text: "⏳" });
      return this.waitFor(this.answer(InteractionResponseType.UpdateMessage, body, { leaves: "deferred" }));
    }
    const flags = this.inDm ? undefined : MessageFlags.Ephemeral;
    const type = InteractionResponseType.DeferredChannelMessageWithSource;
    return this.waitFor(this.answer(type, { flags }, { leaves: "deferred" }));
  }

  /** The route gets the fields' texts as its values, in order. */
  showForm(form: Form): Promise<void> {
    if (this.interaction.isModalSubmit()) throw new FormAfterForm();
    const refused = this.app.refusedForms.textsOf(this.interaction.user.id, form);
    return this.waitFor(this.answer(InteractionResponseType.Modal, modalOf(form, refused)));
  }

  /** Gives the first answer its picture. The router calls it when the handler is done. */
  async addPicture(): Promise<void> {
    const { api, log } = this.app;
    const message = this.unpictured;
    if (!message) return;
    this.unpictured = null;
    const add = async ({ body, files }: Payload): Promise<void> => {
      const hasPicture = files.length > (message.files?.length ?? 0);
      if (!hasPicture && !message.picture?.inWords) return;
      // Whatever need not change is left alone, in case a press has changed it in the meantime.
      const { attachments, allowed_mentions, embeds, content } = body;
      const changes = hasPicture ? { embeds: message.box ? embeds : undefined } : { embeds, content };
      await api.editAnswer(this.interaction, { body: { attachments, allowed_mentions, ...changes }, files });
    };
    await api.payloads.sending(this.interaction.channelId, message, add).catch((error: unknown) => {
      // A newer message may have taken its place while the picture was painted.
      if (errorCode(error) !== RESTJSONErrorCodes.UnknownMessage)
        log.warn({ error }, "an answer stays without its picture");
    });
  }

  private get replacesPressed(): boolean {
    return this.isPressedSpent && this.pressed?.isPrivate === true && this.isUnanswered;
  }

  private withFooter(message: Message): Message {
    if (this.footer.length === 0) return message;
    const own = message.rows ?? [];
    // Discord refuses a message that has an id twice.
    const ids = new Set(own.flat().map(({ id }) => id));
    const rows = [...own, this.footer.filter(({ id }) => !ids.has(id))];
    return componentsOf(rows).length <= MOST_ROWS ? { ...message, rows } : message;
  }

  private async tracking({ text = "" }: Message, isPublic: boolean, sending: Promise<void>): Promise<void> {
    try {
      await this.waitFor(sending);
    } catch (error) {
      this.lost ??= { text, isPublic };
      throw error;
    }
  }

  private async sendPrivately(message: Message): Promise<void> {
    const { api } = this.app;
    if (this.progress === "missed") throw new TooLate();
    if (this.progress === "unanswered") {
      const flags = this.inDm ? undefined : MessageFlags.Ephemeral;
      await this.answerWith(InteractionResponseType.ChannelMessageWithSource, message, flags);
    } else if (this.progress === "deferred") {
      this.progress = "answered";
      await api.payloads.sending(this.interaction.channelId, message, (payload) =>
        api.editAnswer(this.interaction, payload),
      );
    } else this.latestId = await api.followUp(this.interaction, message, this.inDm ? "public" : "private");
  }

  private async answer(
    type: InteractionResponseType,
    data: object,
    { files, leaves = "answered" }: { files?: Payload["files"]; leaves?: "deferred" | "answered" } = {},
  ): Promise<void> {
    this.progress = leaves;
    try {
      await this.app.api.answer(this.interaction, type, data, files);
    } catch (error) {
      // An answer that was refused leaves room for another; one that got no reply may well have arrived.
      const code = errorCode(error);
      if (code !== null) this.progress = code === RESTJSONErrorCodes.UnknownInteraction ? "missed" : "unanswered";
      throw error;
    }
  }

  /** Neither the first answer nor what follows it waits for a picture: that is added afterwards. */
  private async answerWith(type: InteractionResponseType, message: Message, flags?: MessageFlags): Promise<void> {
    const { api } = this.app;
    const { channelId } = this.interaction;
    const send = ({ body, files }: Payload): Promise<void> => this.answer(type, { ...body, flags }, { files });
    await api.payloads.sending(channelId, message, send, (whole) => api.payloads.withoutPicture(whole));
    if (message.picture && !api.payloads.isUploadLimited(channelId)) this.unpictured = message;
  }
}

/** Discord lets no form answer a form, so a press has to come between the two. */
export class FormAfterForm extends Error {
  override readonly name = "FormAfterForm";
}

class TooLate extends Error {
  override readonly name = "TooLate";
}
