import { and, eq, lt } from "drizzle-orm";
import { Refusal } from "../../lib/text/phrase.ts";
import type { Asker } from "../../tables/hooks.ts";
import { readReason } from "../../tables/person.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Grant } from "./goods.ts";
import { type GrantRequest, makeGrant } from "./grants.ts";
import { lookingAt } from "./looks.ts";
import { checkMayManage } from "./referee-rights.ts";
import type { Receipt, UnansweredGrant } from "./schema.ts";
import { unansweredGrants as notes } from "./schema.ts";

// A referee whose grant looked failed will send it again, so a grant is noted until its answer has arrived.

const ASKS_FOR_MS = 24 * 60 * 60 * 1000;

export interface Granted {
  receipt: Receipt;
  note: UnansweredGrant;
}

function grantAndNote(store: TableStore, asked: GrantRequest, grant: Grant): Granted {
  const { referee, character, reason } = asked;
  const receipt = makeGrant(store, asked, grant);
  const parties = { refereeId: referee.userId, characterId: character.id };
  const note = { ...parties, grant, reason, receiptNumber: receipt.number, at: receipt.at };
  return { receipt, note: store.db.insert(notes).values(note).returning().get() };
}

const notesOf = ({ db }: TableStore, { userId }: Asker): UnansweredGrant[] =>
  db.select().from(notes).where(eq(notes.refereeId, userId)).all();

export function forgetGrant({ db }: TableStore, noteId: number): void {
  db.delete(notes).where(eq(notes.id, noteId)).run();
}

/** Whether goods can be taken tells what their owner has. Giving tells nothing. */
function granting<Result>(
  store: TableStore,
  { referee, character }: GrantRequest,
  grant: Grant,
  work: () => Result,
): Result {
  checkMayManage(store, referee, character);
  const onlyGives = grant.action === "gold" ? grant.gold >= 0 : grant.action === "give" && grant.price === 0;
  return lookingAt(store, referee, onlyGives ? [] : [character], work);
}

/** Makes a grant, unless it `repeats` one whose answer never arrived. The reason may be typed differently. */
export function grantOnce(
  store: TableStore,
  asked: GrantRequest,
  grant: Grant,
): Granted | { repeats: UnansweredGrant } {
  return granting(store, asked, grant, () => {
    const { referee, character, reason } = asked;
    const isOld = and(eq(notes.refereeId, referee.userId), lt(notes.at, store.now() - ASKS_FOR_MS));
    store.db.delete(notes).where(isOld).run();
    const repeats = notesOf(store, referee).find(
      (note) => note.characterId === character.id && sameData(note.grant, grant),
    );
    if (!repeats) return grantAndNote(store, asked, grant);
    const retyped = { reason: readReason(reason) };
    store.db.update(notes).set(retyped).where(eq(notes.id, repeats.id)).run();
    return { repeats };
  });
}

export function unansweredGrant(store: TableStore, referee: Asker, noteId: number): UnansweredGrant {
  const note = notesOf(store, referee).find(({ id }) => id === noteId);
  if (!note) throw new Refusal("table.confirm.spent");
  return note;
}

/** The referee did mean it twice. One note allows that once. */
export function grantAgain(store: TableStore, referee: Asker, noteId: number): Granted {
  const { characterId, reason, grant } = unansweredGrant(store, referee, noteId);
  const asked = { referee, character: store.characters.get(characterId), reason };
  return granting(store, asked, grant, () => {
    forgetGrant(store, noteId);
    return grantAndNote(store, asked, grant);
  });
}
