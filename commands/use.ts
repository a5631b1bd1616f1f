import { command } from "../src/discord/command.ts";
import { effectOf } from "../src/discord/negyvenes/card-text.ts";
import { negyvenesHere, suggestPlayers, useUnaimed } from "../src/discord/negyvenes/sitting.ts";
import { optional, type Suggest, text } from "../src/discord/options.ts";
import { openPanel } from "../src/discord/table/actions.ts";
import { namedSeat } from "../src/discord/table/find.ts";
import { makeMove } from "../src/discord/table/respond.ts";
import { at, type Seat } from "../src/engine/rules.ts";
import { isRank, type Rank } from "../src/games/negyvenes/catalogue.ts";
import type { Move, Question } from "../src/games/negyvenes/moves.ts";
import { readName } from "../src/games/negyvenes/notation/card-words.ts";
import { Refusal } from "../src/text/phrase.ts";

const MOVES: Partial<Record<Rank, (target: Seat) => Move>> = {
  Gyógyító: (from) => ({ type: "takeBack", from }),
  Varázsló: (from) => ({ type: "takeBack", from }),
  Koponya: (target) => ({ type: "koponya", target }),
  Pestis: () => ({ type: "pestis" }),
  Kémszem: (target) => ({ type: "spy", target }),
  Kincstárnok: () => ({ type: "draw", count: 2 }),
  Bárd: () => ({ type: "forty", with: [] }),
};

/** These are used by a choice inside an action. */
const QUESTIONS: Partial<Record<Rank, Question["type"]>> = {
  Vadászmester: "leave",
  Vándor: "vandor",
  Koldus: "koldus",
  Császárnő: "take",
  Császár: "take",
};

const suggestRanks: Suggest = (request) => {
  const { view } = negyvenesHere(request);
  const { ranks, spent } = at(view.players, view.own.seat);
  const usable = ranks.filter((rank) => (MOVES[rank] || QUESTIONS[rank]) && !spent.includes(rank));
  return usable.map((rank) => ({ name: `${rank} – ${effectOf(request.t, rank)}`, value: rank }));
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
    const rank = readName(typed);
    if (!isRank(rank)) throw new Refusal("deck.problem.notRank", { card: rank });
    if (!at(view.players, seat.seat).ranks.includes(rank))
      throw new Refusal("play.objection.needsRank", { card: rank });
    if (view.own.question && view.own.question.type === QUESTIONS[rank])
      return openPanel(request, sitting, "choice", []);
    const moveAt = MOVES[rank];
    if (!moveAt) throw new Refusal("play.panel.notNow", { card: rank, effect: effectOf(request.t, rank) });
    if (target === undefined && (await useUnaimed(request, sitting, rank))) return;
    await makeMove(request, seat, moveAt(target === undefined ? seat.seat : namedSeat(scene, target)));
  },
});
