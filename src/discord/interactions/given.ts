import {
  type APIInteractionDataResolvedGuildMember,
  ApplicationCommandOptionType,
  type Attachment,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  GuildMember,
  type User,
} from "discord.js";
import * as z from "zod";

// What was given for a command's options, whether it was typed or came by a form. It is plain data, so it can be stored.

export const Member = z.object({ userId: z.string(), name: z.string(), isBot: z.boolean() });
export type Member = z.infer<typeof Member>;

export const Upload = z.object({ url: z.string(), name: z.string(), size: z.number() });
export type Upload = z.infer<typeof Upload>;

const GivenValue = z.union([z.string(), z.number(), z.boolean(), z.array(Member), Upload]);
export type GivenValue = z.infer<typeof GivenValue>;

export const Given = z.record(z.string(), GivenValue);
export type Given = z.infer<typeof Given>;

export function memberOf(
  { id, displayName, bot }: User,
  member: GuildMember | APIInteractionDataResolvedGuildMember | null | undefined,
): Member {
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return { userId: id, name: nickname ?? displayName, isBot: bot };
}

export const uploadOf = ({ url, name, size }: Attachment): Upload => ({ url, name, size });

function typedValue({ user, member, attachment, value = "" }: CommandInteractionOption): GivenValue {
  if (user) return [memberOf(user, member)];
  return attachment ? uploadOf(attachment) : value;
}

export function typedIn({ options: { data } }: ChatInputCommandInteraction | AutocompleteInteraction): Given {
  const options = data[0]?.type === ApplicationCommandOptionType.Subcommand ? (data[0].options ?? []) : data;
  return Object.fromEntries(options.map((option) => [option.name, typedValue(option)]));
}
