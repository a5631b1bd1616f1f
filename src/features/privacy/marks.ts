import { createHmac } from "node:crypto";
import * as z from "zod";
import type { Subject } from "../../store/personal-data.ts";

// A mark says who was erased to someone who has the key and already knows the id. It is one line of JSON.

const HASH_LENGTH = 22;

const markShape = z.object({
  at: z.number(),
  /** Null for a whole server. */
  user: z.string().nullable(),
  /** Null for every server. */
  server: z.string().nullable(),
  /** A backup may have one of their names only in what others wrote. */
  names: z.array(z.object({ length: z.number(), hash: z.string() })),
  isHost: z.boolean(),
  /** A hash of the rest, which shows that the line is whole and that the key is its own. */
  check: z.string(),
});

export type Mark = z.infer<typeof markShape>;

export function readMark(line: string): Mark | undefined {
  try {
    return markShape.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export class MarkKey {
  constructor(private readonly secret: string) {}

  /** The time goes into every hash, so that two erasures of one person do not look alike. */
  private hash(at: number, ...parts: unknown[]): string {
    const hmac = createHmac("sha256", this.secret).update(JSON.stringify([at, ...parts]));
    return hmac.digest("base64url").slice(0, HASH_LENGTH);
  }

  private checkOf({ at, user, server, names, isHost }: Omit<Mark, "check">): string {
    return this.hash(at, "check", user, server, names, isHost);
  }

  write(at: number, { userId, guildId }: Partial<Subject>, isHost: boolean, names: readonly string[] = []): string {
    const mark = {
      at,
      user: userId === undefined ? null : this.hash(at, "user", userId),
      server: guildId === undefined ? null : this.hash(at, "server", guildId),
      names: [...new Set(names)].map((name) => ({ length: name.length, hash: this.hash(at, userId, name) })),
      isHost,
    };
    return JSON.stringify({ ...mark, check: this.checkOf(mark) });
  }

  fits(mark: Mark): boolean {
    return mark.check === this.checkOf(mark);
  }

  isUserOf({ at, user }: Mark, userId: string): boolean {
    return user === this.hash(at, "user", userId);
  }

  isServerOf({ at, server }: Mark, guildId: string): boolean {
    return server === this.hash(at, "server", guildId);
  }

  /** Those of the person's names that are among the candidates of their length. */
  namesOf({ at, names }: Mark, userId: string, candidates: (length: number) => Iterable<string>): string[] {
    const hashes = new Set(names.map(({ hash }) => hash));
    return [...new Set(names.map(({ length }) => length))].flatMap((length) =>
      [...candidates(length)].filter((name) => hashes.has(this.hash(at, userId, name))),
    );
  }
}
