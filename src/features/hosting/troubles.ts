import type { Phrase } from "../../lib/text/phrase.ts";
import { phrase } from "../../lib/text/phrase.ts";
import type { RefereeTask, TableHooks } from "../../tables/hooks.ts";
import type { TableStore } from "../../tables/store.ts";
/** What only the host can mend. It is in memory, since a full disk would not take it, and is looked at anew at each start. */
export interface HostTroubles {
  backup?: "noRoom" | "damaged" | "failed";
  freeMegabytes?: number;
}

export const troubleState = (): { hostTroubles: HostTroubles } => ({ hostTroubles: {} });

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof troubleState> {}
}

export const hostingHooks = ({ hostTroubles }: TableStore): TableHooks => ({
  refereeTasks() {
    const { backup, freeMegabytes: free } = hostTroubles;
    const task = (key: string, text: Phrase): RefereeTask => ({ key: `host:${key}`, text, buttons: [] });
    return [
      ...(backup ? [task(backup, phrase(`hosting.backup.${backup}`))] : []),
      ...(free === undefined ? [] : [task("disk", phrase("hosting.disk", { free }))]),
    ];
  },
});
