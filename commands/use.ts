import { command } from "../src/discord/interactions/command.ts";
import { optional, type Suggest, text } from "../src/discord/interactions/options.ts";
import { openPanel } from "../src/discord/table/actions.ts";
import { namedSeat } from "../src/discord/table/find.ts";
import { makeMove } from "../src/discord/table/respond.ts";
import type { Seat } from "../src/engine/rules.ts";
import { negyvenesHere, suggestPlayers, useUnaimed } from "../src/games/negyvenes/discord/typed-move.ts";
import type { Move } from "../src/games/negyvenes/moves.ts";
import { readName } from "../src/games/negyvenes/notation/card-words.ts";
import { NAMED, type RankEntry } from "../src/games/negyvenes/ruleset.ts";
import { triggerOf } from "../src/games/negyvenes/triggers/index.ts";
import { ranksOf } from "../src/games/negyvenes/view.ts";
import { ruleText } from "../src/games/negyvenes/wording.ts";
import { at } from "../src/lib/lists.ts";
import { Refusal } from "../src/lib/text/phrase.ts";

/** The move that using a rank means. Null for one that works by itself, or by a choice inside an action. */
function moveOf(
  { name: rank, effect, takesBackFrom, spies, limits, callsOutOfTurn }: RankEntry,
  target: Seat,
): Move | null {
  if (effect) return { type: "use", rank, targets: NAMED[effect.aim] > 0 ? [target] : [] };
  if (takesBackFrom) return { type: "takeBack", from: target };
  if (spies) return { type: "spy", target };
  if (limits?.draw) return { type: "draw", count: limits.draw };
  return callsOutOfTurn ? { type: "forty", with: [] } : null;
}

const suggestRanks: Suggest = (request) => {
  const { catalogue, players, own } = negyvenesHere(request).view;
  const { ranks, spent } = at(players, own.seat);
  return ranks
    .map(catalogue.rank)
    .filter((entry) => (moveOf(entry, own.seat) || entry.trigger) && !spent.includes(entry.name))
    .map(({ name }) => ({ name: `${name} – ${ruleText(request.t, catalogue, name)}`, value: name }));
};

export const use = command({
  name: ["use", "rang"],
  about: ["Use a rank card", "Használod az egyik rangkártyádat"],
  inDms: true,
  options: {
    rank: text("rang", ["The rank", "A rang"], { most: 100, suggest: suggestRanks }),
    target: optional(text("célpont", ["Whom it is aimed at", "Akire irányul"], { most: 100, suggest: suggestPlayers })),
  },
  async run(request, { rank: typed, target }) {
    const sitting = negyvenesHere(request);
    const { view, seat, scene } = sitting;
    const { catalogue, own } = view;
    const rank = readName(catalogue, typed);
    if (!catalogue.isRank(rank)) throw new Refusal("cards.problem.notRank", { card: rank });
    if (!ranksOf(view).includes(rank)) throw new Refusal("play.objection.needsRank", { card: rank });
    if (own.question && own.question.type === triggerOf(catalogue, rank)?.asks.type)
      return openPanel(request, sitting, "choice", []);
    const move = moveOf(catalogue.rank(rank), target === undefined ? seat.seat : namedSeat(scene, target));
    if (!move) throw new Refusal("play.panel.notNow", { card: rank, effect: ruleText(request.t, catalogue, rank) });
    if (target === undefined && (await useUnaimed(request, sitting, rank))) return;
    await makeMove(request, seat, move);
  },
});
