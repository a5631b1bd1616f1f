import { type Command, command } from "../../src/discord/command.ts";
import { file, flag, optional } from "../../src/discord/options.ts";
import { historyMessage } from "../../src/discord/registry/collection.ts";
import { longMessage } from "../../src/discord/registry/long-message.ts";
import { numberedCopyOptions } from "../../src/discord/registry/options.ts";
import { reasonOption } from "../../src/discord/table/table-options.ts";
import { BYTE_ORDER_MARK, checkCsvSize } from "../../src/features/registry/csv.ts";
import { warningsAbout } from "../../src/features/registry/csv-export.ts";
import { checkSerial, copyName, readItem } from "../../src/features/registry/goods.ts";
import { carryOutImport } from "../../src/features/registry/import.ts";
import { logLook } from "../../src/features/registry/looks.ts";
import { checkMayManageAll } from "../../src/features/registry/referee-rights.ts";
import { readReason } from "../../src/tables/person.ts";
import { phrase, Refusal, sentences } from "../../src/text/phrase.ts";

export const registryCommands: Command[] = [
  command({
    name: ["copy", "példány"],
    about: ["A copy’s owner and history", "Egy példány tulajdonosa és története"],
    options: numberedCopyOptions,
    async run(request, { card: name, serial }) {
      checkMayManageAll(request.store, request.asker);
      const card = readItem(request.catalogue, name);
      const { copies } = request.store;
      checkSerial(request.catalogue, card, serial);
      const copy = copies.bySerial(request.guildId, card, serial) ?? copies.takenBack(request.guildId, card, serial);
      if (!copy) throw new Refusal("registry.refuse.notIssued", { card: copyName({ card, serial }) });
      const owners = request.store.ledger
        .history(copy)
        .flatMap(({ toId }) => (toId === null ? [] : request.store.characters.get(toId).userId));
      logLook(request.store, request.asker, { action: "copy", of: owners, detail: copyName(copy) });
      await request.reply(historyMessage(request, copy));
    },
  }),
  command({
    name: ["import", "importálás"],
    about: [
      "Add collections from a CSV file, all or nothing",
      "Gyűjtemények betöltése CSV-fájlból: minden sor, vagy egy sem",
    ],
    options: {
      file: file("fájl", [
        "Columns: card, serial, user_id, character, artist, designer, quantity, gold",
        "Oszlopok: lap, sorszám, azonosító, karakter, rajzoló, kitaláló, darab, arany",
      ]),
      reason: reasonOption,
    },
    async run(request, args) {
      const { store, t, asker } = request;
      checkMayManageAll(store, asker);
      checkCsvSize(args.file.size);
      const reason = readReason(args.reason);
      const bytes = await request.download(args.file);
      const plan = await request.offload("planImport", { guildId: asker.guildId, bytes });
      if ("problems" in plan) return request.reply(longMessage(t, plan.problems, t("table.file.problems")));
      await request.reply(longMessage(t, carryOutImport(store, asker, plan, reason), t("table.file.import")));
    },
  }),
  command({
    name: ["export", "exportálás"],
    about: ["Every collection as a CSV file", "Az összes gyűjtemény CSV-fájlban"],
    options: {
      full: optional(flag("teljes", ["With every character and its purse", "Minden karakterrel és az erszényével"])),
    },
    async run(request, { full }) {
      const { store, t, asker, guildId } = request;
      checkMayManageAll(store, asker);
      const csv = await request.offload("exportCsv", { guildId, full });
      // They may have sat down while the file was being made.
      checkMayManageAll(store, asker);
      logLook(store, asker, { action: "export", of: "everyone" });
      await request.reply({
        text: sentences(t, [phrase("csv.exported"), ...warningsAbout(csv)]),
        files: [{ name: `${request.t("table.file.registry")}.csv`, data: BYTE_ORDER_MARK + csv }],
      });
    },
  }),
];
