import { sealedRoll } from "../../engine/dice.ts";
import { at } from "../../lib/lists.ts";
import { orRefusal, phrase, Refusal, settled } from "../../lib/text/phrase.ts";
import type { Asker } from "../../tables/hooks.ts";
import { rulesetFor } from "../../tables/rules.ts";
import type { TableStore } from "../../tables/store.ts";
import { ratingsOn } from "../ratings/ratings.ts";
import { logRefereeAction } from "../registry/referee-rights.ts";
import { catalogueOfStarted, deckToLock } from "./belongings.ts";
import { checkMayReferee, contestOf } from "./contest.ts";
import { announce, tellEntrant } from "./notices.ts";
import { advance } from "./progress.ts";
import { defaultRounds } from "./rules/swiss.ts";
import type { Championship, Entrant } from "./schema.ts";
import { announcedItsPurse, checkShape, checkSignup, strikeOff } from "./signup.ts";

/** Fixes each entrant's deck, and gives the names of those who are left out. */
function lockDecks(store: TableStore, championship: Championship): string[] {
  const catalogue = catalogueOfStarted(store, championship);
  return store.entrants.of(championship.id).flatMap((entrant) => {
    const deck = announcedItsPurse(championship, entrant.userId)
      ? new Refusal("championship.refuse.ownPurse")
      : orRefusal(() => deckToLock(store, championship, catalogue, entrant));
    if (!(deck instanceof Refusal)) {
      store.entrants.update(entrant.id, deck);
      return [];
    }
    strikeOff(store, championship, entrant);
    const why = phrase("championship.dm.leftOut", { title: championship.name, obstacle: settled(deck.phrase) });
    tellEntrant(store, championship, entrant, { text: [why] });
    return entrant.name;
  });
}

/** Puts the entrants in an order by the sealed dice. A knockout is then sorted by rating, so the dice break its ties. */
function drawLots(store: TableStore, { id, guildId, seed, format }: Championship, field: Entrant[]): void {
  const left = [...field];
  const drawn = field.map((_, index) => {
    const [sides, result] = [left.length, sealedRoll(seed, index + 1, left.length)];
    return { sides, result, entrant: at(left.splice(result - 1, 1), 0) };
  });
  store.championships.update(id, { rolls: drawn.map(({ entrant, ...roll }) => ({ ...roll, name: entrant.name })) });
  const order = drawn.map(({ entrant }) => entrant);
  if (format === "knockout") {
    const ratingOf = ratingsOn(store, guildId);
    order.sort((a, b) => ratingOf(b).ordinal - ratingOf(a).ordinal);
  }
  for (const [seeding, entrant] of order.entries()) store.entrants.update(entrant.id, { seeding });
}

/** `changes` mend a number of rounds or a cut that the turnout has made impossible; a cut of 0 is none. */
export function startChampionship(
  store: TableStore,
  championshipId: number,
  referee: Asker,
  changes: { rounds?: number; cut?: number } = {},
): void {
  store.transaction(() => {
    const contest = contestOf(store, championshipId);
    const { guildId, kind, format, name } = contest.championship;
    checkMayReferee(contest, referee);
    checkSignup(contest.championship);
    const asked = changes.rounds ?? contest.championship.rounds;
    const cut = (changes.cut ?? contest.championship.cut) || null;
    checkShape({ format, rounds: asked, cut });
    const rulesetHash = store.rulesets.save(rulesetFor(store, { guildId, game: "negyvenes", kind }));
    // A referee who starts a restored sign-up has looked at it, which is all that it waited for.
    const started = { refereeId: referee.userId, startedAt: store.now(), deadline: null, isSuspended: false };
    const championship = store.championships.update(championshipId, {
      rulesetHash,
      status: "running",
      cut,
      ...started,
    });

    const names = lockDecks(store, championship).join(", ");
    const field = store.entrants.of(championshipId);
    const values = {
      entrants: field.length,
      most: field.length - 1,
      cut: cut ?? 0,
      unfit: names ? phrase("championship.refuse.unfit", { names }) : "",
    };
    if (field.length < 2) throw new Refusal("championship.refuse.tooFew", values);
    if (asked !== null && asked >= field.length) throw new Refusal("championship.refuse.tooManyRounds", values);
    if (cut !== null && cut > field.length) throw new Refusal("championship.refuse.cutTooBig", values);
    if (format === "swiss")
      store.championships.update(championshipId, { rounds: asked ?? defaultRounds(field.length) });
    if (names) announce(store, championship, [phrase("championship.notice.leftOut", { names })]);

    drawLots(store, championship, field);
    const facts = [phrase("championship.logged.start", { detail: name, number: championship.number })];
    logRefereeAction(store, referee, "championship", facts);
    advance(store, championshipId);
  });
}
