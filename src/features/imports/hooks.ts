import { phrase } from "../../lib/text/phrase.ts";
import type { RefereeTask, TableHooks, Timer } from "../../tables/hooks.ts";
import type { TableStore } from "../../tables/store.ts";
import { CLAIM_LASTS_MS, endClaim } from "./claims.ts";
import { rulingControls } from "./controls.ts";
import { settleClaims } from "./rulings.ts";

/** One task for all. Its key comes from ended claims too, so that only a new claim changes it. */
function claimsTask(store: TableStore, guildId: string): RefereeTask[] {
  const open = store.claims.openOnServer(guildId);
  const latest = open.at(-1);
  if (!latest) return [];
  const key = `claims:${store.claims.latestId(guildId)}`;
  const button = { id: rulingControls.claims.id(), label: phrase("claims.button.waiting") };
  return [{ key, text: phrase("claims.task", { count: open.length }), buttons: [button], channelId: latest.channelId }];
}

/** An open claim lapses at its deadline, and one that has ended is deleted. */
function claimTimer(store: TableStore): Timer {
  return {
    due: (by) => store.claims.due(by),
    attend(id) {
      const claim = store.claims.find(id);
      if (claim?.status === "open") endClaim(store, claim, "lapsed");
      else store.claims.remove(id);
    },
    timing(id) {
      const claim = store.claims.find(id);
      return claim?.status === "open" ? { deadline: claim.deadline, allowance: CLAIM_LASTS_MS } : undefined;
    },
    restart: (id) => store.claims.update(id, { deadline: store.now() + CLAIM_LASTS_MS }),
    postponeAll: (ms) => store.claims.postponeAll(ms),
  };
}

export const claimHooks = (store: TableStore): TableHooks => ({
  refereeTasks: (guildId) => claimsTask(store, guildId),
  afterCharacterEdit: (character, heir) => settleClaims(store, character, heir),
  timers: [claimTimer(store)],
});
