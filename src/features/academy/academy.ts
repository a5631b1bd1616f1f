import { writeCardRule, writeRankRule } from "../../games/negyvenes/notation/definitions.ts";
import type { Switch } from "../../games/negyvenes/ruleset.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import { oneLine, unknown } from "../../lib/text/typing.ts";
import { playTrial } from "../../simulation/strength.ts";
import type { Asker, TableHooks } from "../../tables/hooks.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { ACADEMY, makersOf } from "../registry/issuing.ts";
import { checkIsReferee, logRefereeAction } from "../registry/referee-rights.ts";
import { draftFrom, draftMark, type Finished, finishDraft } from "./drafts.ts";
import { notesOnRules } from "./rules-of-the-day.ts";
import type { Draft, Invention } from "./schema.ts";
import { isCardEntry } from "./store.ts";

export function academyHooks(store: TableStore): TableHooks {
  return {
    uploadOf: (hash) => store.drafts.upload(hash),
    notesOnRecord: (record, origin) => notesOnRules(store, record, origin),
    rulesetFor: ({ guildId, game, kind }) =>
      game === "negyvenes" && kind !== "base" ? store.academy.ruleset(guildId) : undefined,
  };
}

function inventionNamed(store: TableStore, guildId: string, typed: string): Invention {
  const all = store.academy.inventions(guildId);
  const name = serverCatalogue(store, guildId).find(typed);
  const found = all.find((invention) => invention.name === name);
  if (found) return found;
  if (name) throw new Refusal("academy.refuse.builtIn", { name });
  const names = all.map((invention) => invention.name);
  throw names.length > 0 ? unknown("card", oneLine(typed), names) : new Refusal("academy.list.none");
}

/** Every table with special cards counts as having used it: asking which decks held it would give them away. */
function checkUnused(store: TableStore, { guildId, name, afterTable }: Invention): void {
  if (
    store.copies.wasEverPrinted(guildId, name) ||
    store.tables.lastNumber(guildId, { exceptKind: "base" }) > afterTable
  )
    throw new Refusal("academy.refuse.used", { name });
}

/** A draft of an invention that nothing has used yet, to be issued in its place. */
export function draftToCorrect(store: TableStore, guildId: string, typed: string): Draft {
  const invention = inventionNamed(store, guildId, typed);
  checkUnused(store, invention);
  return draftFrom(invention.entry, makersOf(store, guildId, invention.name));
}

/** `mark` is that of the draft which the referee was shown. */
export function issueDraft(store: TableStore, referee: Asker, kind: Draft["kind"], mark: string): Finished {
  checkIsReferee(referee);
  const { guildId } = referee;
  return store.transaction(() => {
    const draft = store.drafts.find(referee, kind);
    if (!draft) throw new Refusal("academy.refuse.noDraft");
    if (draftMark(draft) !== mark) throw new Refusal("academy.refuse.changed");
    const finished = finishDraft(serverCatalogue(store, guildId).ruleset, draft);
    if ("problems" in finished) throw new Refusal("academy.refuse.notReady", finished);
    const { entry, makers } = finished;
    const corrected = draft.corrects ? inventionNamed(store, guildId, draft.corrects) : undefined;
    if (corrected) checkUnused(store, corrected);
    const afterTable = store.tables.lastNumber(guildId);
    store.academy.saveInvention({ id: corrected?.id, guildId, name: entry.name, entry, afterTable });
    store.copies.saveMakers(guildId, entry.name, {
      artist: makers.artist ?? ACADEMY,
      designer: makers.designer ?? ACADEMY,
    });
    store.drafts.remove(referee, kind);
    const rule = isCardEntry(entry) ? writeCardRule(entry) : writeRankRule(entry);
    logRefereeAction(store, referee, `academy ${kind}`, [phrase(`academy.logged.${kind}`, { name: entry.name, rule })]);
    return finished;
  });
}

/** Tables that are open keep their rules, and copies stay with their owners. Gives the name. */
export function setRetired(store: TableStore, referee: Asker, typed: string, retired: boolean): string {
  checkIsReferee(referee);
  return store.transaction(() => {
    const { entry, ...invention } = inventionNamed(store, referee.guildId, typed);
    const { name } = invention;
    if (Boolean(entry.retired) === retired)
      throw new Refusal(retired ? "academy.refuse.alreadyRetired" : "academy.refuse.notRetired", { name });
    store.academy.saveInvention({ ...invention, entry: { ...entry, retired: retired || undefined } });
    const facts = [phrase(`academy.logged.${retired ? "retire" : "unretire"}`, { name })];
    logRefereeAction(store, referee, "academy retire", facts);
    return name;
  });
}

export function setSwitch(store: TableStore, referee: Asker, name: Switch, isOn: boolean): void {
  checkIsReferee(referee);
  store.transaction(() => {
    const before = store.academy.switches(referee.guildId);
    if (before.includes(name) === isOn) return;
    store.academy.saveSwitches(referee.guildId, isOn ? [...before, name] : before.filter((other) => other !== name));
    const facts = [phrase(`academy.logged.${isOn ? "ruleOn" : "ruleOff"}`, { rule: name })];
    logRefereeAction(store, referee, "academy rules", facts);
  });
}

export const trialJob = { name: "playTrial", run: playTrial };
