import { byGuildId, type PersonalData } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { academies, drafts, inventions, uploads } from "./schema.ts";

const KINDS = ["card", "rank"] as const;

export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [
    ...[academies, inventions].map(byGuildId),
    { ...byGuildId(drafts), deleteRow: [drafts.userId], documents: [drafts.draft] },
  ],
  otherTables: [uploads],
  erase(person) {
    // Removing a draft also removes its uploaded emblem.
    for (const kind of KINDS) store.drafts.remove(person, kind);
  },
  afterServerErased: () => store.drafts.dropUnusedUploads(),
  exportOnServer: (person) => ({ drafts: KINDS.flatMap((kind) => store.drafts.find(person, kind) ?? []) }),
});
