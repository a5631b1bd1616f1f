import { catalogueOf } from "../../src/games/negyvenes/catalogue.ts";
import { format } from "../../src/games/negyvenes/notation/notation.ts";
import { rulesFor } from "../../src/games/negyvenes/rules.ts";
import { STANDARD_RULESET } from "../../src/games/negyvenes/ruleset.ts";
import { teamsInRotation } from "../../src/games/negyvenes/teams.ts";
import { totalAt } from "../../src/games/negyvenes/total.ts";
import { BASE_DECK } from "./standard.ts";

const words = (text) => text.split(" ").filter(Boolean);

/**
 * A position in one line: `table({ anna: "Harcos 4 9", bela: "7" })`, with the first player up. Decks are the base
 * deck in catalogue order (1, 1, 2, 2, …) unless given, and every die shows 1 unless `dice` says otherwise.
 */
export function table(
  hands,
  { ranks = {}, decks = {}, piles = {}, teams = 0, asksForAnswers = true, ruleset = STANDARD_RULESET } = {},
) {
  const [catalogue, rules, notation] = [catalogueOf(ruleset), rulesFor(ruleset), format.notationFor(ruleset)];
  const names = Object.keys(hands);
  const seatOf = (name) => names.indexOf(name.trim());
  const players = names.map((name) => ({ deck: BASE_DECK, ranks: words(ranks[name] ?? "") }));
  let state = {
    ...rules.start({ players, teams: teamsInRotation(names.length, teams), first: 0, asksForAnswers }),
    phase: "play",
    deal: 1,
    actionsLeft: 1,
  };
  for (const [seat, name] of names.entries()) {
    const deck = name in decks ? words(decks[name]) : [...BASE_DECK];
    Object.assign(state.players[seat], { hand: words(hands[name]), pile: words(piles[name] ?? ""), deck });
  }
  const dice = [];

  const read = (line) => {
    const [name, text] = line.split(": ");
    return { seat: seatOf(name), move: notation.readMove(text, seatOf(name), seatOf) };
  };
  const apply = ({ seat, move }) => {
    const objection = rules.objection(state, seat, move);
    if (objection) throw new Error(`${names[seat]} may not ${JSON.stringify(move)}: ${objection.code}`);
    const step = rules.play(state, seat, move, (owner, sides) => {
      game.rolled.push(`${names[owner]} d${sides}`);
      return dice.shift() ?? 1;
    });
    state = step.state;
    game.events.push(...step.events);
    if (state.pending) game.asked.push(`${names[state.pending.question.seat]} ${state.pending.question.type}`);
  };
  const declineUpTo = (next) => {
    for (let implied = notation.implied(state, next); implied; implied = notation.implied(state, next)) apply(implied);
  };

  const game = {
    rolled: [],
    asked: [],
    events: [],
    apply,
    get state() {
      return state;
    },
    dice(...results) {
      dice.push(...results);
      return game;
    },
    /** Plays record lines, and leaves the last question open. */
    begin(...lines) {
      for (const next of lines.map(read)) {
        declineUpTo(next);
        apply(next);
      }
      return game;
    },
    /** Plays record lines; as in a record, a choice that has no line is declined. */
    play(...lines) {
      game.begin(...lines);
      declineUpTo(undefined);
      return game;
    },
    /** Makes the moves that a table would make by itself. */
    auto(standing = {}) {
      const next = () =>
        rules.automatic(state, (seat) => ({ answers: "ask", rankPrompts: true, ...standing[names[seat]] }));
      for (let move = next(); move; move = next()) apply(move);
      return game;
    },
    objection: (line) => rules.objection(state, read(line).seat, read(line).move),
    refuses: (line) => game.objection(line)?.code,
    hand: (name) => state.players[seatOf(name)].hand.join(" "),
    pile: (name) => state.players[seatOf(name)].pile.join(" "),
    total: (name) => totalAt(catalogue, state, seatOf(name)),
    passed: (name) => state.players[seatOf(name)].passed,
    up: () => names[rules.waitingFor(state)?.seat],
    winners: () => state.result?.winners.map((seat) => names[seat]),
    outcome: () => rules.outcome(state),
    view: (name) => rules.seatView(state, seatOf(name)),
    /** The hands that a player was shown. */
    seenBy: (name) =>
      game.events
        .filter(({ to, event }) => event.type === "saw" && to.includes(seatOf(name)))
        .map(({ event }) => `${names[event.hand.seat]}: ${event.hand.cards.join(" ")}`),
  };
  return game;
}
