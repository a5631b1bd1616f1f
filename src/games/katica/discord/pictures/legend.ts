import { small } from "../../../../discord/messages/markdown.ts";
import { unclearNames } from "../../../../discord/pictures/name-label.ts";
import { MARKS_BY_PLACE, type Stage } from "../../../../discord/table/presenter.ts";
import type { TableView } from "../../view.ts";

/** How many letters of a name the meadow has room for, unless they are all wide ones. */
const LETTERS = 20;

/** Whose each seat's mark is, if the meadow's names alone do not tell. */
export function meadowLegend({ players }: TableView, { names, name }: Stage): string | undefined {
  if (unclearNames(names, LETTERS).size === 0) return undefined;
  const seats = players.flatMap(({ resigned }, seat) => (resigned ? [] : `${MARKS_BY_PLACE[seat]} ${name(seat)}`));
  return seats.map(small).join("\n");
}
