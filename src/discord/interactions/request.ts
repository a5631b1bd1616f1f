import { ComponentType, GuildMember, type Interaction, PermissionFlagsBits } from "discord.js";
import { splitControlId } from "../../lib/control.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { type TextKey, type Translate, translators } from "../../lib/text/translate.ts";
import type { Asker } from "../../tables/hooks.ts";
import type { Person } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Job } from "../../work/job.ts";
import type { App } from "../context.ts";
import { translatorOf } from "../language.ts";
import type { Button } from "../messages/components.ts";
import { markdownOf } from "../messages/markdown.ts";
import { download } from "../rest/download.ts";
import type { Call } from "./call.ts";
import { Exchange } from "./exchange.ts";
import { memberOf } from "./given.ts";
import { clientLanguage } from "./home-servers.ts";

/** In presses: what heavy work takes from its sender's allowance. */
const HEAVY_COST = 8;

export type DoorPage = "play" | "games" | "characters" | "desk" | "goods";

export interface Remedies {
  line?: Phrase;
  rows: Button[][];
}

/** How a feature takes part in requests that are not its own. */
export interface RequestHooks {
  /** What it adds to a page of `/home`. */
  doorButtons?(request: Request, page: DoorPage): Button[];
  /** What it adds to the page of a table that has been dealt, for one of its players. */
  tableButtons?(request: Request, table: Table): Button[];
  /** Ways to get what a refused request lacked. */
  remediesFor?(request: Request, refusal: Phrase): Remedies | undefined;
  /** If the refused request was to enter something of this feature's: the page where that can be tried again. */
  wayBackToEnter?(request: Request): Button | undefined;
  hasSomethingToEnter?(request: Request): boolean;
  /** Buttons for under the answers to a command, or with no `call` to a control. It is asked at every press. */
  footerFor?(request: Request, call?: Call): Button[];
  /** A command has been answered. */
  onCommand?(request: Request): void;
}

/** One interaction: who asks, and with what. */
export class Request extends Exchange {
  readonly store: TableStore;
  readonly userId: string;
  readonly channelId: string;
  t: Translate;
  /** The table that it is about, once a handler has found that. */
  tableId: number | undefined;
  /** The command that it runs, typed or by a button. */
  call: Call | undefined;
  /** Nothing is owed if its answer is lost, such as when the board and the hands say what it did. */
  needsNoLaterWord = false;
  /** In a DM, their nickname on the server that it is about, once `insistOnMember` has asked. */
  nickname: string | undefined;

  constructor(
    app: App,
    interaction: Interaction,
    readonly hooks: readonly RequestHooks[],
  ) {
    super(app, interaction);
    this.store = app.store;
    this.userId = interaction.user.id;
    this.channelId = interaction.channelId ?? "";
    if (this.isStranger) this.t = translators[clientLanguage(interaction)];
    else if (interaction.guildId) this.t = translatorOf(app.store, interaction.guildId);
    else this.t = app.homeServers.translatorFor(this.userId);
  }

  /** Its commands are here, but the bot is not: on a server that did not invite it, or in other people's DMs. */
  get isStranger(): boolean {
    return !this.inDm && this.interaction.guild === null;
  }

  /** It is a typed command, and came by no button or form. */
  get isTyped(): boolean {
    return this.interaction.isChatInputCommand();
  }

  /** Of the button, menu or form that it came by. */
  get controlName(): string | undefined {
    return "customId" in this.interaction ? splitControlId(this.interaction.customId).name : undefined;
  }

  get pressedLabel(): string | undefined {
    const button = this.interaction.isButton() ? this.interaction.component : undefined;
    return (button && "label" in button && button.label) || undefined;
  }

  get guildId(): string {
    if (this.interaction.guildId === null) throw new Refusal("table.refuse.serverOnly");
    return this.interaction.guildId;
  }

  /** In a DM, the server that the person is taken to belong to. */
  get homeServer(): string | undefined {
    return this.interaction.guildId ?? this.app.homeServers.serverOf(this.userId);
  }

  get person(): Person {
    const { member, user } = this.interaction;
    const { userId, name } = memberOf(user, member);
    return { userId, name: this.nickname ?? name };
  }

  /** The referee role; or Manage Server, while no role is set or the one that was has been deleted. */
  get isReferee(): boolean {
    const { member, guild } = this.interaction;
    const roleId = this.store.people.guild(this.guildId).refereeRoleId;
    if (roleId === null || (guild?.available && !guild.roles.cache.has(roleId))) return this.managesServer;
    return member instanceof GuildMember ? member.roles.cache.has(roleId) : (member?.roles.includes(roleId) ?? false);
  }

  get managesServer(): boolean {
    return this.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
  }

  insistOnReferee(): void {
    if (!this.isReferee) throw new Refusal("table.refuse.notReferee");
  }

  get asker(): Asker {
    return { guildId: this.guildId, userId: this.userId, isReferee: this.isReferee };
  }

  /** What was chosen from the menu, or typed into the form's fields in order. */
  get values(): string[] {
    const { interaction } = this;
    if (interaction.isStringSelectMenu()) return interaction.values;
    if (!interaction.isModalSubmit()) return [];
    return interaction.fields.fields.map((field) => (field.type === ComponentType.TextInput ? field.value : ""));
  }

  /** The first of them, or "". */
  get value(): string {
    return this.values[0] ?? "";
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

  /** Before heavy work: it is charged to the sender's rate, and they are told to wait. */
  async deferHeavy(): Promise<void> {
    if (!this.isUnanswered) return;
    this.app.pool.checkRoomFor(this.userId);
    if (!this.app.guard.allows(this.userId, HEAVY_COST)) throw new Refusal("table.refuse.flood");
    await this.defer();
  }

  /** Runs a job off the main thread. */
  async offload<Input, Result>(job: Job<Input, Result>, input: Input): Promise<Result> {
    await this.deferHeavy();
    return this.waitFor(this.app.pool.run(this.userId, job, input, this.store.sqlite.name));
  }

  /** An upload is heavy work. Check its size first. */
  async download(file: { url: string }): Promise<Uint8Array> {
    await this.deferHeavy();
    return this.waitFor(download(file));
  }
}
