import { legible, unclearNames } from "../../../discord/pictures/name-label.ts";
import type { Picture } from "../../../discord/pictures/picture.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import type { Contest } from "../contest.ts";
import { lastRound } from "../rules/draw.ts";
import { bracketRounds } from "../rules/knockout.ts";
import { standingsOf } from "../rules/standings.ts";
import { bracketPicture, standingsPicture } from "./painting.ts";

/** More of either would be too small to read on a phone. */
const IN_THE_PICTURE = { rows: 12, matches: 8, columns: 3 };
/** How many letters of a name there is room for, unless they are all wide ones. */
const LETTERS = { standings: 24, bracket: 9 };

/** Puts an entrant's number in the draw before a name that the picture could not tell from others. */
function marking({ field, entrant }: Contest, shown: readonly number[], letters: number) {
  const unclear = unclearNames(
    field.map(({ name }) => name),
    letters,
  );
  // A name that begins like a mark would pass for someone else's.
  const marks = new Map(
    field.flatMap(({ id, name }, index) =>
      shown.includes(id) && (unclear.has(name) || legible(name).startsWith("#")) ? [[id, `#${index + 1}`]] : [],
    ),
  );
  return {
    labelOf(id: number): string {
      const { name } = entrant(id);
      return marks.has(id) ? `${marks.get(id)} ${legible(name)}` : name;
    },
    legend: [...marks].map(([id, mark]) => phrase("championship.board.mark", { mark, name: entrant(id).name })),
  };
}

/**
 * The bracket from the round before this one, once it is narrow enough; until then, the top of the standings. The
 * legend says whose each mark in it is.
 */
export function pictureOf(contest: Contest): { picture?: Picture; legend: Phrase[] } {
  const { matches } = contest;
  if (matches.length === 0) return { legend: [] };
  const narrow = bracketRounds(matches).filter(({ slots }) => slots <= IN_THE_PICTURE.matches);
  const now = narrow.findIndex(({ round }) => round === lastRound(matches));
  if (now < 0) {
    const top = standingsOf(contest).slice(0, IN_THE_PICTURE.rows);
    const shown = top.map(({ id }) => id);
    const { labelOf, legend } = marking(contest, shown, LETTERS.standings);
    const rows = top.map(({ id, place, points, isDropped }) => ({ name: labelOf(id), place, points, isDropped }));
    return { picture: standingsPicture({ rows }), legend };
  }
  const first = Math.max(0, Math.min(now, narrow.length - IN_THE_PICTURE.columns));
  const columns = narrow
    .slice(first, first + IN_THE_PICTURE.columns)
    .map(({ round, slots }) =>
      Array.from({ length: slots }, (_, slot) => matches.find((each) => each.round === round && each.slot === slot)),
    );
  const shown = columns.flat().flatMap((match) => match?.players ?? []);
  const { labelOf, legend } = marking(contest, shown, LETTERS.bracket);
  const rounds = columns.map((column) =>
    column.map((match) => (match?.players ?? []).map((id) => ({ name: labelOf(id), hasWon: id === match?.winnerId }))),
  );
  return { picture: bracketPicture({ rounds }), legend };
}
