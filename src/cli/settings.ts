import { dirname, join, resolve } from "node:path";
import * as z from "zod";
import { StartupError } from "../lib/startup-error.ts";
import { readEnvFile } from "./env-file.ts";

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(Bot )?[!-~]+$/, "a token has no spaces, line breaks or accents")
    .transform((token) => token.replace(/^Bot /, ""))
    .optional(),
  DATABASE_PATH: z
    .string()
    .default("data/negyvenes.db")
    .transform((path) => resolve(path)),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/\/+$/, ""))
    .optional(),
  PRIVACY_CONTACT: z.string().max(300).optional(),
  BACKUP_DAYS: z.coerce.number().int().min(0).max(3650).default(14),
  HEARTBEAT_URL: z.url({ protocol: /^https?$/ }).optional(),
  SANDBOX_PORT: z.coerce.number().int().min(0).max(65_535).default(4040),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["fatal", "error", "warn", "info", "debug", "trace", "silent"]))
    .default("info"),
});

export type Settings = z.infer<typeof schema>;

/** From the environment, or else from `.env` in the working folder. An empty value counts as unset. */
export function readSettings(): Settings {
  for (const [name, value] of Object.entries(readEnvFile())) if (!process.env[name]?.trim()) process.env[name] = value;
  const given = Object.keys(schema.shape).map((name) => [name, process.env[name]?.trim() || undefined]);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  throw new StartupError(
    result.error.issues.map(({ path, message }) => `${path.join()} is not valid: ${message}.`).join(" "),
  );
}

/** The sandbox has a database of its own, beside the real one. */
export const databaseInUse = ({ DISCORD_TOKEN: token, DATABASE_PATH: path }: Settings): string =>
  token ? path : join(dirname(path), "sandbox.db");
