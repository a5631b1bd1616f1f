import { unixSeconds } from "../../lib/text/amounts.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Persona, TableHooks } from "../../tables/hooks.ts";
import { peopleAt } from "../../tables/person.ts";
import type { TableStore } from "../../tables/store.ts";
import { ownerAt } from "../decks/workbench.ts";
import { fullName } from "./characters.ts";
import { debtTimer, followAllDebtors } from "./debts.ts";
import { heldStakeTimer, holdForReferee, leaveStakesToReferees, resumeStakes, settleOrHold } from "./held-stakes.ts";
import { isLookAt, logLook, lookWarning, recentLooksAmong, rememberLook, tableKey } from "./looks.ts";
import { checkOwnership, holdStakes } from "./official.ts";
import { isFree } from "./queries/copies.ts";
import { facing } from "./referee-rights.ts";
import type { Character } from "./schema.ts";
import { stakeNotes, stakesAndOffersFor } from "./stake-notes.ts";
import { expireAllOffers, offerTimer } from "./trades.ts";
import { returnWhatCanBe } from "./voiding.ts";
import { awaitedRulingFor, holdWonCopies } from "./winnings.ts";

const asPersona = (character: Character): Persona => ({ characterId: character.id, name: fullName(character) });

export function registryHooks(store: TableStore): TableHooks {
  return {
    personaOf(guildId, userId) {
      const character = store.characters.active(guildId, userId);
      return character && asPersona(character);
    },
    personasOf: (guildId, userId) =>
      store.characters
        .of(guildId, userId)
        .filter(({ retired }) => !retired)
        .map(asPersona),
    serverOf: (userId) => store.characters.everywhere(userId).at(-1)?.guildId,
    freeCardsOf(table, userId) {
      const { characterId } = ownerAt(store, table.guildId, userId, table);
      const owned = characterId === null ? [] : store.copies.ownedBy(characterId);
      return owned.filter(isFree).map(({ card }) => card);
    },
    notesFor: (table, seat) => stakeNotes(store, table, seat),
    waitingFor: (userId) => stakesAndOffersFor(store, userId),
    statusOf({ id, status, inquirySince }) {
      const deadline = status === "finished" && inquirySince === null && store.heldStakes.at(id)?.deadline;
      return deadline ? phrase("table.list.held", { at: unixSeconds(deadline) }) : undefined;
    },
    onDecksShown: (asker, table) =>
      logLook(store, asker, { action: "audit", of: peopleAt(store, table), tableId: table.id }),
    conflictOf: (asker, table) => facing(store, asker, peopleAt(store, table), "table.refuse.refereeFaces"),
    warningsAt: (table, seated, userId) =>
      recentLooksAmong(
        store,
        table.guildId,
        seated.flatMap((seat) => seat.userId ?? []),
      )
        .filter((look) => isLookAt(look, userId))
        .map(lookWarning),
    checkOptions({ policy, stake, judgeId }) {
      if (stake > 0 && !policy.hasStakes) throw new Refusal("table.refuse.stakeNeedsOfficial");
      if (judgeId !== null && policy.usesOwnedCards) throw new Refusal("table.refuse.judgeAtOfficial");
    },
    checkEntrant(table, entrant) {
      if (entrant.userId !== null && store.looks.bars(table.guildId, entrant.userId, tableKey(table)))
        throw new Refusal("registry.refuse.lookedAtLobby");
      checkOwnership(store, table, entrant);
    },
    onStart: (table, starter) => holdStakes(store, table, starter),
    onAwaitingReferee: (table) => holdForReferee(store, table),
    onFinish: (table) => settleOrHold(store, table),
    onVoid: (table, _, inquirySince) => returnWhatCanBe(store, table, inquirySince),
    engagementOf: (characterId) => awaitedRulingFor(store, characterId),
    onInquiryOpened: () => holdWonCopies(store),
    onCopiesReleased: () => holdWonCopies(store),
    onInquiryClosed: (table, since) => resumeStakes(store, table, since),
    onLook: (table, referee) => rememberLook(store, referee, peopleAt(store, table)),
    onAbsence: () => followAllDebtors(store),
    onRestore() {
      expireAllOffers(store);
      leaveStakesToReferees(store);
    },
    timers: [heldStakeTimer(store), debtTimer(store), offerTimer(store)],
  };
}
