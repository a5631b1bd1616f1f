import { phrase } from "../../lib/text/phrase.ts";
import type { Timer } from "../../tables/hooks.ts";
import { callReferees } from "../../tables/hooks.ts";
import { DAY } from "../../tables/pace.ts";
import type { TableStore } from "../../tables/store.ts";
import { HELD_MS } from "../registry/held-stakes.ts";
import { type Contest, contestOf, resultsInDoubt } from "./contest.ts";
import { callOff, payHeldPot } from "./ending.ts";
import { announce, oweUpdate, tellEntrant } from "./notices.ts";
import type { Championship } from "./schema.ts";
import { SIGNUP_DAYS } from "./signup.ts";

const allowanceOf = ({ status }: Championship): number => (status === "signup" ? SIGNUP_DAYS * DAY : HELD_MS);

function lapse(store: TableStore, contest: Contest): void {
  const { championship } = contest;
  const text = [phrase("championship.notice.lapsed", { title: championship.name, days: SIGNUP_DAYS })];
  announce(store, championship, text);
  for (const entrant of contest.field) tellEntrant(store, championship, entrant, { text });
  callOff(store, contest);
}

/** Cancels an idle sign-up, and pays a held pot. */
export function championshipTimer(store: TableStore): Timer {
  return {
    due: (by) => store.championships.due(by).filter((id) => resultsInDoubt(contestOf(store, id)).length === 0),
    attend(id) {
      const contest = contestOf(store, id);
      if (contest.championship.status === "signup") lapse(store, contest);
      else payHeldPot(store, contest);
    },
    timing(id) {
      const championship = store.championships.get(id);
      const { deadline } = championship;
      return deadline === null ? undefined : { deadline, allowance: allowanceOf(championship) };
    },
    restart(id) {
      const deadline = store.now() + allowanceOf(store.championships.get(id));
      oweUpdate(store, store.championships.update(id, { deadline }));
    },
    postponeAll: (ms) => store.championships.postponeAll(ms),
    show: (id) => oweUpdate(store, store.championships.get(id)),
  };
}

/** In a restored backup a championship may have been decided or cancelled since, and its seed shown. */
export function suspendAfterRestore(store: TableStore): void {
  for (const id of store.championships.due(Number.MAX_SAFE_INTEGER)) {
    const championship = store.championships.update(id, { deadline: null });
    // The board is posted anew, and says what the pot now waits for.
    if (championship.pot !== "held") continue;
    oweUpdate(store, store.championships.update(id, { boardStage: "" }));
    callReferees(store, championship.guildId);
  }
  for (const { id, guildId, status, seed } of store.championships.allLive()) {
    const changes = { isSuspended: true, boardStage: "", seed: status === "signup" ? store.newSeed() : seed };
    oweUpdate(store, store.championships.update(id, changes));
    callReferees(store, guildId);
  }
}
