import { type Client, type Interaction, Locale } from "discord.js";
import { LRUCache } from "lru-cache";
import { DEFAULT_LANGUAGE, type Language, type Translate, translators } from "../../lib/text/translate.ts";
import { firstAnswer } from "../../tables/hooks.ts";
import type { TableStore } from "../../tables/store.ts";
import { translatorOf } from "../language.ts";

const MOST_KEPT = 5000;

export const clientLanguage = ({ locale }: Interaction): Language => (locale === Locale.Hungarian ? "hu" : "en");

/** Which server a person's DMs belong to, and so which language and cards they have. */
export class HomeServers {
  /** In memory only: after a restart their games and characters tell nearly as well. */
  private readonly lastSeen = new LRUCache<string, { guildId?: string; language: Language }>({ max: MOST_KEPT });

  constructor(
    private readonly store: TableStore,
    private readonly client: Client,
  ) {}

  saw(interaction: Interaction): void {
    const { user, guild } = interaction;
    const guildId = guild?.id ?? this.lastSeen.get(user.id)?.guildId;
    this.lastSeen.set(user.id, { guildId, language: clientLanguage(interaction) });
  }

  forget(userId: string): void {
    this.lastSeen.delete(userId);
  }

  /** That of a table where they sit, or else the last that they used the bot on. */
  serverOf(userId: string): string | undefined {
    const { tables } = this.store;
    return (
      tables.liveOf(userId).at(-1)?.guildId ??
      this.lastSeen.get(userId)?.guildId ??
      tables.latestEnded({ userId }, 1)[0]?.guildId ??
      firstAnswer(this.store, (hooks) => hooks.serverOf?.(userId))
    );
  }

  translatorFor(userId: string): Translate {
    const guildId = this.serverOf(userId);
    if (guildId !== undefined) return translatorOf(this.store, guildId);
    return translators[this.lastSeen.get(userId)?.language ?? this.commonestLanguage()];
  }

  /** For a stranger's plain message, which does not say what their client speaks. */
  private commonestLanguage(): Language {
    const servers = this.client.guilds.cache;
    const inEnglish = servers.filter(({ id }) => this.store.people.guild(id).language === "en");
    return 2 * inEnglish.size > servers.size ? "en" : DEFAULT_LANGUAGE;
  }
}
