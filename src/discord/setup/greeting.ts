import { ChannelType, type Guild } from "discord.js";
import { phrase } from "../../lib/text/phrase.ts";
import { LANGUAGES, translators } from "../../lib/text/translate.ts";
import { commandId } from "../../tables/command-controls.ts";
import type { TableStore } from "../../tables/store.ts";

/** A bot that was invited while it was not running still says hello, but not to a server that it has long been on. */
const NEW_FOR_MS = 24 * 60 * 60 * 1000;

function greetingChannelOf(guild: Guild): string | undefined {
  const { me } = guild.members;
  const channels = guild.channels.cache.filter((channel) => channel.type === ChannelType.GuildText);
  const inOrder = [guild.systemChannel, ...[...channels.values()].sort((a, b) => a.rawPosition - b.rawPosition)];
  return inOrder.find((channel) => me && channel?.permissionsFor(me).has(["ViewChannel", "SendMessages"]))?.id;
}

/** Says how to begin, in both languages, since none is chosen yet. The server's row of settings marks it as done. */
export function greetIfNew(store: TableStore, guild: Guild): void {
  const { id: guildId, available, joinedTimestamp } = guild;
  if (!available || store.now() - joinedTimestamp > NEW_FOR_MS) return;
  if (store.people.hasGuild(guildId) || store.tables.lastNumber(guildId) > 0) return;
  const channelId = greetingChannelOf(guild);
  if (channelId === undefined) return;
  const worded = LANGUAGES.map((language) => translators[language]("setup.greeting")).join("\n\n");
  const label = phrase("setup.inBoth", {
    texts: LANGUAGES.map((each) => translators[each]("setup.begin")).join(" · "),
  });
  const buttons = [{ id: commandId("run", "home"), label, isMain: true }];
  store.transaction(() => {
    store.people.saveGuild(store.people.guild(guildId));
    store.outbox.owe({ type: "post", guildId, to: { channelId }, text: [], worded, buttons });
  });
}
