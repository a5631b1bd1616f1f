import { type Phrase, translate } from "../../lib/text/phrase.ts";
import { languageOf, type Translate } from "../../lib/text/translate.ts";
import { checkRecordSize } from "../../record/check.ts";
import type { Verdict } from "../../record/verdict.ts";
import { keepCheck } from "../../tables/by-hand/moves-check.ts";
import { tableControls } from "../../tables/controls.ts";
import { checkReferees } from "../../tables/desk.ts";
import {
  agreeToOpen,
  checkAuditable,
  extentFor,
  isOver,
  publicMoves,
  refereesGame,
  yetToAgree,
} from "../../tables/disclosure.ts";
import { moveNumbers } from "../../tables/record-notes.ts";
import { gameOf } from "../../tables/rules.ts";
import type { Table } from "../../tables/schema.ts";
import { JOBS } from "../../work/jobs.ts";
import { auditStored } from "../../work/stored-audit.ts";
import type { Request } from "../interactions/request.ts";
import type { Button } from "../messages/components.ts";
import { fitLines, lines, markdownOf, small } from "../messages/markdown.ts";
import { MAX_TEXT, MAX_UPLOAD_BYTES, type Message } from "../messages/message.ts";
import { sceneOf, tableLink } from "./scene.ts";
import { publicStory } from "./story.ts";

/** An ordinary game takes less time than a worker needs to start. */
const MOST_MOVES_AUDITED_AT_ONCE = 100;
const ROOM_FOR_NOTES = 550;

type Files = Required<Message>["files"];

/** Adds the page to `files` if there is room for it, and gives the note that says which. It shows every hand. */
function attachPage(t: Translate, files: Files, stem: string, html: string): string {
  const page = { name: `${stem}.html`, data: html };
  const bytes = [...files, page].reduce((sum, { data }) => sum + Buffer.byteLength(data), 0);
  if (bytes > MAX_UPLOAD_BYTES) return small(t("report.tooLarge"));
  files.push(page);
  return small(t("report.attached"));
}

/** The verdict first. A report too long for a message comes as a file as well. */
function reportMessage(t: Translate, phrases: Phrase[]): Required<Pick<Message, "text" | "files">> {
  const [verdict, ...rest] = phrases.map((line) => markdownOf(t, line));
  const all = [`**${verdict}**`, ...rest];
  const text = fitLines(all, MAX_TEXT - ROOM_FOR_NOTES);
  const isCut = text !== all.join("\n");
  return {
    text,
    files: isCut
      ? [{ name: `${t("report.fileName")}.txt`, data: phrases.map((line) => `${translate(t, line)}\n`).join("") }]
      : [],
  };
}

export const checkerButton = (t: Translate): Button => ({ id: tableControls.checker.id(), label: t("checker.button") });

/** The page is made anew for each press, so that the bot need not keep it. */
export async function replyWithChecker(request: Request): Promise<void> {
  const { t } = request;
  const page = await request.offload(JOBS.checkerPage, undefined);
  await request.reply({
    text: lines(t("checker.attached"), small(t("checker.otherCopy"))),
    files: [{ name: `${t("checker.fileName")}.html`, data: page }],
  });
}

/** A record that is open to everyone is no secret. */
function logLookAtRecord({ store, asker }: Request, table: Table): void {
  if (yetToAgree(store, table).length > 0) for (const hooks of store.hooks) hooks.onDecksShown?.(asker, table);
}

export async function replyWithAudit(request: Request, table: Table): Promise<void> {
  const { store, t } = request;
  checkAuditable(table);
  const extent = extentFor(store, table, request.asker);
  const isWhole = extent === "whole";
  if (isWhole) logLookAtRecord(request, table);
  const stem = `${table.game}-${table.number}`;
  const job = { tableId: table.id, extent, title: stem, language: languageOf(t) };
  const isHeavy = table.moveCount > MOST_MOVES_AUDITED_AT_ONCE;
  if (!isHeavy) await request.defer();
  const { phrases, record, page } = isHeavy ? await request.offload(JOBS.auditStored, job) : auditStored(store, job);
  const { text, files } = reportMessage(t, phrases);
  if (record !== null) {
    files.push({ name: `${stem}.txt`, data: record });
    if (!isWhole && table.mode === "bot")
      files.push({
        name: `${stem}-${t("table.file.story")}.txt`,
        data: publicStory(sceneOf(store, table), publicMoves(store, table.id), moveNumbers(store, table)),
      });
  }
  const pageNote = page !== null && attachPage(t, files, stem, page);
  const mayGiveMoves = table.mode === "hand" && refereesGame(store, table, request.asker);
  const whole = gameOf(store, table).ownDecks ? "table.audit.whole" : "table.audit.wholeOpen";
  const note = t(mayGiveMoves ? "hand.audit.giveMoves" : isWhole ? whole : "table.audit.cut", { number: table.number });
  const giveMoves = { id: tableControls.paste.id(table.id), label: t("hand.button.moves") };
  await request.reply({
    text: lines(text, tableLink(t, table), small(note), pageNote),
    files,
    rows: [[...(mayGiveMoves ? [giveMoves] : []), ...(record === null ? [] : [checkerButton(t)])]],
  });
}

