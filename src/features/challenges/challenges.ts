import { unixSeconds } from "../../lib/text/amounts.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";
import { lobbyMark, rankLines, stakeLine } from "../../tables/consent.ts";
import { openRecordNotes } from "../../tables/disclosure.ts";
import { abandon } from "../../tables/ending.ts";
import type { TableHooks } from "../../tables/hooks.ts";
import { unseat } from "../../tables/lobby.ts";
import { mentionsOf } from "../../tables/notices.ts";
import { DAY } from "../../tables/pace.ts";
import type { Person } from "../../tables/person.ts";
import { findSeat, peopleAt, seatOf } from "../../tables/person.ts";
import { gameOf } from "../../tables/rules.ts";
import { scenePhrases } from "../../tables/scene-text.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { challengeControls } from "./controls.ts";
import type { Invitation } from "./schema.ts";

// A challenge is a lobby whose seats are kept for named people. Nothing is held or charged until it is dealt.

/** In a day, of those that were not taken up: to one person, and to all together. */
export const MOST_UNANSWERED = { toOne: 2, inAll: 20 };

const isSeated = (store: TableStore, { tableId, userId }: Invitation): boolean =>
  store.tables.seats(tableId).some((seat) => seat.userId === userId);

const isOpen = (store: TableStore, invitation: Invitation): boolean =>
  !invitation.isDeclined && store.tables.get(invitation.tableId).status === "lobby" && !isSeated(store, invitation);

const openAt = (store: TableStore, { id }: Table): Invitation[] =>
  store.invitations.at(id).filter((invitation) => isOpen(store, invitation));

export function invitationOf(store: TableStore, tableId: number, userId: string): Invitation {
  if (store.tables.get(tableId).status !== "lobby") throw new Refusal("challenge.refuse.over");
  const invitation = store.invitations.at(tableId).find((each) => each.userId === userId);
  if (!invitation) throw new Refusal("challenge.refuse.notInvited");
  return invitation;
}

function checkRate(store: TableStore, fromId: string, { userId, name }: Person): void {
  const untaken = store.invitations.from(fromId).filter((invitation) => !isSeated(store, invitation));
  const waiting = untaken.find((invitation) => invitation.userId === userId && isOpen(store, invitation));
  if (waiting)
    throw new Refusal("challenge.refuse.waiting", { name, channelId: store.tables.get(waiting.tableId).channelId });
  const lately = untaken.filter(({ at }) => at > store.now() - DAY);
  if (lately.filter((invitation) => invitation.userId === userId).length >= MOST_UNANSWERED.toOne)
    throw new Refusal("challenge.refuse.tooOften", { name, most: MOST_UNANSWERED.toOne });
  if (lately.length >= MOST_UNANSWERED.inAll)
    throw new Refusal("challenge.refuse.tooMany", { most: MOST_UNANSWERED.inAll });
}

const declineButton = ({ id }: Table): OwedButton => ({
  id: challengeControls.declineChallenge.id(id),
  label: phrase("challenge.button.decline"),
});

/** All that accepting agrees to, with its buttons. The lobby shows the same to everyone. */
export function termsOf(store: TableStore, table: Table): { text: Phrase[]; buttons: OwedButton[] } {
  const { id, number, channelId, policy, teams, judgeId, hints } = table;
  const seated = store.tables.seats(id);
  const game = phrase(gameOf(store, table).ownDecks ? `table.kind.${table.kind}` : "katica.title");
  const pace = phrase(table.mode === "hand" ? "hand.lobby" : `table.pace.${table.pace}`);
  const names = seated.map(({ name }) => name).join(", ");
  const accept = challengeControls.acceptChallenge.id(id, lobbyMark(store, table, seated));
  return {
    text: [
      phrase("challenge.terms", { number, channelId, game, pace, names }),
      ...scenePhrases(table),
      ...(teams > 0 ? [phrase("table.lobby.teams", { count: teams })] : []),
      ...(judgeId ? [phrase("table.lobby.judge", { userId: judgeId })] : []),
      ...(hints ? [phrase("coach.lobby")] : []),
      ...rankLines(seated),
      ...(policy.hasStakes ? [stakeLine(table)] : []),
      ...openRecordNotes(table),
      phrase("challenge.costsNothing"),
    ],
    buttons: [{ id: accept, label: phrase("challenge.button.accept"), isMain: true }, declineButton(table)],
  };
}

