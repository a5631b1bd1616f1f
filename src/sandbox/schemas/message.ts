import * as z from "zod";
import { rows } from "./components.ts";
import { snowflake, text } from "./rules.ts";

export const SUPPRESS_EMBEDS = 1 << 2;
export const EPHEMERAL = 1 << 6;
export const LOADING = 1 << 7;
export const SILENT = 1 << 12;

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z.union([link, z.string().regex(/^attachment:\/\/[\w.-]+$/)]);

const embed = z
  .object({
    title: z.string().max(256).nullish(),
    description: z.string().max(4096).nullish(),
    url: link.nullish(),
    color: z.int().min(0).max(0xffffff).nullish(),
    timestamp: z.iso.datetime({ offset: true }).nullish(),
    author: z.object({ name: text(256), url: link.nullish(), icon_url: pictureUrl.nullish() }).nullish(),
    footer: z.object({ text: text(2048), icon_url: pictureUrl.nullish() }).nullish(),
    image: z.object({ url: pictureUrl }).nullish(),
    thumbnail: z.object({ url: pictureUrl }).nullish(),
    fields: z
      .array(z.object({ name: z.string().max(256), value: z.string().max(1024), inline: z.boolean().nullish() }))
      .max(25)
      .nullish(),
  })
  .refine(
    (it) => it.title || it.description || it.author || it.footer || it.image || it.thumbnail || it.fields?.length,
    "an embed must not be empty",
  );

export type Embed = z.output<typeof embed>;

export function embedTexts({ title, description, author, footer, fields }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((part) => part || []);
}

export function embedPictures({ image, thumbnail, author, footer }: Embed): string[] {
  return [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url].flatMap((url) => url ?? []);
}

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes("users") && users?.length) && !(parse?.includes("roles") && roles?.length),
    "parse and a list of ids exclude each other",
  );

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((all) => all.flatMap(embedTexts).join("").length <= 6000, "embeds hold over 6000 characters")
    .nullish(),
  components: rows.nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([snowflake, z.int()]).transform(String),
        filename: z.string().nullish(),
        description: z.string().max(1024).nullish(),
      }),
    )
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~(SUPPRESS_EMBEDS | EPHEMERAL | SILENT)) === 0, "unsupported message flags")
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().default(true) }).nullish(),
});

export type MessageBody = z.output<typeof messageBody>;
export type AllowedMentions = z.output<typeof allowedMentions>;