/** Trying out moves would show the decks to whoever may do it. */
function checkMayGiveMoves({ store, asker }: Request, table: Table): void {
  checkAuditable(table);
  checkReferees(store, table, asker);
}

/** Sent text is the moves of a table played by hand, if that is named, or is this channel's last and the text has no decks. */
function tableOfMoves({ store, channelId }: Request, text: string, named: Table | undefined): Table | undefined {
  const table = named ?? (/pakli[^:\n]*:/i.test(text) ? undefined : store.tables.lastEndedIn(channelId));
  return table?.mode === "hand" ? table : undefined;
}

interface TextAudit {
  verdict: Verdict;
  phrases: Phrase[];
  page: string | null;
  /** Names its files. */
  stem: string;
  /** The moves with all that the bot added to them. */
  record?: string | null;
  /** Set if it was a referee's check of a table played by hand. */
  isKept?: boolean;
}

async function checkMoves(request: Request, table: Table, moves: string): Promise<TextAudit> {
  checkMayGiveMoves(request, table);
  logLookAtRecord(request, table);
  const stem = `${table.game}-${table.number}`;
  const job = { tableId: table.id, moves, title: stem, language: languageOf(request.t) };
  const { check, ...audit } = await request.offload(JOBS.auditGivenMoves, job);
  if (check) keepCheck(request.store, table.id, check);
  return { ...audit, stem, isKept: check !== null };
}

/** From its referee, the whole record of a table played by hand is a check of that table's moves too. */
async function checkWholeRecord(request: Request, record: string): Promise<TextAudit> {
  const { store, t, channelId } = request;
  const place = request.inDm ? null : { guildId: request.guildId, channelId };
  const { tableId, ...audit } = await request.offload(JOBS.auditRecord, { record, language: languageOf(t), place });
  const table = tableId === undefined ? undefined : store.tables.get(tableId);
  const isTheirsToCheck =
    table?.mode === "hand" && isOver(table) && table.setup !== null && refereesGame(store, table, request.asker);
  const ofTable = isTheirsToCheck ? await checkMoves(request, table, record) : undefined;
  return ofTable?.isKept ? ofTable : { ...audit, stem: t("report.fileName"), isKept: ofTable?.isKept };
}

/** Audits a record that someone typed, or the moves alone of a table that was played by hand. */
export async function replyWithTextAudit(request: Request, text: string, named?: Table): Promise<void> {
  checkRecordSize(Buffer.byteLength(text));
  const { t } = request;
  const table = tableOfMoves(request, text, named);
  const { verdict, phrases, page, stem, record, isKept } = await (table
    ? checkMoves(request, table, text)
    : checkWholeRecord(request, text));
  if (verdict === "unreadable" || verdict === "illegal") request.keepTyped();
  const message = reportMessage(t, phrases);
  if (record) message.files.push({ name: `${stem}.txt`, data: record });
  const keptNote = isKept !== undefined && small(t(isKept ? "hand.check.kept" : "hand.check.notKept"));
  const pageNote = page !== null && attachPage(t, message.files, stem, page);
  await request.reply({ ...message, text: lines(message.text, keptNote, pageNote), rows: [[checkerButton(t)]] });
}

const FORM_PARTS = 3;

export async function showRecordForm(request: Request, named?: Table): Promise<void> {
  const { t } = request;
  const table = named?.mode === "hand" ? named : undefined;
  if (table) checkMayGiveMoves(request, table);
  const fields = Array.from({ length: FORM_PARTS }, (_, part) => ({
    label: t(part > 0 ? "table.audit.formMore" : table ? "hand.audit.formField" : "table.audit.formField"),
    optional: part > 0,
  }));
  await request.showForm({
    id: tableControls.record.id(table?.id),
    title: t("table.audit.formTitle"),
    fields,
  });
}

export async function agreeAndReply(request: Request, table: Table): Promise<void> {
  agreeToOpen(request.store, table, request.userId);
  const names = yetToAgree(request.store, table).join(", ");
  await request.show({ text: request.say(names ? "table.audit.agreed" : "table.audit.nowOpen", { names }) });
}
