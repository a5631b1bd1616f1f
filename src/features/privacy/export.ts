import { and, eq, or } from "drizzle-orm";
import { mayKnowResult } from "../../tables/disclosure.ts";
import { seatOf } from "../../tables/person.ts";
import { rulesAt } from "../../tables/rules.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { contestOf, entrantOf } from "../championships/contest.ts";
import { championships } from "../championships/schema.ts";
import { resultsOf } from "../ratings/ratings.ts";
import { fullName } from "../registry/characters.ts";
import { copyName } from "../registry/goods.ts";
import { isLookAt } from "../registry/looks.ts";
import type { Character, Receipt, Transfer } from "../registry/schema.ts";
import { merges } from "../registry/schema.ts";
import { listOf, SERVER_ROWS, serversOf } from "./holdings.ts";

// Each field is named here, so that a new column is never given out by default.

const ALL = Number.MAX_SAFE_INTEGER;

const time = (at: number | null): string | null => (at === null ? null : new Date(at).toISOString());

function gameOfTheirs(store: TableStore, table: Table, userId: string): object {
  const { id, number, game, kind, mode, status, stake, channelId, openedAt, endedAt } = table;
  const { seat, name, deck, won, tied } = seatOf(store, table, userId);
  const { notation } = rulesAt(store, table);
  const players = store.tables.seats(id).map((player) => player.name);
  const moves = store.log.moves(id);
  const rolls = store.log.rolls(id).filter((roll) => roll.userId === userId);
  return {
    ...{ number, game, kind, mode, status, stake, channelId, openedAt: time(openedAt), endedAt: time(endedAt) },
    ...{ players, seat, name, won, tied },
    deck: deck && { order: deck.order, ranks: deck.ranks, salt: deck.salt, fingerprint: deck.fingerprint },
    moves: moves.flatMap(({ seat: mover, move, madeBy, at }) => {
      const written = mover === seat ? notation.writeMove(move, seat, players) : null;
      return written === null ? [] : { move: written, madeBy, at: time(at) };
    }),
    toldInPrivate: moves.flatMap(({ events }) =>
      events.flatMap(({ to, event }) => (to !== "table" && to.includes(seat) ? [event] : [])),
    ),
    rolls: rolls.map((roll) => {
      const result = mayKnowResult(store, roll, table, userId) ? roll.result : null;
      return { sides: roll.sides, result, reason: roll.reason, at: time(roll.at) };
    }),
    talk: store.log.talk(id).flatMap((said) => (said.seat === seat ? said.text : [])),
  };
}

/** Their own side of it. Its number would show how much others trade. */
function receiptOfTheirs(store: TableStore, receipt: Receipt, characterId: number): object {
  const sign = ({ fromId, toId }: Pick<Transfer, "fromId" | "toId">): number =>
    Number(toId === characterId) - Number(fromId === characterId);
  const moved = store.ledger.transfersOf(receipt, characterId, ALL).first;
  return {
    kind: receipt.kind,
    at: time(receipt.at),
    game: receipt.tableId === null ? null : store.tables.get(receipt.tableId).number,
    gold: store.ledger.entriesOf(receipt, characterId).reduce((sum, entry) => sum + sign(entry) * entry.gold, 0),
    got: moved.flatMap((transfer) => (sign(transfer) > 0 ? copyName(transfer.copy) : [])),
    gave: moved.flatMap((transfer) => (sign(transfer) < 0 ? copyName(transfer.copy) : [])),
  };
}

