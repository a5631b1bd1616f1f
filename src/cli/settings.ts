import { resolve } from "node:path";
import { config } from "dotenv";
import * as z from "zod";
import { StartupError } from "../lib/startup-error.ts";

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
  config({ quiet: true });
  const given = Object.keys(schema.shape).map((name) => [name, process.env[name]?.trim() || undefined]);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  throw new StartupError(
    result.error.issues.map(({ path, message }) => `${path.join()} is not valid: ${message}.`).join(" "),
  );
}
