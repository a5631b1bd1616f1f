import type { TableHooks } from "../../tables/hooks.ts";
import { Refusal } from "../../text/phrase.ts";
import { fullName } from "./characters.ts";
import { debtTimer, followAllDebtors } from "./debts.ts";
import { heldStakeTimer, holdForReferee, leaveHeldStakesToReferees, settleOrHold } from "./held-stakes.ts";
import { checkOwnership, holdStakes } from "./official.ts";
import { facing } from "./referee-rights.ts";
import { returnWhatCanBe } from "./reversal.ts";
import type { RegistryStore } from "./store.ts";
import { expireAllOffers, offerTimer } from "./trades.ts";

export function registryHooks(store: RegistryStore): TableHooks {
  return {
    personaOf(guildId, userId) {
      const character = store.characters.active(guildId, userId);
      return character && { characterId: character.id, name: fullName(character) };
    },
    conflictOf(asker, table) {
      const players = store.tables.seats(table.id).flatMap(({ userId }) => userId ?? []);
      return facing(store, asker, players, "table.refuse.refereeFaces");
    },
    checkOptions({ kind, stake, judgeId }) {
      if (stake > 0 && kind !== "official") throw new Refusal("table.refuse.stakeNeedsOfficial");
      if (judgeId !== null && kind === "official") throw new Refusal("table.refuse.judgeAtOfficial");
    },
    checkEntrant: (table, entrant) => checkOwnership(store, table, entrant),
    onStart: (table, starter) => holdStakes(store, table, starter),
    onAwaitingReferee: (table) => holdForReferee(store, table),
    onFinish(table) {
      store.tallies.count(table, store.tables.seats(table.id), 1);
      settleOrHold(store, table);
    },
    onVoid(table) {
      store.tallies.count(table, store.tables.seats(table.id), -1);
      return returnWhatCanBe(store, table);
    },
    onAbsence: () => followAllDebtors(store),
    onRestore() {
      expireAllOffers(store);
      leaveHeldStakesToReferees(store);
    },
    timers: [heldStakeTimer(store), debtTimer(store), offerTimer(store)],
  };
}