function characterOfTheirs(store: TableStore, { id, name, number, active, retired, gold, shelved }: Character): object {
  const nameOf = (characterId: number): string => fullName(store.characters.get(characterId));
  return {
    ...{ name, number, active, retired, gold, keptDeck: shelved },
    formerNames: listOf(store, "select name from former_names where character_id = :id order by rowid", { id }),
    merges: store.db
      .select()
      .from(merges)
      .where(eq(merges.fromId, id))
      .all()
      .map(({ intoId, at }) => ({ into: nameOf(intoId), at: time(at) })),
    copies: store.copies.ownedBy(id).map(({ card, serial, artist, designer }) => ({ card, serial, artist, designer })),
    receipts: store.ledger.ofCharacter(id, ALL).map((receipt) => receiptOfTheirs(store, receipt, id)),
    trades: store.trades.knownTo(id).map(({ proposerId, partnerId, gives, asks, status }) => ({
      ...{ from: nameOf(proposerId), to: nameOf(partnerId), gives, asks },
      status,
    })),
  };
}

function serverOfTheirs(store: TableStore, guildId: string, userId: string): object {
  const { answers, rankPrompts, deck, ranks } = store.members.get(guildId, userId);
  const sat = `select table_id from seats where user_id = :userId and ${SERVER_ROWS.seats} order by 1`;
  const entered = `select championship_id from entrants where user_id = :userId and ${SERVER_ROWS.entrants} order by 1`;
  const ids = (query: string): number[] => listOf(store, query, { guildId, userId }).map(Number);
  const playedAs = (characterId: number | null): string | null =>
    characterId ? fullName(store.characters.get(characterId)) : null;

  return {
    guildId,
    settings: { answers, rankPrompts, deck, ranks },
    characters: store.characters.of(guildId, userId).map((character) => characterOfTheirs(store, character)),
    results: resultsOf(store, guildId, userId).map(({ characterId, ...result }) => ({
      character: playedAs(characterId),
      ...result,
    })),
    games: ids(sat).map((id) => gameOfTheirs(store, store.tables.get(id), userId)),
    freeRolls: store.log
      .freeRolls(guildId, { userId }, ALL)
      .map(({ channelId, character: name, sides, result, reason, at }) => ({
        channelId,
        name,
        sides,
        result,
        reason,
        at: time(at),
      })),
    championships: ids(entered).map((id) => {
      const contest = contestOf(store, id);
      const { number, name: title, status } = contest.championship;
      const {
        name,
        cards,
        ranks: brought,
        isDropped,
        isDisqualified,
        prize,
        received,
      } = entrantOf(contest, userId) ?? {};
      const outcome = { dropped: isDropped, disqualified: isDisqualified, prize, received };
      return { number, title, status, name, cards, ranks: brought, ...outcome };
    }),
    championshipsRefereed: store.db
      .select({ number: championships.number, title: championships.name })
      .from(championships)
      .where(
        and(
          eq(championships.guildId, guildId),
          or(eq(championships.announcerId, userId), eq(championships.refereeId, userId)),
        ),
      )
      .all(),
    looksByReferees: store.looks
      .since(guildId, 0)
      .filter((look) => isLookAt(look, userId))
      .map((look) => ({ atEveryone: look.userId === null, at: time(look.at) })),
    drafts: (["card", "rank"] as const).flatMap((kind) => store.drafts.find({ guildId, userId }, kind) ?? []),
    // What they did to whom is other people's business, and they may be no referee any more.
    refereeActions: store.log
      .interventions(guildId, { refereeId: userId }, ALL)
      .map(({ action, reason, at }) => ({ action, reason, at: time(at) })),
  };
}

/** All that is stored of a person, on every server, and nothing that they may not know. */
export function exportPerson(store: TableStore, userId: string): string {
  const { wanted, channelId } = store.people.dm(userId);
  const data = {
    version: 1,
    userId,
    exportedAt: time(store.now()),
    dms: { wanted, channelId },
    absences: store.absences
      .endingAfter(userId, 0)
      .map(({ from, until }) => ({ from: time(from), until: time(until) })),
    servers: serversOf(store, userId).map((guildId) => serverOfTheirs(store, guildId, userId)),
  };
  return `${JSON.stringify(data, null, 1)}\n`;
}
