// What the page and its server say to each other.
import * as z from "zod";
import type { Suggestion } from "./schemas/callback.ts";
import type { Row } from "./schemas/components.ts";
import type { Embed } from "./schemas/message.ts";
import type { CheckboxField, Choice, FileField, PickField, TextField } from "./schemas/modal.ts";

export const locale = z.enum(["hu", "en-US"]);
export type Locale = z.output<typeof locale>;

const file = z.object({ name: z.string().min(1).max(200), base64: z.base64() });
const values = z.record(z.string(), z.union([z.string(), file]));
const formAnswer = z.union([z.string(), z.boolean(), z.array(z.union([z.string(), file]))]);
const inChannel = z.object({ channelId: z.string() });
const onMessage = inChannel.extend({ messageId: z.string() });

const action = z.discriminatedUnion("kind", [
  inChannel.extend({ kind: z.literal("say"), text: z.string() }),
  inChannel.extend({ kind: z.literal("command"), path: z.string(), values }),
  inChannel.extend({ kind: z.literal("suggest"), path: z.string(), values, focused: z.string(), typed: z.string() }),
  onMessage.extend({ kind: z.literal("press"), customId: z.string() }),
  onMessage.extend({ kind: z.literal("select"), customId: z.string(), values: z.array(z.string()) }),
  onMessage.extend({ kind: z.literal("dismiss") }),
  z.object({ kind: z.literal("submit"), customId: z.string(), fields: z.record(z.string(), formAnswer) }),
  z.object({ kind: z.literal("closeDms"), closed: z.boolean() }),
]);

export const actionRequest = z.object({ personId: z.string(), locale, action });

export type Action = z.output<typeof action>;
export type FieldValues = z.output<typeof values>;
export type FormAnswer = z.output<typeof formAnswer>;
export type SentFile = z.output<typeof file>;

/** The choices of a user or role select are the people or the roles. */
export type PickView = PickField & { kind: "menu" | "radios" | "checkboxes"; choices: Choice[] };

export type FieldView =
  (TextField & { kind: "text" }) | (FileField & { kind: "files" }) | (CheckboxField & { kind: "checkbox" }) | PickView;

export interface FormView {
  customId: string;
  title: string;
  fields: FieldView[];
}

export type Result =
  | { kind: "done" }
  | { kind: "timeout" }
  | { kind: "refused"; reason: string }
  | { kind: "form"; form: FormView }
  | { kind: "suggestions"; suggestions: Suggestion[] };

export interface Named {
  id: string;
  name: string;
}

export interface OptionView {
  /** The default name, which the bot receives. */
  name: string;
  label: string;
  description: string;
  kind: "text" | "integer" | "number" | "choice" | "file";
  required: boolean;
  autocomplete: boolean;
  /** Also holds the people, the roles, or yes and no, for options of those types. */
  choices: { name: string; value: string }[];
  /** Bounds of a number, or of a text's length. */
  min: number | null;
  max: number | null;
}

export interface CommandView {
  /** Default names, such as "game new". */
  path: string;
  label: string;
  description: string;
  options: OptionView[];
}

export interface FileView {
  name: string;
  url: string;
  size: number;
  description: string | null;
  isPicture: boolean;
}

export interface MessageView {
  id: string;
  channelId: string;
  author: Named & { bot: boolean };
  content: string;
  embeds: Embed[];
  components: readonly Row[];
  files: FileView[];
  ephemeral: boolean;
  loading: boolean;
  edited: boolean;
  mentionsMe: boolean;
  system: boolean;
  createdAt: number;
  threadId: string | null;
  replyTo: string | null;
  usedCommand: { by: string; label: string } | null;
}

export interface ChannelView extends Named {
  kind: "channel" | "thread" | "dm";
  messages: MessageView[];
  /** The paths of the commands offered here. */
  offered: string[];
}

/** All that one person may see. */
export interface View {
  me: Named & { dmsClosed: boolean };
  guild: Named;
  bot: Named;
  people: Named[];
  roles: Named[];
  channels: ChannelView[];
  commands: CommandView[];
  /** The path of the command that an empty channel suggests. */
  hint: string | null;
}
