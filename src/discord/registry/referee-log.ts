import { playsOfficially } from "../../features/registry/referee-rights.ts";
import type { LogFilter } from "../../tables/queries/log.ts";
import type { Intervention } from "../../tables/schema.ts";
import type { Translate } from "../../text/translate.ts";
import { isTextKey, LANGUAGES, translators } from "../../text/translate.ts";
import { clip, fold, unknown } from "../../text/typing.ts";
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
  ...["collection", "copy", "audit", "log"],
  ...["academy card", "academy rank", "academy rules", "academy retire"],
];

/** The log is stored with the commands' default names, and read in the server's language. */
export const inLogWords = (t: Translate, words: string): string =>
  words.replace(/academy retire|\b[a-z]+\b/g, (word) => {
    const key = `table.log.${word}`;
    return isTextKey(key) ? t(key) : word;
  });

/** In either language. */
export function readAction(t: Translate, typed: string): string {
  const isNamed = (action: string): boolean =>
    LANGUAGES.some((language) => fold(inLogWords(translators[language], action)) === fold(typed));
  const action = LOGGED_ACTIONS.find(isNamed);
  if (action) return action;
  throw unknown(
    "word",
    typed,
    LOGGED_ACTIONS.map((each) => inLogWords(t, each)),
  );
}

function detailOf(t: Translate, { action, detail }: Intervention): string {
  if (action === "settings") return inLogWords(t, detail).replace(/^\d+/, "<@&$&>");
  const hasVerb = action === "character" || action === "championship";
  return plain(clip(hasVerb ? detail.replace(/^\w+/, (verb) => inLogWords(t, verb)) : detail, MAX_DETAIL));
}

/** What referees did, newest first. */
export function logMessage(request: Request, filter: LogFilter, page = 0): Message {
  const { store, t } = request;
  request.insistOnReferee();
  // Entries about no table say who was granted which card.
  const playsForStakes = playsOfficially(store, request.asker);
  const found = store.log.interventions(request.guildId, filter, ENTRIES_A_PAGE + 1, page * ENTRIES_A_PAGE);
  const rows = found.slice(0, ENTRIES_A_PAGE).map((entry) => {
    const { at, refereeId, action, tableId, reason } = entry;
    const table = tableId === null ? "" : t("table.rolls.ofGame", { number: store.tables.get(tableId).number });
    const who = refereeId
      ? `<@${refereeId}>`
      : t(action === "void" ? "registry.referee.leftByVoid" : "registry.referee.commandLine");
    const what =
      playsForStakes && tableId === null ? [t("registry.referee.hidden")] : [detailOf(t, entry), plain(reason)];
    return [`<t:${Math.round(at / 1000)}:f> ${who} \`${inLogWords(t, action)}\``, table, ...what]
      .filter(Boolean)
      .join(" · ");
  });
  const { tableId = "", refereeId = "", action = "" } = filter;
  const text = lines(...rows) || t("table.desk.emptyLog");
  return {
    text,
    files: text.length > MAX_BOX_TEXT ? [{ name: `${t("table.file.log")}.txt`, data: text }] : [],
    rows: [pageButtons(page, found.length > ENTRIES_A_PAGE, (to) => controlId("log", to, tableId, refereeId, action))],
  };
}
