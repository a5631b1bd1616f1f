import {
  ComponentType,
  GuildMember,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  TextInputStyle,
} from "discord.js";
import { catalogueAt, serverCatalogue } from "../features/decks/catalogues.ts";
import type { Catalogue } from "../games/negyvenes/catalogue.ts";
import type { Asker } from "../tables/disclosure.ts";
import type { Person } from "../tables/person.ts";
import { type Phrase, phrase, Refusal } from "../text/phrase.ts";
import type { TextKey, Translate } from "../text/translate.ts";
import type { Jobs } from "../work/jobs.ts";
import { errorCode } from "./api.ts";
import type { AppStore } from "./context.ts";
import { type App, dmTranslator, translatorOf } from "./context.ts";
import { markdownOf } from "./markdown.ts";
import { type Message, type Payload, payloadOf } from "./message.ts";

/** In presses: what heavy work takes from its sender's allowance. */
const HEAVY_COST = 8;

export interface Form {
  id: string;
  title: string;
  fields: { label: string; placeholder?: string; value?: string; optional?: boolean; short?: boolean }[];
}

/** One interaction: who asks, and the ways to answer. Every answer is private unless its name says otherwise. */
export class Request {
  readonly store: AppStore;
  readonly userId: string;
  readonly channelId: string;
  t: Translate;
  /** What was asked for is stored, so no later failure may be told as a refusal. */
  isStored = false;
  private unpictured: Message | null = null;
  private progress: "unanswered" | "deferred" | "answered" | "missed" = "unanswered";

  constructor(
    readonly app: App,
    readonly interaction: Interaction,
  ) {
    this.store = app.store;
    this.userId = interaction.user.id;
    this.channelId = interaction.channelId ?? "";
    this.t = interaction.guildId ? translatorOf(app.store, interaction.guildId) : dmTranslator(app.store, this.userId);
  }

  get inDm(): boolean {
    return this.interaction.guildId === null;
  }

  get guildId(): string {
    if (this.interaction.guildId === null) throw new Refusal("table.refuse.serverOnly");
    return this.interaction.guildId;
  }

  /** The cards that exist here. A DM belongs to the server of a table that the person sits at. */
  get catalogue(): Catalogue {
    const { store, interaction, userId } = this;
    return serverCatalogue(store, interaction.guildId ?? store.tables.liveOf(userId).at(-1)?.guildId ?? "");
  }

  /** Those of this channel's game of Negyvenes, if it has one. */
  get catalogueHere(): Catalogue {
    const table = this.store.tables.liveIn(this.channelId);
    return table?.game === "negyvenes" ? catalogueAt(this.store, table) : this.catalogue;
  }

