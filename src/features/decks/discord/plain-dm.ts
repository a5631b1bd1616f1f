import type { DirectMessage } from "../../../discord/hooks.ts";
import { lines } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { download } from "../../../discord/rest/download.ts";
import { looksLikeDeck } from "../../../games/negyvenes/notation/card-words.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { decodeUtf8 } from "../../../lib/text/typing.ts";
import { tablesOfPlayer } from "../../../tables/asking.ts";
import { ALLOWANCE } from "../../../tables/pace.ts";
import { gameOf } from "../../../tables/rules.ts";
import type { TableStore } from "../../../tables/store.ts";
import { serverCatalogue } from "../catalogues.ts";
import { deckLobbiesOf } from "../decks.ts";
import { handInAmong } from "./hand-in.ts";

const MAX_DECK_FILE_BYTES = 10_000;

async function textIn(file: NonNullable<DirectMessage["file"]>): Promise<string> {
  if (file.size > MAX_DECK_FILE_BYTES)
    throw new Refusal("deck.refuse.fileTooBig", { most: MAX_DECK_FILE_BYTES / 1000 });
  return decodeUtf8(await download(file));
}

/** A plain DM hands in a deck order, typed or attached. Anything else is told that it did nothing, and what would. */
export async function answerPlainDm(
  store: TableStore,
  t: Translate,
  { from, text, file }: DirectMessage,
): Promise<Message> {
  const tables = tablesOfPlayer(store, from.userId);
  const catalogues = [...new Set([...tables.map(({ guildId }) => guildId), ""])].map((id) =>
    serverCatalogue(store, id),
  );
  const isDeck = (typed: string): boolean => catalogues.some((catalogue) => looksLikeDeck(catalogue, typed));
  const order = file && !isDeck(text) ? await textIn(file) : text;
  if (isDeck(order)) return handInAmong(store, t, from, { order }, deckLobbiesOf(store, from.userId));

  const isPlaying = tables.some(({ status }) => status === "running");
  const isAwaited = deckLobbiesOf(store, from.userId).length > 0;
  return {
    text: lines(
      t(text.startsWith("/") ? "deck.dm.notCommand" : "deck.dm.notDeck"),
      isPlaying && t("deck.dm.playing"),
      isAwaited && t("deck.dm.awaited"),
      !isPlaying && !isAwaited && t("deck.dm.idle"),
    ),
  };
}

/** Who sits in a lobby that takes deck orders, and when one of their lobbies last changed. */
export function awaitedDecks(store: TableStore): Map<string, number> {
  const changedAt = new Map<string, number>();
  for (const id of store.tables.due(Number.MAX_SAFE_INTEGER)) {
    const table = store.tables.get(id);
    const { status, pace, deadline } = table;
    if (status !== "lobby" || !gameOf(store, table).ownDecks || deadline === null) continue;
    for (const { userId } of store.tables.seats(id))
      if (userId !== null)
        changedAt.set(userId, Math.max(changedAt.get(userId) ?? 0, deadline - ALLOWANCE[pace].lobby));
  }
  return changedAt;
}
