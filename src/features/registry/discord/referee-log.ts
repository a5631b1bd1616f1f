import { time, userMention } from "discord.js";
import type { Request } from "../../../discord/interactions/request.ts";
import { lines, plain } from "../../../discord/messages/markdown.ts";
import { MAX_BOX_TEXT, type Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { unixSeconds } from "../../../lib/text/amounts.ts";
import { phrase, translate } from "../../../lib/text/phrase.ts";
import { hu } from "../../../lib/text/resources.ts";
import { isTextKey, LANGUAGES, type Translate, translators } from "../../../lib/text/translate.ts";
import { clip, fold, unknown } from "../../../lib/text/typing.ts";
import type { LogFilter } from "../../../tables/queries/log.ts";
import type { Intervention } from "../../../tables/schema.ts";
import { registryControls } from "../controls.ts";
import { logLook, waitingOn } from "../looks.ts";
import { partiesTo } from "../receipts.ts";
import { playsOfficially } from "../referee-rights.ts";

const ENTRIES_A_PAGE = 10;
const MAX_TEXT = 400;

/** The log stores the commands' default names, and the texts list them all. */
export const LOGGED_ACTIONS = Object.keys(hu.table.log);

export function actionName(t: Translate, action: string): string {
  const key = `table.log.${action}`;
  return isTextKey(key) ? t(key) : action;
}

/** In either language. */
export function readAction(t: Translate, typed: string): string {
  const isNamed = (action: string): boolean =>
    LANGUAGES.some((language) => fold(actionName(translators[language], action)) === fold(typed));
  const action = LOGGED_ACTIONS.find(isNamed);
  if (action) return action;
  const names = LOGGED_ACTIONS.map((each) => actionName(t, each));
  throw unknown("word", typed, names);
}

/** A dash stands for the reason of an order that needs none. */
function whatHappened(t: Translate, { facts, reason }: Intervention): string[] {
  const why = reason === "" || reason === "–" ? [] : [phrase("table.logged.reason", { reason })];
  return [...facts, ...why].map((fact) => translate(t, fact, (text) => plain(clip(text, MAX_TEXT))));
}

const GRANTS = ["gold", "grant", "sell", "take", "move"];
const EVERYONE = "everyone";

/** The others whose gold or cards an entry would newly tell of. A debt has only names, so it may be anyone's. */
function ownersIn({ store, guildId, userId }: Request, { action, refereeId, facts }: Intervention): string[] {
  if (action === "void" && refereeId === "") return [EVERYONE];
  const number = GRANTS.includes(action) && refereeId !== userId ? facts[0]?.values?.receipt : undefined;
  const receipt = typeof number === "number" ? store.ledger.byNumber(guildId, number) : undefined;
  return receipt ? partiesTo(store, receipt).flatMap((party) => (party.userId === userId ? [] : party.userId)) : [];
}

function authorOf({ t }: Request, { refereeId, action }: Intervention): string {
  if (refereeId) return userMention(refereeId);
  if (action === "stopped" || action === "dispute") return t("registry.referee.bot");
  return t(`registry.referee.${action === "import" || action === "export" ? "commandLine" : "leftByVoid"}`);
}

/**
 * What referees did, newest first. Reading what another referee gave to or took from someone is a look at their cards,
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
  const waiting = waitingOn(store, request.guildId);
  const anyWaits = (owners: string[]): boolean =>
    owners.some((userId) => (userId === EVERYONE ? waiting.size > 0 : waiting.has(userId)));
  const owners = playsForStakes ? [] : entries.flatMap((entry) => ownersIn(request, entry));
  if (isLook && owners.length > 0)
    logLook(store, request.asker, { action: "log", of: owners.includes(EVERYONE) ? EVERYONE : owners });
  const rows = entries.map((entry) => {
    const { at, action, tableId } = entry;
    const table = tableId === null ? "" : t("table.rolls.ofGame", { number: store.tables.get(tableId).number });
    const unseen = isLook ? [] : ownersIn(request, entry);
    const guard = unseen.length > 0 && (anyWaits(unseen) ? "guarded" : "othersGoods");
    const hiddenAs = playsForStakes && tableId === null ? "hidden" : guard;
    const what = hiddenAs ? [t(`registry.referee.${hiddenAs}`)] : whatHappened(t, entry);
    return [`${time(unixSeconds(at), "f")} ${authorOf(request, entry)} \`${actionName(t, action)}\``, table, ...what]
      .filter(Boolean)
      .join(" · ");
  });

  const label = t(`registry.referee.${anyWaits(owners) ? "lookButton" : "showButton"}`);
  const look = owners.length > 0 && !isLook ? [{ id: idOf(page, "look"), label }] : [];
  const text = lines(...rows) || t("table.desk.emptyLog");
  return {
    text,
    files: text.length > MAX_BOX_TEXT ? [{ name: `${t("table.file.log")}.txt`, data: text }] : [],
    rows: [[...buttons, ...look]],
  };
}
