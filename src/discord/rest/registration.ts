import { isDeepStrictEqual } from "node:util";
import { ApplicationCommandType, RateLimitError } from "discord.js";
import * as z from "zod";
import type { Log } from "../../lib/log.ts";
import type { Api } from "./api.ts";

const LONGEST_WAIT_MS = 60 * 60 * 1000;
/** Counted in the outbox's first waits. Discord allows few registrations a day. */
const FIRST_WAIT = 30;

const orElse = <Value>(schema: z.ZodType<Value>, fallback: Value): z.ZodType<Value> =>
  schema.nullish().transform((value) => value ?? fallback);
const translations = orElse(z.record(z.string(), z.string()), {});
const named = z.object({ name: z.string(), name_localizations: translations });
const described = named.extend({ description: z.string(), description_localizations: translations });
const option = described.extend({
  type: z.number(),
  required: orElse(z.boolean(), false),
  autocomplete: orElse(z.boolean(), false),
  choices: orElse(named.extend({ value: z.unknown() }).array(), []),
  min_value: orElse<number | null>(z.number(), null),
  max_value: orElse<number | null>(z.number(), null),
  max_length: orElse<number | null>(z.number(), null),
});

/** All that we define of the commands. Discord adds fields of its own, and leaves out those that say nothing. */
const definitions = described
  .extend({
    contexts: orElse(z.number().array(), []),
    integration_types: orElse(z.number().array(), []),
    options: orElse(option.extend({ options: orElse(option.array(), []) }).array(), []),
  })
  .array()
  .transform((commands) => new Map(commands.map((command) => [command.name, command])));

const idsByName = z
  .object({ name: z.string(), id: z.string() })
  .array()
  .transform((commands) => new Map(commands.map(({ name, id }) => [name, id])));

/** With Activities on, Discord adds a Launch command of its own, and refuses a list that lacks it. */
const isEntryPoint = ({ type }: { type?: unknown }): boolean => type === ApplicationCommandType.PrimaryEntryPoint;
const listed = z.looseObject({ type: z.unknown().optional() }).array();

/** Keeps Discord's list of commands like ours. While that fails the bot runs on, with the commands that Discord has. */
export class Registration {
  isCurrent = false;
  private failures = 0;
  private retry: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly api: Api,
    private readonly ours: object[],
    private readonly log: Log,
    private readonly firstRetryMs: number,
  ) {}

  /** Resolves after the first try, however that went. */
  async bringUpToDate(applicationId: string): Promise<void> {
    try {
      const { ours } = this;
      const all = listed.parse(await this.api.commands(applicationId));
      const theirs = all.filter((command) => !isEntryPoint(command));
      this.api.payloads.mentions.ids = idsByName.parse(theirs);
      if (theirs.length !== ours.length || !isDeepStrictEqual(definitions.parse(theirs), definitions.parse(ours)))
        this.api.payloads.mentions.ids = idsByName.parse(
          await this.api.setCommands(applicationId, [...ours, ...all.filter(isEntryPoint)]),
        );
      this.isCurrent = true;
    } catch (error) {
      if (this.stopped) return;
      const backOff = Math.min(this.firstRetryMs * FIRST_WAIT * 2 ** this.failures++, LONGEST_WAIT_MS);
      const waitMs = Math.max(backOff, error instanceof RateLimitError ? error.retryAfter : 0);
      this.log.warn({ error, waitMs }, "the commands could not be registered, and will be tried again");
      this.retry = setTimeout(() => this.bringUpToDate(applicationId), waitMs);
    }
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.retry);
  }
}
