import type { Picture } from "../../../discord/pictures/picture.ts";
import type { Contest } from "../contest.ts";
import { lastRound } from "../rules/draw.ts";
import { bracketRounds } from "../rules/knockout.ts";
import { standingsOf } from "../rules/standings.ts";
import { bracketPicture, standingsPicture } from "./painting.ts";

/** More of either would be too small to read on a phone. */
const MOST = { rows: 12, matches: 8, columns: 3 };

/** The bracket from the round before this one, once it is narrow enough; until then, the top of the standings. */
export function pictureOf(contest: Contest): Picture | undefined {
  const { matches, entrant } = contest;
  if (matches.length === 0) return undefined;
  const narrow = bracketRounds(matches).filter(({ slots }) => slots <= MOST.matches);
  const now = narrow.findIndex(({ round }) => round === lastRound(matches));
  if (now < 0) {
    const rows = standingsOf(contest).slice(0, MOST.rows);
    return standingsPicture({
      rows: rows.map(({ id, place, points, isDropped }) => ({ name: entrant(id).name, place, points, isDropped })),
    });
  }
  const first = Math.max(0, Math.min(now, narrow.length - MOST.columns));
  const rounds = narrow.slice(first, first + MOST.columns).map(({ round, slots }) =>
    Array.from({ length: slots }, (_, slot) => {
      const match = matches.find((each) => each.round === round && each.slot === slot);
      return (match?.players ?? []).map((id) => ({ name: entrant(id).name, hasWon: id === match?.winnerId }));
    }),
  );
  return bracketPicture({ rounds });
}
