import { command } from "../src/discord/interactions/command.ts";
import { optional, type Suggest, text } from "../src/discord/interactions/options.ts";
import { namedSeat } from "../src/discord/table/find.ts";
import { makeMove } from "../src/discord/table/respond.ts";
import { negyvenesHere, suggestPlayers, useUnaimed } from "../src/games/negyvenes/discord/typed-move.ts";
import { legalPlays, legalReplies } from "../src/games/negyvenes/legal-moves.ts";
import { isReply, type Move } from "../src/games/negyvenes/moves.ts";
import { readPick } from "../src/games/negyvenes/notation/card-words.ts";
import { ruleText } from "../src/games/negyvenes/wording.ts";

const suggestCards: Suggest = (request) => {
  const { view } = negyvenesHere(request);
  const moves = view.own.question?.type === "answer" ? legalReplies(view) : legalPlays(view);
  const cards = moves
    .flatMap((move) => (isReply(move) ? move.cards : move.type === "play" ? [move.pick] : []))
    .map(({ card }) => card);
  return [...new Set(cards)].map((card) => ({
    name: `${card} – ${ruleText(request.t, view.catalogue, card)}`,
    value: card,
  }));
};

export const play = command({
  name: ["play", "kijátszik"],
  about: ["Play an action card, or answer with one", "Kijátszol egy akciólapot, vagy válaszolsz vele"],
  inDms: true,
  options: {
    card: text("lap", ["The card", "A lap"], { most: 100, suggest: suggestCards }),
    target: optional(text("célpont", ["Whom it is aimed at", "Akire irányul"], { most: 100, suggest: suggestPlayers })),
    second: optional(
      text("második", ["Besúgó’s second player", "A Besúgó másik célpontja"], { most: 100, suggest: suggestPlayers }),
    ),
  },
  async run(request, { card, target, second }) {
    const sitting = negyvenesHere(request);
    const pick = readPick(sitting.view.catalogue, card);
    const targets = [target, second].flatMap((name) => (name === undefined ? [] : [namedSeat(sitting.scene, name)]));
    if (targets.length === 0 && pick.nth === undefined && (await useUnaimed(request, sitting, pick.card))) return;
    const move: Move =
      sitting.view.own.question?.type === "answer"
        ? { type: "answer", cards: [pick], seats: [] }
        : { type: "play", pick, targets };
    await makeMove(request, sitting.seat, move);
  },
});
