import { ComponentType, InteractionType } from "discord.js";
import { ImpossibleAction } from "../errors.ts";
import type { Suggestion } from "../schemas/callback.ts";
import type { Button, Select } from "../schemas/components.ts";
import { Channel, type ChannelHost } from "./channel.ts";
import { commandsMentioned, commandTyped } from "./command-names.ts";
import { compose } from "./compose.ts";
import { type Action, type Answer, type InteractionHost, interact } from "./interaction.ts";
import { commandData, type OptionValues } from "./invocation.ts";
import type { Account } from "./members.ts";
import { controlsOf, type Message, type Modal, textOf, type Upload, type User } from "./message.ts";
import { newId } from "./platform.ts";
import { type FormValues, submissionData } from "./submission.ts";

export type PersonHost = ChannelHost & InteractionHost & { people: Map<string, Person> };

export interface PersonOptions {
  id?: string;
  dmId?: string;
  dmsClosed?: boolean;
  locale?: string;
}

interface PressOptions {
  /** Use the message as it was in this copy, as a client does that has not caught up yet. */
  stale?: boolean;
}

/** Someone using Discord. What their client would not let them do is an ImpossibleAction. */
export class Person implements Account {
  readonly id: string;
  readonly bot = false;
  readonly dm: Channel;
  readonly received: Account["received"] = [];
  dmsClosed: boolean;
  locale: string;

  constructor(
    private readonly world: PersonHost,
    readonly name: string,
    options: PersonOptions,
  ) {
    this.id = options.id ?? newId();
    this.dmsClosed = options.dmsClosed ?? false;
    this.locale = options.locale ?? "hu";
    this.dm = new Channel(world, { id: options.dmId ?? newId(), name, kind: "dm", recipient: this });
    world.people.set(this.id, this);
  }

  /** Plain data, so that a message holding it does not lead to what this person has seen. */
  get user(): User {
    return { id: this.id, name: this.name, bot: false };
  }

  canSee({ channelId, onlyFor }: Message): boolean {
    return (onlyFor === null || onlyFor === this.id) && Boolean(this.world.channels.get(channelId)?.admits(this));
  }

  sees(channel: Channel): Message[] {
    return [...channel.messages.values()].filter((message) => this.canSee(message));
  }

  async say(channel: Channel, content: string, uploads: Upload[] = []): Promise<Message> {
    this.requireOpen(channel);
    if (content.length > 2000) throw new ImpossibleAction("a message holds at most 2000 characters");
    if (!content.trim() && uploads.length === 0) throw new ImpossibleAction("a message cannot be empty");
    const files = new Map(uploads.map((upload, index) => [String(index), upload]));
    const blank = this.world.draft(channel, this.user);
    return channel.post(compose(this.world, channel, blank, { body: { content }, files }));
  }

  /** Types a line and sends it. What names no command in this person's client goes out as a message, for all to read. */
  type(channel: Channel, line: string, values: OptionValues = {}): Promise<Answer | Message> {
    const path = commandTyped(this.world, line, this.locale);
    return path ? this.command(channel, path, values) : this.say(channel, line);
  }

  /** The commands that this person can click in a message, by their default names. */
  commandsIn(message: Message): string[] {
    return commandsMentioned(this.world, textOf(message));
  }

  async command(channel: Channel, path: string, values: OptionValues = {}): Promise<Answer> {
    const data = commandData(this.world, { person: this, channel, path, values });
    return this.act({ type: InteractionType.ApplicationCommand, channel, data, command: path });
  }

  /** Types `typed` into the option `focused`, with the other options already holding `filled`. */
  async autocomplete(
    channel: Channel,
    path: string,
    focused: string,
    typed = "",
    filled: OptionValues = {},
  ): Promise<Suggestion[]> {
    const values = { ...filled, [focused]: typed };
    const data = commandData(this.world, { person: this, channel, path, values, focused });
    const answer = await this.act({ type: InteractionType.ApplicationCommandAutocomplete, channel, data });
    if (answer.kind !== "suggestions") throw new ImpossibleAction(`/${path} suggested nothing in time`);
    return answer.suggestions;
  }

  async press(message: Message, customId: string, options: PressOptions = {}): Promise<Answer> {
    const { control, ...place } = this.findControl(message, customId, options);
    if (control.type !== ComponentType.Button) throw new ImpossibleAction(`${customId} is not a button`);
    const data = { custom_id: customId, component_type: control.type };
    return this.act({ type: InteractionType.MessageComponent, data, ...place });
  }

  async select(message: Message, customId: string, values: string[], options: PressOptions = {}): Promise<Answer> {
    const { control, ...place } = this.findControl(message, customId, options);
    if (control.type !== ComponentType.StringSelect) throw new ImpossibleAction(`${customId} is not a menu`);
    const offered = control.options.filter(({ value }) => values.includes(value));
    if (offered.length !== values.length) throw new ImpossibleAction(`${customId} does not offer ${values}`);
    if (values.length < control.min_values || values.length > control.max_values) {
      throw new ImpossibleAction(`${customId} takes ${control.min_values} to ${control.max_values} values`);
    }
    const data = { custom_id: customId, component_type: control.type, values };
    return this.act({ type: InteractionType.MessageComponent, data, ...place });
  }

  /** Fields are keyed by custom id. One left out keeps its pre-filled value or defaults. */
  async submit(modal: Modal, fields: FormValues = {}): Promise<Answer> {
    const channel = this.world.channels.get(modal.channelId);
    if (!channel || modal.shownTo !== this.id) throw new ImpossibleAction(`${this.name} has no such form open`);
    const source = modal.source && (channel.messages.get(modal.source.id) ?? modal.source);
    const data = submissionData(this.world, channel, modal, fields);
    return this.act({ type: InteractionType.ModalSubmit, channel, data, source });
  }

  /** Closes one of this person's ephemeral messages. */
  dismiss(message: Message): void {
    if (message.onlyFor !== this.id) throw new ImpossibleAction("only one's own ephemeral message can be dismissed");
    this.world.channels.get(message.channelId)?.deleteMessage(message);
  }

  private findControl(
    copy: Message,
    customId: string,
    { stale }: PressOptions,
  ): { control: Button | Select; channel: Channel; source: Message } {
    const channel = this.world.channels.get(copy.channelId);
    const current = channel?.messages.get(copy.id);
    const shown = stale ? copy : current;
    if (!channel || !shown || !this.canSee(shown)) throw new ImpossibleAction(`${this.name} cannot see that message`);
    const control = controlsOf(shown).find(({ custom_id }) => custom_id === customId);
    if (!control) throw new ImpossibleAction(`the message has no control ${customId}`);
    if (control.disabled) throw new ImpossibleAction(`${customId} is disabled`);
    return { control, channel, source: current ?? copy };
  }

  private act(action: Omit<Action, "person">): Promise<Answer> {
    this.requireOpen(action.channel);
    if (action.channel.guild?.hasCommands === false) throw new ImpossibleAction("the bot is not in this server");
    return interact(this.world, { ...action, person: this });
  }

  private requireOpen(channel: Channel): void {
    if (!channel.admits(this)) throw new ImpossibleAction(`${this.name} cannot see #${channel.name}`);
    if (channel.locked) throw new ImpossibleAction(`#${channel.name} is locked`);
  }
}
