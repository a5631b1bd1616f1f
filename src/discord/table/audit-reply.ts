import { checkRecordSize } from "../../record/check.ts";
import { agreeToOpen, checkAuditable, extentFor, publicMoves, yetToAgree } from "../../tables/disclosure.ts";
import { gameOf } from "../../tables/rules.ts";
import type { Table } from "../../tables/schema.ts";
import type { Phrase } from "../../text/phrase.ts";
import { word } from "../../text/phrase.ts";
import type { Translate } from "../../text/translate.ts";
import { languageOf } from "../../text/translate.ts";
import { auditStored } from "../../work/stored-audit.ts";
import { controlId } from "../controls.ts";
import { fitLines, lines, markdownOf, small } from "../markdown.ts";
import { MAX_TEXT, type Message } from "../message.ts";
import type { Request } from "../request.ts";
import { sceneOf, tableLink } from "./scene.ts";
import { publicStory } from "./story.ts";

/** An ordinary game takes less time than a worker needs to start. */
const MOST_MOVES_AUDITED_AT_ONCE = 100;
const ROOM_FOR_NOTES = 550;
/** What Discord takes from a bot in one message, less room for the message itself. */
const MAX_UPLOAD_BYTES = 10 * 1024 * 1024 - 64 * 1024;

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
    files: isCut ? [{ name: "jelentes.txt", data: phrases.map((line) => `${word(t, line)}\n`).join("") }] : [],
  };
}

const rulesetOfServer = (request: Request): unknown => (request.inDm ? null : request.catalogue.ruleset);

export async function replyWithAudit(request: Request, table: Table): Promise<void> {
  const { store, t } = request;
  checkAuditable(table);
  const extent = extentFor(store, table, request.asker);
  const isWhole = extent === "whole";
  const stem = `${table.game}-${table.number}`;
  const job = { tableId: table.id, extent, title: stem, ofServer: rulesetOfServer(request), language: languageOf(t) };
  const isHeavy = table.moveCount > MOST_MOVES_AUDITED_AT_ONCE;
  if (!isHeavy) await request.defer();
  const { phrases, record, page } = isHeavy ? await request.offload("auditStored", job) : auditStored(store, job);
  const { text, files } = reportMessage(t, phrases);
  if (record !== null) {
    files.push({ name: `${stem}.txt`, data: record });
    if (!isWhole)
      files.push({
        name: `${stem}-tortenet.txt`,
        data: publicStory(sceneOf(store, table), publicMoves(store, table.id)),
      });
  }
  const pageNote = page !== null && attachPage(t, files, stem, page);
  const note = isWhole
    ? t(gameOf(store, table).ownDecks ? "table.audit.whole" : "table.audit.wholeOpen")
    : t("table.audit.cut");
  await request.reply({
    text: lines(text, table.status === "void" && t("table.board.void"), tableLink(t, table), small(note), pageNote),
    files,
  });
}

/** Audits a record that someone played by hand. */
export async function replyWithRecordAudit(request: Request, record: string): Promise<void> {
  checkRecordSize(Buffer.byteLength(record));
  const { t } = request;
  const job = { record, ofServer: rulesetOfServer(request), language: languageOf(t) };
  const { verdict, phrases, page } = await request.offload("auditRecord", job);
  if (verdict === "unreadable" || verdict === "illegal") request.keepTyped();
  const { text, files } = reportMessage(t, phrases);
  const pageNote = attachPage(t, files, "jelentes", page);
  await request.reply({ text: lines(text, pageNote), files });
}

const FORM_PARTS = 3;

export async function showRecordForm(request: Request): Promise<void> {
  const { t } = request;
  const fields = Array.from({ length: FORM_PARTS }, (_, part) => ({
    label: t(part === 0 ? "table.audit.formField" : "table.audit.formMore"),
    optional: part > 0,
  }));
  await request.showForm({ id: controlId("record"), title: t("table.audit.formTitle"), fields });
}

export async function agreeAndReply(request: Request, table: Table): Promise<void> {
  agreeToOpen(request.store, table, request.userId);
  const names = yetToAgree(request.store, table).join(", ");
  await request.show({ text: request.say(names ? "table.audit.agreed" : "table.audit.nowOpen", { names }) });
}
