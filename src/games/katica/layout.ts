import { largestFirst, SIZES, type Size, without } from "./pieces.ts";

/** What lies in front of one player. */
export interface Patch {
  bugs: Size[];
  tufts: Size[];
}

export interface Spot {
  bug: Size | null;
  tuft: Size | null;
}

export const isHidden = ({ bug, tuft }: Spot): boolean => bug !== null && tuft !== null && bug <= tuft;

/** Hides as many bugs as can be hidden. Spare tufts go to the bugs that stick out, and then stand empty. */
export function layOut({ bugs, tufts }: Patch): Spot[] {
  const spare = largestFirst(tufts);
  // The smallest tuft that will do never costs a smaller bug its place.
  const spots = largestFirst(bugs).map((bug): Spot => {
    const place = spare.findLastIndex((tuft) => tuft >= bug);
    return { bug, tuft: place < 0 ? null : (spare.splice(place, 1)[0] ?? null) };
  });
  for (const spot of spots) spot.tuft ??= spare.shift() ?? null;
  return [...spots, ...spare.map((tuft) => ({ bug: null, tuft }))];
}

export const hiddenCount = (patch: Patch): number => layOut(patch).filter(isHidden).length;

/** How many steps of growth it takes to hide all the bugs, whatever the supply has. */
export function growthNeeded(bugs: readonly number[], tufts: readonly Size[]): number {
  const cover = largestFirst(tufts);
  return bugs.toSorted((a, b) => b - a).reduce((sum, bug, index) => sum + Math.max(0, bug - (cover[index] ?? 0)), 0);
}

/** The kinds of bug that some best layout leaves exposed, smallest first. */
export function exposedKinds({ bugs, tufts }: Patch): Size[] {
  const best = hiddenCount({ bugs, tufts });
  return SIZES.filter((bug) => bugs.includes(bug) && hiddenCount({ bugs: without(bugs, bug), tufts }) === best);
}
