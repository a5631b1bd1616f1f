import { eq, sql } from "drizzle-orm";
import { phrase } from "../../lib/text/phrase.ts";
import type { PersonalData, Subject } from "../../store/personal-data.ts";
import { byGuildId, byParent, isWithin, shortList } from "../../store/personal-data.ts";
import type { TableStore } from "../../tables/store.ts";
import { contestOf, stillIn } from "./contest.ts";
import { dueTo } from "./pot.ts";
import { type Championship, championships, type Entrant, entrants, matches } from "./schema.ts";
import { withdraw } from "./signup.ts";

type Entry = { championship: Championship; entrant: Entrant };

function entriesOf(store: TableStore, subject: Subject): Entry[] {
  const theirs = store.db.select().from(entrants).where(eq(entrants.userId, subject.userId)).all();
  return theirs
    .sort((a, b) => a.championshipId - b.championshipId)
    .map((entrant) => ({ championship: store.championships.get(entrant.championshipId), entrant }))
    .filter(({ championship }) => isWithin(subject)(championship));
}

/** A person's sign-ups, and the running championships in which they may have another match. */
function entriesStillIn(store: TableStore, subject: Subject): Entry[] {
  return entriesOf(store, subject).filter(({ championship: { id, status }, entrant }) =>
    status === "running" ? stillIn(contestOf(store, id)).some((other) => other.id === entrant.id) : status === "signup",
  );
}

function mayYetPay({ championship, entrant }: Entry): boolean {
  const { pot, fee, purse } = championship;
  return fee + purse > 0 && (pot === "pending" || pot === "held" || dueTo(championship, entrant) > entrant.received);
}

const { announcerId, refereeId } = championships;

export const personalData = (store: TableStore): PersonalData => ({
  serverTables: [
    { ...byParent(entrants.championshipId, championships), alias: [entrants.userId], name: { column: entrants.name } },
    byParent(matches.championshipId, championships),
    { ...byGuildId(championships), alias: [announcerId, refereeId], freeTexts: [championships.name] },
  ],
  customColumns: [championships.rolls],
  rulesetHashes: [championships.rulesetHash],
  obstacles: {
    kind: "contest",
    text: "championship.erasure.obstacle",
    of: (subject) => entriesStillIn(store, subject).map(({ championship }) => championship),
    onServer: (guildId) => store.championships.liveOn(guildId),
    release(person) {
      for (const { championship, entrant } of entriesStillIn(store, person))
        withdraw(store, contestOf(store, championship.id), entrant);
    },
    releasedLabel: "Championships left",
    restoreNote: "a championship waits for a referee",
  },
  losses(subject) {
    const pots = entriesOf(store, subject).flatMap((entry) => (mayYetPay(entry) ? entry.championship.name : []));
    return {
      lines: pots.length > 0 ? [phrase("championship.erasure.pots", { names: shortList(pots) })] : [],
      facts: pots,
    };
  },
  erase(person, name) {
    for (const { championship, entrant } of entriesOf(store, person)) {
      const rolls = championship.rolls.map((roll) => (roll.name === entrant.name ? { ...roll, name } : roll));
      store.championships.update(championship.id, { rolls });
    }
  },
  exportOnServer(person) {
    const { guildId, userId } = person;
    const isTheirs = sql`${championships.guildId} = ${guildId} and ${userId} in (${announcerId}, ${refereeId})`;
    const refereed = store.db.select().from(championships).where(isTheirs).all();
    return {
      championships: entriesOf(store, person).map(({ championship: { number, name: title, status }, entrant }) => {
        const { name, cards, ranks, isDropped, isDisqualified: disqualified, prize, received } = entrant;
        return {
          number,
          title,
          status,
          name,
          cards,
          ranks,
          dropped: isDropped || disqualified,
          disqualified,
          prize,
          received,
        };
      }),
      championshipsRefereed: refereed.map(({ number, name }) => ({ number, title: name })),
    };
  },
});
