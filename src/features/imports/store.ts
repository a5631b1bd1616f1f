import type { Store } from "../../store/store.ts";
import { ClaimQueries } from "./queries/claims.ts";
import { HintQueries } from "./queries/hints.ts";
import { ImportQueries } from "./queries/imports.ts";

export function importQueries({ db, sqlite }: Store) {
  return { imports: new ImportQueries(sqlite), claims: new ClaimQueries(db), playerHints: new HintQueries(db) };
}

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof importQueries> {}
}