  get person(): Person {
    const { member, user } = this.interaction;
    return {
      userId: user.id,
      name: (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName,
    };
  }

  /** The referee role; or Manage Server, while no role is set or the one that was has been deleted. */
  get isReferee(): boolean {
    const { member, guild, memberPermissions } = this.interaction;
    const roleId = this.store.people.guild(this.guildId).refereeRoleId;
    if (roleId === null || (guild?.available && !guild.roles.cache.has(roleId))) {
      return memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
    }
    return member instanceof GuildMember ? member.roles.cache.has(roleId) : (member?.roles.includes(roleId) ?? false);
  }

  insistOnReferee(): void {
    if (!this.isReferee) throw new Refusal("table.refuse.notReferee");
  }

  get asker(): Asker {
    return { guildId: this.guildId, userId: this.userId, isReferee: this.isReferee };
  }

  /** The message whose button or menu this is. */
  get pressed(): { id: string; isPrivate: boolean } | null {
    const message =
      this.interaction.isMessageComponent() || this.interaction.isModalSubmit() ? this.interaction.message : null;
    return message && { id: message.id, isPrivate: this.inDm || message.flags.has(MessageFlags.Ephemeral) };
  }

  /** What was chosen from the menu, or typed into the form's fields in order. */
  get values(): string[] {
    const { interaction } = this;
    if (interaction.isStringSelectMenu()) return interaction.values;
    if (!interaction.isModalSubmit()) return [];
    return interaction.fields.fields.map((field) => (field.type === ComponentType.TextInput ? field.value : ""));
  }

  /** If this is a form, it will open again with what was typed. The router calls it on every refusal. */
  keepTyped(): void {
    if (this.interaction.isModalSubmit())
      this.app.refusedForms.keep(this.userId, this.interaction.customId, this.values);
  }

  /** Words a text for a message; its string values stay plain text. */
  say(key: TextKey, values?: Phrase["values"]): string {
    return markdownOf(this.t, phrase(key, values));
  }

  async reply(message: Message): Promise<void> {
    const { api } = this.app;
    if (this.progress === "unanswered") {
      await this.answerWith(
        InteractionResponseType.ChannelMessageWithSource,
        message,
        this.inDm ? undefined : MessageFlags.Ephemeral,
      );
    } else if (this.progress === "deferred") {
      this.progress = "answered";
      await api.editAnswer(this.interaction, await api.withPicture(message));
    } else if (this.progress === "answered") {
      await api.followUp(this.interaction, message, this.inDm ? "public" : "private");
    }
  }

  /** Takes the place of the pressed message if that is private, and is a new reply otherwise. */
  async show(message: Message): Promise<void> {
    const replaces = this.pressed?.isPrivate && this.progress === "unanswered";
    await (replaces ? this.answerWith(InteractionResponseType.UpdateMessage, message) : this.reply(message));
  }

  /** The first answer, for all to see. */
  async replyPublicly(message: Message): Promise<void> {
    await this.answerWith(InteractionResponseType.ChannelMessageWithSource, message);
  }

  /** The first answer: changes the pressed message for all who see it. */
  async updatePublicly(message: Message): Promise<void> {
    await this.answerWith(InteractionResponseType.UpdateMessage, message);
    // A picture that came late could land on a message that has changed since.
    await this.addPicture();
  }

  /** There is no public defer: its placeholder would take in the next private follow-up, for all to see. */
  async defer(): Promise<void> {
    const flags = this.inDm ? undefined : MessageFlags.Ephemeral;
    await this.answer(InteractionResponseType.DeferredChannelMessageWithSource, { flags });
  }

  /** Before heavy work: it is charged to the sender's rate, and they are told to wait. */
  async deferHeavy(): Promise<void> {
    if (this.progress !== "unanswered") return;
    this.app.pool.checkRoomFor(this.userId);
    if (!this.app.guard.allows(this.userId, HEAVY_COST)) throw new Refusal("table.refuse.flood");
    await this.defer();
  }

  /** Runs a job off the main thread. */
  async offload<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]>> {
    await this.deferHeavy();
    return this.app.pool.run(this.userId, name, input);
  }

  /** The route gets the fields' texts as its values, in order. */
  async showForm({ id, title, fields }: Form): Promise<void> {
    const refused = this.app.refusedForms.textsOf(this.userId, id);
    const components = fields.map(({ label, placeholder, value, optional, short }, index) => ({
      type: ComponentType.Label,
      label,
      component: {
        type: ComponentType.TextInput,
        custom_id: String(index),
        style: short ? TextInputStyle.Short : TextInputStyle.Paragraph,
        required: !optional,
        placeholder,
        value: (value ?? refused[index]) || undefined,
      },
    }));
    await this.answer(InteractionResponseType.Modal, { custom_id: id, title, components });
  }

  private async answer(type: InteractionResponseType, data: object, files?: Payload["files"]): Promise<void> {
    this.progress = type === InteractionResponseType.DeferredChannelMessageWithSource ? "deferred" : "answered";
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
    const { body, files } = payloadOf(message, null);
    await this.answer(type, { ...body, flags }, files);
    if (message.picture) this.unpictured = message;
  }

  /** Gives the first answer its picture. The router calls it when the handler is done. */
  async addPicture(): Promise<void> {
    const { api, log } = this.app;
    const message = this.unpictured;
    if (!message) return;
    this.unpictured = null;
    const painted = await api.withPicture(message);
    if (painted.files.length === (message.files?.length ?? 0)) return;
    // Text and buttons are left alone, in case a press has changed them in the meantime.
    const { attachments, allowed_mentions, embeds } = painted.body;
    const picture = { attachments, allowed_mentions, embeds: message.box ? embeds : undefined };
    await api
      .editAnswer(this.interaction, { body: picture, files: painted.files })
      .catch((error: unknown) => log.warn({ error }, "an answer stays without its picture"));
  }
}
