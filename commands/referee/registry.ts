import { type Command, command } from "../../src/discord/interactions/command.ts";
import { file, flag } from "../../src/discord/interactions/options.ts";
import { reasonOption } from "../../src/discord/table/table-options.ts";
import { catalogueFor } from "../../src/features/decks/discord/catalogues.ts";
import { importFile } from "../../src/features/imports/discord/import.ts";
import { warningsAbout } from "../../src/features/imports/export.ts";
import { importJobs } from "../../src/features/imports/jobs.ts";
import { historyMessage } from "../../src/features/registry/discord/collection.ts";
import { numberedCopyOptions } from "../../src/features/registry/discord/options.ts";
import { copyName, readCopy } from "../../src/features/registry/goods.ts";
import { logLook } from "../../src/features/registry/looks.ts";
import { checkMayManageAll } from "../../src/features/registry/referee-rights.ts";
import { phrase, Refusal, sentences } from "../../src/lib/text/phrase.ts";
import { BYTE_ORDER_MARK } from "../../src/lib/text/spreadsheet.ts";

export const registryCommands: Command[] = [
  command({
    name: ["copy", "példány"],
    about: ["A copy’s owner and history", "Egy példány tulajdonosa és története"],
    options: numberedCopyOptions,
    async run(request, { card: name, serial }) {
      checkMayManageAll(request.store, request.asker);
      const { card } = readCopy(catalogueFor(request), name, String(serial));
      const { copies } = request.store;
      const copy = copies.bySerial(request.guildId, card, serial) ?? copies.takenBack(request.guildId, card, serial);
      if (!copy) throw new Refusal("registry.refuse.notIssued", { card: copyName({ card, serial }) });
      const owners = request.store.ledger
        .history(copy)
        .flatMap(({ toId }) => (toId === null ? [] : request.store.characters.get(toId).userId));
      logLook(request.store, request.asker, { action: "copy", of: owners, name: copyName(copy) });
      await request.reply(historyMessage(request, copy));
    },
  }),
  command({
    name: ["import", "importálás"],
    about: [
      "Add collections from an Excel or CSV file, all or nothing",
      "Gyűjtemények betöltése Excel- vagy CSV-fájlból: minden sor, vagy egy sem",
    ],
    options: {
      file: file("fájl", [
        "An .xlsx or CSV file, with headings such as Name, Player, Cards, Gold",
        "Excel-fájl vagy CSV, például ilyen oszlopokkal: Név, Játékos, Lapok, Arany",
      ]),
      reason: reasonOption,
    },
    run: (request, args) => importFile(request, args.file, args.reason),
  }),
  command({
    name: ["export", "exportálás"],
    about: ["Every collection as a CSV file", "Az összes gyűjtemény CSV-fájlban"],
    options: {
      full: flag("teljes", ["With every character and its purse", "Minden karakterrel és az erszényével"]),
    },
    async run(request, { full }) {
      const { store, t, asker, guildId } = request;
      checkMayManageAll(store, asker);
      const csv = await request.offload(importJobs.exportCsv, { guildId, full });
      // They may have sat down while the file was being made.
      checkMayManageAll(store, asker);
      logLook(store, asker, { action: "export", of: "everyone" });
      await request.reply({
        text: sentences(t, [phrase("csv.exported"), ...warningsAbout(csv, catalogueFor(request))]),
        files: [{ name: `${request.t("table.file.registry")}.csv`, data: BYTE_ORDER_MARK + csv }],
      });
    },
  }),
];
