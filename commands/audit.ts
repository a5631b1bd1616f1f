import { command } from "../src/discord/interactions/command.ts";
import { file, flag, optional } from "../src/discord/interactions/options.ts";
import {
  agreeAndReply,
  checkerButton,
  replyWithAudit,
  replyWithTextAudit,
  showRecordForm,
} from "../src/discord/table/audit-reply.ts";
import { tableByNumber } from "../src/discord/table/find.ts";
import { gameOption } from "../src/discord/table/table-options.ts";
import { decodeUtf8 } from "../src/lib/text/typing.ts";
import { checkRecordSize } from "../src/record/check.ts";
import { tableControls } from "../src/tables/controls.ts";

export const audit = command({
  name: ["audit", "ellenőrzés"],
  about: [
    "Audit a finished game, or the record of one played by hand",
    "Befejezett játék vagy kézzel vezetett jegyzőkönyv ellenőrzése",
  ],
  inDms: true,
  options: {
    game: gameOption,
    file: optional(
      file("fájl", [
        "A record, or a hand-played table’s moves: text, 1 MB at most",
        "Jegyzőkönyv, vagy egy kézi asztal lépései: szöveg, legfeljebb 1 MB",
      ]),
    ),
    paste: flag("beilleszt", ["Paste it into a form", "Fájl helyett űrlapba illeszted be"]),
    open: flag("megnyit", [
      "Agree that everyone may see the whole record, your deck too",
      "Beleegyezel, hogy mindenki lássa a teljes jegyzőkönyvet, a paklidat is",
    ]),
  },
  async run(request, { game, file: upload, paste, open }) {
    const { store, channelId, t } = request;
    const named = game === undefined ? undefined : tableByNumber(request, game);
    if (paste) return showRecordForm(request, named);
    if (upload) {
      checkRecordSize(upload.size);
      return replyWithTextAudit(request, decodeUtf8(await request.download(upload)), named);
    }
    const table = named ?? store.tables.lastEndedIn(channelId) ?? store.tables.liveIn(channelId);
    if (table) return open ? agreeAndReply(request, table) : replyWithAudit(request, table);
    await request.reply({
      text: t("table.audit.nothing"),
      rows: [[{ id: tableControls.paste.id(), label: t("table.button.paste") }, checkerButton(t)]],
    });
  },
});
