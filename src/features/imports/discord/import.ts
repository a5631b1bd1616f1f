import type { Attachment } from "discord.js";
import * as z from "zod";
import { confirmedStep, type Preview } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { longMessage } from "../../../discord/messages/long-message.ts";
import { type Phrase, phrase, Refusal } from "../../../lib/text/phrase.ts";
import { readReason } from "../../../tables/person.ts";
import { logLook } from "../../registry/looks.ts";
import { checkMayManageAll } from "../../registry/referee-rights.ts";
import { carryOutImport, changesNothing } from "../import.ts";
import { importJobs } from "../jobs.ts";
import { checkFileSize } from "../limits.ts";
import type { ImportPlan } from "../plan.ts";

async function planned(request: Request, url: string): Promise<ImportPlan | { problems: Phrase[] }> {
  const { store, guildId } = request;
  const bytes = await request.download({ url });
  const plan = await request.offload(importJobs.planImport, { guildId, bytes });
  // They may have sat down while the file was being read.
  checkMayManageAll(store, request.asker);
  // Any answer can tell who owns a copy, or what a purse holds.
  logLook(store, request.asker, { action: "import", of: "everyone" });
  return plan;
}

function importAndReport(request: Request, plan: ImportPlan, reason: string): Promise<void> {
  const { store, t, asker } = request;
  return request.reply(longMessage(t, carryOutImport(store, asker, plan, reason), t("table.file.import")));
}

/** A step that shows `previewOf` a file's plan. Once a plan has no preview, the press imports nothing. */
function importStep(name: string, previewOf: (plan: ImportPlan) => Preview | undefined) {
  const shown = (plan: ImportPlan): (Preview & { plan: ImportPlan }) | undefined => {
    const preview = previewOf(plan);
    return preview && { ...preview, facts: plan.rows, plan };
  };
  const step = confirmedStep({
    name,
    args: z.object({ url: z.string(), reason: z.string() }),
    async preview(request, { url }) {
      checkMayManageAll(request.store, request.asker);
      const plan = await planned(request, url);
      const preview = "problems" in plan ? undefined : shown(plan);
      if (!preview) throw new Refusal("csv.byName.outdated");
      return preview;
    },
    carryOut: (request, { reason }, { plan }) => importAndReport(request, plan, reason),
  });
  return { ...step, shown };
}

/** A typed command asks only if it would give something to someone's character by its name alone. */
const typedImport = importStep("importByName", ({ counts, byName }) =>
  byName.length === 0
    ? undefined
    : { lines: [phrase("csv.byName.ask", counts), ...byName], button: phrase("csv.byName.button") },
);

/** From a form, every import that changes something is shown first. */
const previewedImport = importStep("importAsShown", (plan) => {
  if (changesNothing(plan)) return undefined;
  const { counts, leftOut, byName, remarks, changes } = plan;
  const lines = [
    phrase("csv.preview.ask", counts),
    ...(leftOut.length > 0 ? [phrase("csv.preview.leftOut", { leftOut })] : []),
    ...(byName.length > 0 ? [phrase("csv.preview.byName"), ...byName] : []),
    ...remarks,
    ...changes,
  ];
  return { lines, button: phrase("csv.preview.button") };
});

export const importRoutes = [...typedImport.routes, ...previewedImport.routes];

export async function importFile(
  request: Request,
  { url, size }: Pick<Attachment, "url" | "size">,
  typedReason: string,
): Promise<void> {
  const { store, t } = request;
  checkMayManageAll(store, request.asker);
  checkFileSize(size);
  const reason = readReason(typedReason);
  const plan = await planned(request, url);
  if ("problems" in plan) return request.reply(longMessage(t, plan.problems, t("table.file.problems")));
  const step = request.isTyped ? typedImport : previewedImport;
  const preview = step.shown(plan);
  return preview
    ? request.reply(step.question(request, { url, reason }, preview))
    : importAndReport(request, plan, reason);
}
