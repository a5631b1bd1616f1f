import type { Asker } from "../../tables/disclosure.ts";
import { abandon } from "../../tables/ending.ts";
import { readReason } from "../../tables/person.ts";
import { type Phrase, phrase, Refusal } from "../../text/phrase.ts";
import { logRefereeAction } from "../registry/referee-rights.ts";
import { pay } from "./belongings.ts";
import { type Contest, entrantOf, isLive, type Match, wasDealt } from "./contest.ts";
import { announce } from "./notices.ts";
import { advance, closeTableOf, decide } from "./progress.ts";
import { isOpen } from "./rules/draw.ts";
import { fedBy } from "./rules/knockout.ts";
import type { Entrant } from "./schema.ts";
import { withdraw } from "./signup.ts";
import type { ChampionshipStore } from "./store.ts";

/** A referee's order for one championship. */
export interface Ruling {
  referee: Asker;
  contest: Contest;
  reason: string;
}

export function checkMayReferee(contest: Contest, referee: Asker): void {
  if (!referee.isReferee) throw new Refusal("table.refuse.notReferee");
  if (entrantOf(contest, referee.userId)) throw new Refusal("championship.refuse.refereePlays");
}

function rule(
  store: ChampionshipStore,
  { referee, contest, reason: typed }: Ruling,
  action: "result" | "drop" | "cancel",
  about: { detail: string; what?: Phrase },
  carryOut: () => void,
): void {
  store.transaction(() => {
    const { championship } = contest;
    checkMayReferee(contest, referee);
    if (!isLive(championship)) throw new Refusal("championship.refuse.over");
    const reason = readReason(typed);
    const detail = `${action}: ${about.detail} (#${championship.number})`;
    logRefereeAction(store, referee, "championship", detail, reason);
    announce(store, championship, [
      phrase(`championship.told.${action}`, { ...about, refereeId: referee.userId, reason }),
    ]);
    carryOut();
  });
}

/** Before a decided match changes: takes back what a bracket has made of it, unless that has been played. */
export function prepareCorrection(store: ChampionshipStore, contest: Contest, match: Match): void {
  if (contest.championship.status === "finished") throw new Refusal("championship.refuse.paid");
  for (const later of fedBy(match, contest.matches)) {
    if (later.games.some(wasDealt) || !(isOpen(later) || later.by === "bye"))
      throw new Refusal("championship.refuse.playedOn");
    store.matches.remove(later.id);
    const lobby = later.games.at(-1);
    if (lobby?.status === "lobby")
      abandon(store, store.tables.get(lobby.tableId), "closed", phrase("championship.notice.repaired"));
  }
}

/** Decides or corrects a match. With no `winner`, both lose. */
export function ruleOnMatch(store: ChampionshipStore, ruling: Ruling, match: Match, winner: Entrant | null): void {
  const { contest } = ruling;
  const names = match.players.map((id) => contest.entrant(id).name).join(" – ");
  const what = phrase(`championship.told.${winner ? "wins" : "bothLose"}`, {
    round: match.round,
    names,
    name: winner?.name,
  });
  checkMayReferee(contest, ruling.referee);
  if (contest.championship.status === "finished") throw new Refusal("championship.refuse.paid");
  rule(store, ruling, "result", { detail: `${match.round}. ${names} → ${winner?.name ?? "–"}`, what }, () => {
    const winnerId = winner?.id ?? null;
    if (!isOpen(match) && match.winnerId === winnerId) throw new Refusal("registry.refuse.alreadySo");
    if (!isOpen(match)) prepareCorrection(store, contest, match);
    decide(store, contest, match, { winnerId, by: "referee" });
    advance(store, contest.championship.id);
  });
}

export function dropEntrant(store: ChampionshipStore, ruling: Ruling, entrant: Entrant): void {
  rule(store, ruling, "drop", { detail: entrant.name }, () => withdraw(store, ruling.contest, entrant));
}

export function cancelChampionship(store: ChampionshipStore, ruling: Ruling): void {
  const { championship, field, matches } = ruling.contest;
  rule(store, ruling, "cancel", { detail: championship.name }, () => {
    store.championships.update(championship.id, { status: "cancelled" });
    for (const match of matches.filter(isOpen)) closeTableOf(store, match, phrase("championship.notice.cancelled"));
    for (const entrant of field) pay(store, championship, "refund", entrant, championship.fee);
    advance(store, championship.id);
  });
}
