import { at } from "../../lib/lists.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { exposedKinds, growthNeeded, hiddenCount, type Patch } from "./layout.ts";
import { cutOf, type Move, traded } from "./moves.ts";
import { SIZES, type Size } from "./pieces.ts";
import type { SeatView } from "./view.ts";

/** The first thing that more grass does for these bugs and less grass does not. */
function gainOf(bugs: Size[], less: Size[], more: Size[], goal: number): "hides" | "nears" | "prepares" | null {
  if (hiddenCount({ bugs, tufts: more }) > hiddenCount({ bugs, tufts: less })) return "hides";
  const savesGrowth = (all: Size[]): boolean => growthNeeded(all, more) < growthNeeded(all, less);
  if (savesGrowth(bugs)) return "nears";
  const withBugsToCome = (size: Size): Size[] => [...bugs, ...Array<Size>(goal - bugs.length).fill(size)];
  return SIZES.map(withBugsToCome).some(savesGrowth) ? "prepares" : null;
}

/** Why the computer player makes this move: what the move changes on the meadow. */
export function reasonFor(move: Move, view: SeatView, names: readonly string[]): Phrase {
  const { goal, players } = view;
  const me = at(players, view.own.seat);
  const wins = (patch: Patch): boolean => hiddenCount(patch) === goal;
  const missing = goal - me.bugs.length;
  switch (move.type) {
    case "take": {
      const bug = at(view.row, move.place - 1);
      const after = { ...me, bugs: [...me.bugs, bug] };
      if (wins(after)) return phrase("katica.why.wins", { goal });
      return hiddenCount(after) > hiddenCount(me)
        ? phrase("katica.why.take.hidden", { bug: phrase(`katica.bug.${bug}`) })
        : phrase("katica.why.take.exposed", { count: missing });
    }
    case "grow": {
      const after = { ...me, tufts: traded(me.tufts, move.trades) };
      if (wins(after)) return phrase("katica.why.wins", { goal });
      const gain = gainOf(me.bugs, me.tufts, after.tufts, goal);
      if (!gain) return phrase("katica.why.newCard");
      const counts = {
        hides: hiddenCount(after) - hiddenCount(me),
        nears: growthNeeded(after.bugs, after.tufts),
        prepares: missing,
      };
      return phrase(`katica.why.grow.${gain}`, { count: counts[gain] });
    }
    case "cut": {
      const { bugs, tufts } = at(players, move.target);
      const loss = gainOf(bugs, traded(tufts, [cutOf(move.tuft)]), tufts, goal);
      return loss ? phrase(`katica.why.cut.${loss}`, { name: names[move.target] }) : phrase("katica.why.newCard");
    }
    case "discard":
      return phrase("katica.why.newCard");
    case "return":
      return phrase(move.bug === exposedKinds(me).at(-1) ? "katica.why.return.largest" : "katica.why.return.spare");
    case "deal":
    case "resign":
      throw new RangeError(`the computer player never chooses to ${move.type}`);
  }
}
