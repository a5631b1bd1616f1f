import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Asker } from "../../tables/hooks.ts";
import { closeInquiry } from "../../tables/inquiry.ts";
import { readReason } from "../../tables/person.ts";
import type { TableStore } from "../../tables/store.ts";
import { facing, logRefereeAction } from "../registry/referee-rights.ts";
import {
  type Contest,
  checkMayReferee,
  contestOf,
  isLive,
  type Match,
  namesIn,
  resultsInDoubt,
  stillIn,
  userIdsOf,
} from "./contest.ts";
import { bringBack, correctMatch } from "./corrections.ts";
import { callOff, payHeldPot } from "./ending.ts";
import { closeTableOf } from "./games.ts";
import { announce, callEntrant } from "./notices.ts";
import { payersOf } from "./pot.ts";
import { advance, decide } from "./progress.ts";
import { isOpen } from "./rules/draw.ts";
import type { Entrant } from "./schema.ts";
import { noteSignupChanged, strikeOff } from "./signup.ts";

/** A referee's order for one championship. */
export interface Ruling {
  referee: Asker;
  contest: Contest;
  reason: string;
}

/** Checks the referee's right, then logs and announces the order, and carries it out. */
function rule(
  store: TableStore,
  { referee, contest, reason: typed }: Ruling,
  action: "result" | "drop" | "undo" | "cancel" | "confirm" | "resume",
  about: { detail: string } | { what: Phrase },
  work: () => void,
): void {
  store.transaction(() => {
    const { championship } = contest;
    checkMayReferee(contest, referee);
    if (championship.pot === "refunded") throw new Refusal("championship.refuse.calledOff");
    const reason = readReason(typed);
    const facts = [phrase(`championship.logged.${action}`, { ...about, number: championship.number })];
    logRefereeAction(store, referee, "championship", facts, reason);
    announce(store, championship, [
      phrase(`championship.told.${action}`, { ...about, refereeId: referee.userId, reason }),
    ]);
    if (action !== "resume") store.championships.update(championship.id, { lastDropId: null });
    work();
    checkFacesNoPayer(store, referee, contest);
  });
}

/** After a ruling on `before`. Taking a prize back changes its winner's purse, which nobody who plays them may do. */
export function checkFacesNoPayer(store: TableStore, referee: Asker, before: Contest): void {
  if (before.field.every(({ received }) => received === 0)) return;
  const payers = userIdsOf(payersOf(before, contestOf(store, before.championship.id)));
  const conflict = facing(store, referee, payers, "registry.refuse.sameTable");
  if (conflict) throw Refusal.of(conflict);
}

export const outcomeLine = (as: "ask" | "told", contest: Contest, match: Match, winner: Entrant | null): Phrase =>
  phrase(`championship.${as}.${winner ? "wins" : "bothLose"}`, {
    round: match.round,
    names: namesIn(contest, match),
    name: winner?.name,
  });

/** Decides or corrects a match, also after the end. With no `winner`, both lose. Its games' inquiries are over. */
export function ruleOnMatch(store: TableStore, ruling: Ruling, match: Match, winner: Entrant | null): void {
  const { contest } = ruling;
  rule(store, ruling, "result", { what: outcomeLine("told", contest, match, winner) }, () => {
    const winnerId = winner?.id ?? null;
    if (!isOpen(match) && match.winnerId === winnerId) throw new Refusal("registry.refuse.alreadySo");
    correctMatch(store, contest, match, () => decide(store, contest, match, { winnerId, by: "referee" }));
    for (const { tableId } of match.games) closeInquiry(store, tableId);
  });
}

/** Before the start it only strikes them off. After it they stand last and win nothing, even if they were out already. */
export function disqualify(store: TableStore, ruling: Ruling, entrant: Entrant): void {
  const { contest } = ruling;
  const { championship } = contest;
  rule(store, ruling, "drop", { detail: entrant.name }, () => {
    if (entrant.isDisqualified) throw new Refusal("registry.refuse.alreadySo");
    const isSignup = championship.status === "signup";
    const values = { title: championship.name, reason: readReason(ruling.reason) };
    const news = phrase(`championship.dm.${isSignup ? "struckOff" : "disqualified"}`, values);
    callEntrant(store, championship, entrant, news);
    if (isSignup) return strikeOff(store, championship, entrant);
    const isPlaying = isLive(championship) && stillIn(contest).includes(entrant);
    store.entrants.update(entrant.id, { isDisqualified: true, ...(isPlaying && { isDropped: true }) });
    if (isPlaying) store.championships.update(championship.id, { lastDropId: entrant.id });
    advance(store, championship.id);
  });
}

export function undoDrop(store: TableStore, ruling: Ruling, entrant: Entrant): void {
  rule(store, ruling, "undo", { detail: entrant.name }, () => bringBack(store, ruling.contest, entrant));
}

export function cancelChampionship(store: TableStore, ruling: Ruling): void {
  rule(store, ruling, "cancel", { detail: ruling.contest.championship.name }, () => callOff(store, ruling.contest));
}

export function confirmPot(store: TableStore, ruling: Ruling): void {
  const { name: title, pot } = ruling.contest.championship;
  rule(store, ruling, "confirm", { detail: title }, () => {
    if (pot !== "held") throw new Refusal("championship.refuse.notHeld");
    const [doubted] = resultsInDoubt(ruling.contest);
    if (doubted) throw new Refusal("championship.refuse.inDoubt", { number: doubted.number });
    payHeldPot(store, ruling.contest);
  });
}

/** After a restore. The games that were running can only be voided, so that is done here, and they are played again. */
export function resumeChampionship(store: TableStore, ruling: Ruling): void {
  const { championship, matches } = ruling.contest;
  rule(store, ruling, "resume", { detail: championship.name }, () => {
    if (!championship.isSuspended) throw new Refusal("registry.refuse.alreadySo");
    for (const match of matches) closeTableOf(store, match, phrase("championship.notice.playedAgain"));
    const resumed = store.championships.update(championship.id, { isSuspended: false });
    if (resumed.status === "signup") noteSignupChanged(store, resumed);
    else advance(store, championship.id);
  });
}
