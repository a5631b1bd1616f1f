import { playsOfficially } from "../../features/registry/referee-rights.ts";
import type { LogFilter } from "../../tables/queries/log.ts";
import { clip } from "../../text/typing.ts";
import { controlId } from "../controls.ts";
import { lines, plain } from "../markdown.ts";
import type { Message } from "../message.ts";
import { MAX_BOX_TEXT } from "../message.ts";
import type { Request } from "../request.ts";
import { pageButtons } from "../table/history.ts";

const ENTRIES_A_PAGE = 10;
const MAX_DETAIL = 400;

export const LOGGED_ACTIONS = [
  ...["pause", "resume", "force", "remove", "open", "void", "end", "confirm", "reverse", "settings"],
  ...["gold", "grant", "sell", "take", "move", "character", "makers", "import", "export", "championship"],
];

/** What referees did, newest first. */
export function logMessage(request: Request, filter: LogFilter, page = 0): Message {
  const { store, t } = request;
  request.insistOnReferee();
  // Entries about no table say who was granted which card.
  const playsForStakes = playsOfficially(store, request.asker);
  const found = store.log.interventions(request.guildId, filter, ENTRIES_A_PAGE + 1, page * ENTRIES_A_PAGE);
  const rows = found.slice(0, ENTRIES_A_PAGE).map(({ at, refereeId, action, tableId, detail, reason }) => {
    const table = tableId === null ? "" : t("table.rolls.ofGame", { number: store.tables.get(tableId).number });
    const who = refereeId
      ? `<@${refereeId}>`
      : t(action === "void" ? "registry.referee.leftByVoid" : "registry.referee.commandLine");
    const what =
      playsForStakes && tableId === null
        ? [t("registry.referee.hidden")]
        : [plain(clip(detail, MAX_DETAIL)), plain(reason)];
    return [`<t:${Math.round(at / 1000)}:f> ${who} \`${action}\``, table, ...what].filter(Boolean).join(" · ");
  });
  const { tableId = "", refereeId = "", action = "" } = filter;
  const text = lines(...rows) || t("table.desk.emptyLog");
  return {
    text,
    files: text.length > MAX_BOX_TEXT ? [{ name: "naplo.txt", data: text }] : [],
    rows: [pageButtons(page, found.length > ENTRIES_A_PAGE, (to) => controlId("log", to, tableId, refereeId, action))],
  };
}
