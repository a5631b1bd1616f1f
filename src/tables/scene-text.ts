import { type Phrase, phrase, Refusal } from "../lib/text/phrase.ts";
import { visible } from "../lib/text/typing.ts";
import { tell } from "./notices.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

// A table's title and its wager: free text from whoever opens it.

export const MAX_TITLE_LENGTH = 80;
export const MAX_WAGER_LENGTH = 200;

export type SceneText = Partial<Pick<Table, "title" | "wager">>;

/** Undefined if nothing visible was typed. Accents are composed, or an erasure would miss a name in the text. */
function readLine(what: "title" | "wager", typed: string, most: number): string | undefined {
  const line = visible(typed).normalize("NFC");
  const { length } = [...line];
  if (length > most) throw new Refusal(`scene.tooLong.${what}`, { most, length });
  return line || undefined;
}

export const readTitle = (typed: string): string | undefined => readLine("title", typed, MAX_TITLE_LENGTH);
export const readWager = (typed: string): string | undefined => readLine("wager", typed, MAX_WAGER_LENGTH);

/** A table's title and its wager, if it has them. Whatever offers a seat must show these, since joining accepts a wager. */
export function scenePhrases({ title, wager, status }: SceneText & Pick<Table, "status">): Phrase[] {
  const terms = phrase("scene.small", {
    text: phrase(status === "lobby" ? "scene.joiningAccepts" : "scene.notEnforced"),
  });
  return [
    ...(title ? [phrase("scene.title", { title })] : []),
    ...(wager ? [phrase("scene.wager", { wager }), terms] : []),
  ];
}

/** For a report, which has no markdown of its own. */
export const sceneNotes = ({ title, wager }: SceneText): Phrase[] => [
  ...(title ? [phrase("record.notes.title", { title })] : []),
  ...(wager ? [phrase("record.notes.wager", { wager })] : []),
];

/** Joining accepts a wager, so one that the lobby cannot show must not stand. */
export function callOffWager(store: TableStore, tableId: number): void {
  store.transaction(() => tell(store, store.tables.update(tableId, { wager: null }), [phrase("scene.calledOff")]));
}
