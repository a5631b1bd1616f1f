import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { Sqlite } from "../../store/sqlite.ts";
import type { Asker } from "../../tables/hooks.ts";
import type { TableStore } from "../../tables/store.ts";
import { logRefereeAction } from "../registry/referee-rights.ts";
import { basisOf, type ImportPlan } from "./plan.ts";

type Importer = Pick<Asker, "guildId" | "userId">;

export const changesNothing = ({ counts }: ImportPlan): boolean =>
  counts.added + counts.characters + counts.purses + counts.hints === 0;

function storePlan(store: TableStore, by: Importer, plan: ImportPlan, reason: string): Phrase {
  const { basis, rows, counts } = plan;
  if (changesNothing(plan)) return phrase("csv.nothingNew", counts);
  if (basis !== basisOf(store, by.guildId)) throw new Refusal("csv.changedMeanwhile");
  const receipt = store.ledger.open({ guildId: by.guildId, kind: "import" });
  try {
    store.imports.add(receipt, rows);
  } catch (error) {
    const isSerialTaken = error instanceof Sqlite.SqliteError && error.code === "SQLITE_CONSTRAINT_UNIQUE";
    throw isSerialTaken ? new Refusal("csv.changedMeanwhile") : error;
  }
  const facts = [phrase("registry.logged.import", { receipt: receipt.number, added: counts.added })];
  logRefereeAction(store, by, "import", facts, reason);
  return phrase(counts.purses > 0 ? "csv.importedPurses" : "csv.imported", {
    ...counts,
    number: receipt.number,
  });
}

/** The quick half of an import: adds all that was planned, or throws and adds nothing. Gives what to report. */
export function carryOutImport(store: TableStore, by: Importer, plan: ImportPlan, reason: string): Phrase[] {
  const result = store.transaction(() => storePlan(store, by, plan, reason));
  const { leftOut, remarks, afterwards } = plan;
  return [leftOut.length > 0 ? phrase("csv.leftOut", { result, leftOut }) : result, ...remarks, ...afterwards];
}