/** Inside the transaction that opens the table. Each guest is called once. */
export function invite(store: TableStore, table: Table, from: Person, guests: readonly Person[]): void {
  const { id: tableId, guildId, channelId } = table;
  const most = gameOf(store, table).maxSeats - 1;
  if (guests.length > most) throw new Refusal("challenge.refuse.tooManyGuests", { most });
  store.invitations.forgetOlderThan(store.now() - DAY);
  const { name } = seatOf(store, table, from.userId);
  const terms = termsOf(store, table);
  for (const guest of guests) {
    const { userId } = guest;
    if (userId === from.userId) throw new Refusal("challenge.refuse.self");
    if (userId === table.judgeId) throw new Refusal("table.refuse.judgePlays");
    checkRate(store, from.userId, guest);
    store.invitations.add({ tableId, userId, fromId: from.userId, isDeclined: false, at: store.now() });
    const ifClosed = { to: { channelId }, text: [phrase("challenge.mention", { name, userId })], ping: [userId] };
    const text = [phrase("challenge.call", { name }), ...terms.text];
    store.outbox.owe({ type: "post", guildId, to: { userId }, ...terms, text, isUrgent: true, ifClosed });
  }
}

/** The lobby closes when nobody is left to play. */
export function decline(store: TableStore, tableId: number, userId: string): Table {
  return store.transaction(() => {
    const invitation = invitationOf(store, tableId, userId);
    const table = store.tables.get(tableId);
    const seat = findSeat(store, table, userId);
    if (invitation.isDeclined && !seat) return table;
    store.invitations.decline(invitation);
    if (seat && unseat(store, table, seat).status !== "lobby") return store.tables.get(tableId);
    const declined = phrase("challenge.declined", { userId });
    if (openAt(store, table).length + store.tables.seats(tableId).length >= gameOf(store, table).minSeats) {
      store.outbox.owe({ type: "board", tableId, quiet: true });
      return store.tables.get(tableId);
    }
    // At a live table the challenger is in the channel.
    if (table.pace === "slow")
      store.outbox.owe({ type: "post", guildId: table.guildId, to: { userId: invitation.fromId }, text: [declined] });
    return abandon(store, table, "closed", declined);
  });
}

function maySit(store: TableStore, table: Table, userId: string | null): boolean {
  const seated = store.tables.seats(table.id);
  if (userId === null) return seated.length + openAt(store, table).length < gameOf(store, table).maxSeats;
  if (seated.length === 0 || seated.some((seat) => seat.userId === userId)) return true;
  if (table.rematchOf !== null) return peopleAt(store, { id: table.rematchOf }).includes(userId);
  return store.invitations.at(table.id).some((each) => each.userId === userId || each.fromId === userId);
}

export const challengeHooks = (store: TableStore): TableHooks => ({
  checkEntrant(table, { userId }) {
    if (table.policy.isByInvitation && !maySit(store, table, userId)) throw new Refusal("challenge.refuse.notInvited");
  },
  onStart(table, starter) {
    const awaited = table.policy.isByInvitation ? openAt(store, table) : [];
    const [first] = awaited;
    if (first && starter?.userId !== first.fromId && findSeat(store, table, first.fromId))
      throw new Refusal("challenge.refuse.seatKept", {
        who: mentionsOf(awaited.map(({ userId }) => userId)),
        userId: first.fromId,
      });
  },
  lobbyExtras(table) {
    const unseated = store.invitations.at(table.id).filter((invitation) => !isSeated(store, invitation));
    const lines = unseated.map(({ userId, isDeclined }) =>
      phrase(isDeclined ? "challenge.declined" : "challenge.seatKept", { userId }),
    );
    return {
      lines: table.policy.isByInvitation ? [...lines, phrase("challenge.onlyInvited")] : [],
      besideJoin: unseated.some(({ isDeclined }) => !isDeclined) ? [declineButton(table)] : [],
    };
  },
  waitingFor: (userId) =>
    store.invitations
      .to(userId)
      .filter((invitation) => isOpen(store, invitation))
      .map(({ tableId, fromId }) => {
        const { guildId, number, channelId, deadline } = store.tables.get(tableId);
        return {
          guildId,
          deadline: deadline ?? 0,
          text: phrase("challenge.inbox", { userId: fromId, number, channelId, at: unixSeconds(deadline ?? 0) }),
          button: { id: challengeControls.challenge.id(tableId), label: phrase("challenge.button.view") },
        };
      }),
});
