import { expect, test } from "vitest";
import { legalMoves } from "../../src/games/katica/legal-moves.ts";
import { rules } from "../../src/games/katica/rules.ts";
import { translate } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { anyhow, NAMES, playOut, position } from "./position.ts";

// The meadow is read here by trying every way to put bugs behind tufts, with none of the game's own layout code.

const less = (pieces, index) => pieces.toSpliced(index, 1);

function remembered(read) {
  const known = new Map();
  return (bugs, tufts) => {
    const key = `${bugs.toSorted()} ${tufts.toSorted()}`;
    if (!known.has(key)) known.set(key, read(bugs, tufts));
    return known.get(key);
  };
}

const hidden = remembered(([bug, ...others], tufts) =>
  bug === undefined
    ? 0
    : Math.max(
        hidden(others, tufts),
        ...tufts.map((tuft, at) => (tuft >= bug ? 1 + hidden(others, less(tufts, at)) : 0)),
      ),
);

const stepsToHide = remembered(([bug, ...others], tufts) =>
  bug === undefined
    ? 0
    : Math.min(
        bug + stepsToHide(others, tufts),
        ...tufts.map((tuft, at) => Math.max(0, bug - tuft) + stepsToHide(others, less(tufts, at))),
      ),
);

const filledUp = (bugs, goal) =>
  bugs.length === goal ? [bugs] : [1, 2, 3].flatMap((bug) => filledUp([...bugs, bug], goal));

const hiddenOf = ({ bugs, tufts }) => hidden(bugs, tufts);
const showing = (player) => player.bugs.length - hiddenOf(player);
const stepsOf = ({ bugs, tufts }) => stepsToHide(bugs, tufts);
const number = (word) => (word === "one" ? 1 : Number(word));

/** The meadow once the engine has played the move, before any nagyító that follows it. */
function outcomeOf(state, seat, move) {
  const calm = { ...state, deck: ["olló"], scared: state.scared.slice(0, 1) };
  return rules.play(calm, seat, move, () => 1).state;
}

/** Each English sentence, and what must hold for it to be true. */
function claimsAbout(state, seat, move) {
  const view = rules.seatView(state, seat);
  const goal = state.players.length === 2 ? 5 : 4;
  const next = outcomeOf(state, seat, move);
  const [me, then] = [state.players[seat], next.players[seat]];
  const rival = (name) => [state, next].map(({ players }) => players[NAMES.indexOf(name)]);
  const missing = goal - me.bugs.length;
  const servesBugsToCome = (poorer, richer) =>
    poorer.bugs.length < goal &&
    filledUp(poorer.bugs, goal).some((bugs) => stepsToHide(bugs, richer.tufts) < stepsToHide(bugs, poorer.tufts));
  const mayRunBack = me.bugs.filter((_, at) => hidden(less(me.bugs, at), me.tufts) === hiddenOf(me));
  const changesNoBug = (other) =>
    outcomeOf(state, seat, other).players.every(
      (player, at) =>
        player.bugs.length === state.players[at].bugs.length && hiddenOf(player) === hiddenOf(state.players[at]),
    );
  return [
    [
      /^that hides all (\d) of your bugs, and you win/,
      (count) => next.result?.winners[0] === seat && hiddenOf(then) === number(count),
    ],
    [
      /^your grass hides that (.+) at once$/,
      (name) =>
        name === ["ladybird", "potato beetle", "stag beetle"][then.bugs.at(-1) - 1] &&
        then.bugs.length > me.bugs.length &&
        showing(then) === showing(me),
    ],
    [
      /^you need (\w+) more bugs?, although your grass has no room/,
      (count) => number(count) === missing && showing(then) === showing(me) + 1,
    ],
    [/^that hides (\w+) more of your bugs$/, (count) => hiddenOf(then) - hiddenOf(me) === number(count)],
    [
      /^your grass then needs only (\w+) more steps? of growth/,
      (count) => stepsOf(then) === number(count) && stepsOf(me) > number(count),
    ],
    [
      /^you need (\w+) more bugs?, and this grows grass for/,
      (count) => number(count) === missing && servesBugsToCome(me, then),
    ],
    [/^one more of (.+)’s bugs then sticks out$/, (name) => showing(rival(name)[1]) === showing(rival(name)[0]) + 1],
    [
      /^(.+) then has more grass to grow for the bugs that stick out$/,
      (name) => showing(rival(name)[0]) > 0 && stepsOf(rival(name)[1]) > stepsOf(rival(name)[0]),
    ],
    [/^(.+) then has less grass for the bugs still to come$/, (name) => servesBugsToCome(...rival(name).toReversed())],
    [/^of the bugs that may run back, that one needs the largest tuft$/, () => move.bug === Math.max(...mayRunBack)],
    [
      /^just as many of your bugs are hidden without that one$/,
      () => then.bugs.length < me.bugs.length && hiddenOf(then) === hiddenOf(me),
    ],
    [
      /^none of your cards can now take a bug, hide one or uncover a rival’s/,
      () => legalMoves(view).every(changesNoBug),
    ],
  ];
}

function hintAt(state, seat, language = "en") {
  const view = rules.seatView(state, seat);
  const move = rules.computerMove(view);
  return { move, why: translate(translators[language], rules.coach.reasonFor(move, view, [], NAMES)) };
}

test("the reason of every hint is true of the meadow, and whoever can win is told so", () => {
  const heard = new Set();
  const faults = [];
  const judge = ({ state }) => {
    if (state.result) return;
    const { seat } = rules.waitingFor(state);
    const { move, why } = hintAt(state, seat);
    const [pattern, holds] = claimsAbout(state, seat, move).find(([each]) => each.test(why)) ?? [];
    const canWin = legalMoves(rules.seatView(state, seat)).some(
      (other) => outcomeOf(state, seat, other).result?.winners[0] === seat,
    );
    const isWorded = !/katica\.\w|\{\{|undefined/.test(hintAt(state, seat, "hu").why);
    heard.add(String(pattern));
    if (!holds?.(pattern.exec(why)[1]) || canWin !== why.includes("you win") || !isWorded)
      faults.push({ why, move, seat, players: state.players });
  };
  const wellOrAnyhow = (state, seat, random) =>
    random() < 0.5 ? { seat, move: hintAt(state, seat).move } : anyhow(state, seat, random);
  for (let seed = 0; seed < 90; seed += 1) playOut({ players: 2 + (seed % 3) }, seed, wellOrAnyhow, { watch: judge });
  expect(faults.slice(0, 3)).toEqual([]);
  const anyClaims = claimsAbout(position([{}, {}]).state, 0, { type: "discard", card: "egy fűcsomó" });
  expect(anyClaims.map(([pattern]) => String(pattern)).filter((pattern) => !heard.has(pattern))).toEqual([]);
});

const four = (card) => Array(4).fill(card);

test.each([
  [{}, "you need 5 more bugs, and this grows grass for them"],
  [{ hand: four("egy bogár") }, "you need 5 more bugs, although your grass has no room for this one yet"],
  [{ bugs: "11112", tufts: "11111" }, "that hides all 5 of your bugs, and you win 🏆"],
  [{ hand: four("olló") }, "none of your cards can now take a bug"],
])("with %j the reason is “%s”", (me, why) => {
  expect(hintAt(position([me, {}]).state, 0).why).toContain(why);
});
