import { time, userMention } from "discord.js";
import type { Request } from "../../../discord/interactions/request.ts";
import { lines, plain } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { MAX_BOX_TEXT } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { unixSeconds } from "../../../lib/text/amounts.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { isTextKey, LANGUAGES, translators } from "../../../lib/text/translate.ts";
import { clip, fold, unknown } from "../../../lib/text/typing.ts";
import type { LogFilter } from "../../../tables/queries/log.ts";
import type { Intervention } from "../../../tables/schema.ts";
import { registryControls } from "../controls.ts";
import { logGlimpse, waitingOn } from "../looks.ts";
import { partiesTo } from "../receipts.ts";
import { playsOfficially } from "../referee-rights.ts";

const ENTRIES_A_PAGE = 10;
const MAX_DETAIL = 400;

export const LOGGED_ACTIONS = [
  ...["pause", "resume", "force", "remove", "open", "void", "end", "confirm", "reverse", "settings"],
  ...["gold", "grant", "sell", "take", "move", "character", "makers", "import", "export", "championship"],
  ...["collection", "copy", "audit", "log", "stopped"],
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

const GRANTS = ["gold", "grant", "sell", "take", "move"];

/** The people whose gold or cards an entry names. A debt names them only in words, so it may be anyone's. */
function ownersIn({ store, guildId }: Request, { action, refereeId, detail }: Intervention): string[] | "everyone" {
  if (action === "void" && refereeId === "") return "everyone";
  const number = GRANTS.includes(action) ? /^\[(\d+)\]/.exec(detail)?.[1] : undefined;
  const receipt = number ? store.ledger.byNumber(guildId, Number(number)) : undefined;
  return receipt ? partiesTo(store, receipt).map(({ userId }) => userId) : [];
}

function authorOf({ t }: Request, { refereeId, action }: Intervention): string {
  if (refereeId) return userMention(refereeId);
  if (action === "stopped") return t("registry.referee.bot");
  return t(
    action === "void" || action === "championship" ? "registry.referee.leftByVoid" : "registry.referee.commandLine",
  );
}

/**
 * What referees did, newest first. Reading what someone was granted while they wait to play is a look at their cards,
 * so that takes a press of its own, which sets `isLook`.
 */
export function logMessage(request: Request, filter: LogFilter, page = 0, isLook = false): Message {
  const { store, t } = request;
  request.insistOnReferee();
  // Entries about no table say who was granted which card.
  const playsForStakes = playsOfficially(store, request.asker);
  const idOf = (to: number, look?: "look"): string =>
    registryControls.log.id(to, filter.tableId, filter.refereeId, filter.action, look);
  const read = (limit: number, offset: number): Intervention[] =>
    store.log.interventions(request.guildId, filter, limit, offset);
  const { items: entries, buttons } = pageOf(read, page, idOf, ENTRIES_A_PAGE);
  const waiting = playsForStakes ? [] : [...waitingOn(store, request.guildId)];
  const waitingIn = (entry: Intervention): string[] => {
    const owners = waiting.length > 0 && entry.refereeId !== request.userId ? ownersIn(request, entry) : [];
    return waiting.filter((userId) => owners === "everyone" || owners.includes(userId));
  };
  const guarded = entries.flatMap(waitingIn);
  if (isLook) logGlimpse(store, request.asker, { action: "log", of: guarded });
  const rows = entries.map((entry) => {
    const { at, action, tableId, reason } = entry;
    const table = tableId === null ? "" : t("table.rolls.ofGame", { number: store.tables.get(tableId).number });
    const isHidden = playsForStakes && tableId === null;
    const hiddenAs = isHidden ? "hidden" : !isLook && waitingIn(entry).length > 0 ? "guarded" : undefined;
    const what = hiddenAs ? [t(`registry.referee.${hiddenAs}`)] : [detailOf(t, entry), plain(reason)];
    return [`${time(unixSeconds(at), "f")} ${authorOf(request, entry)} \`${inLogWords(t, action)}\``, table, ...what]
      .filter(Boolean)
      .join(" · ");
  });

  const look =
    guarded.length > 0 && !isLook ? [{ id: idOf(page, "look"), label: t("registry.referee.lookButton") }] : [];
  const text = lines(...rows) || t("table.desk.emptyLog");
  return {
    text,
    files: text.length > MAX_BOX_TEXT ? [{ name: `${t("table.file.log")}.txt`, data: text }] : [],
    rows: [[...buttons, ...look]],
  };
}
