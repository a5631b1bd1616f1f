import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { careless, seenGame } from "../../bench/reviewed-games.ts";
import { drawOdds, oddsPhrase } from "../../src/games/negyvenes/coach/draw-odds.ts";
import { judge } from "../../src/games/negyvenes/coach/judge.ts";
import { reopening } from "../../src/games/negyvenes/coach/open-action.ts";
import { QuickPlayer } from "../../src/games/negyvenes/coach/quick-player.ts";
import { reasonFor } from "../../src/games/negyvenes/coach/reasons.ts";
import { worldsOf } from "../../src/games/negyvenes/coach/worlds.ts";
import { baselineMove } from "../../src/games/negyvenes/computer/baseline.ts";
import { computerMove, lastPlayerPosition, racePosition } from "../../src/games/negyvenes/computer/computer.ts";
import { guessHands } from "../../src/games/negyvenes/computer/memory.ts";
import { Rivals } from "../../src/games/negyvenes/computer/rivals.ts";
import { Showdown } from "../../src/games/negyvenes/computer/showdown.ts";
import { oddsLine } from "../../src/games/negyvenes/discord/coaching.ts";
import { legalDraws, legalPlays } from "../../src/games/negyvenes/legal-moves.ts";
import { DECLINE, drawingOf, PASS, without } from "../../src/games/negyvenes/moves.ts";
import { byShowdownRank } from "../../src/games/negyvenes/outcome.ts";
import { rulesFor } from "../../src/games/negyvenes/rules.ts";
import { STANDARD_RULESET } from "../../src/games/negyvenes/ruleset.ts";
import { totalAt, totalOf } from "../../src/games/negyvenes/total.ts";
import { percent } from "../../src/lib/text/amounts.ts";
import { translate } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { rulesetOf } from "../support/rulesets.ts";
import { BASE_DECK, catalogue } from "../support/standard.ts";

const NAMES = ["A", "B", "C", "D", "E", "F", "G", "H"];
const HOUSE = rulesetOf(
  "Házirend: pap-saját, császár-vakon",
  "Újlap Szikla: 30 pont",
  "Újlap Kavics: 0 pont",
  "Újlap Lidérc: 3 pont; cél másik; saját kimaradás 2; újrakezdés; elhúzás 3",
);
const SPECIAL = { specials: 12, ranks: 3 };

/** The first seat's moments in some seeded games, with the true state and the computer's advice. */
function moments(games, lineup, others) {
  return Array.from({ length: games }, (_, game) => {
    const advice = new Map();
    const advised = (view, memory) => advice.set(memory.length, computerMove(view, memory)).get(memory.length);
    const { seen, states } = seenGame(`coach ${game}`, lineup, careless(advised, 0.03, `${game}`), others);
    return [...advice].map(([index, move]) => ({
      rules: rulesFor(lineup.ruleset ?? STANDARD_RULESET),
      seen,
      index,
      move,
      view: seen[index].before,
      state: states[index],
      memory: seen.slice(0, index).map(({ events }) => events),
    }));
  }).flat();
}

/** Content with a total near forty, as many people are. Computers seldom pass. */
const passer = (view) =>
  !view.own.question && view.own.total !== 40 && Math.abs(view.own.total - 40) <= 4 ? PASS : baselineMove(view);

/** Passes at this many cards, so that little is left to guess. */
const passesOn = (cards) => (view) =>
  view.own.question
    ? DECLINE
    : view.own.hand.length >= cards || !view.own.deck.length
      ? PASS
      : { type: "draw", count: 1 };

const MOMENTS = [
  ...moments(40, { players: 2 }),
  ...moments(25, { players: 2 }, passer),
  ...moments(10, { players: 2 }, passesOn(3)),
  ...moments(25, { players: 2, ...SPECIAL }, passer),
  ...moments(30, { players: 3, ...SPECIAL, ruleset: HOUSE }),
  ...moments(3, { players: 8, ...SPECIAL }),
  ...moments(2, { players: 4, teams: 2, ...SPECIAL }),
];

/** Makes a move that nobody answers, and declines whatever it asks of others. */
function played({ rules, state }, move) {
  const events = [];
  let [now, made] = [state, { seat: 0, move }];
  while (made) {
    const step = rules.play(now, made.seat, made.move, () => 1);
    now = step.state;
    events.push(...step.events.map(({ event }) => event));
    made = now.pending && { seat: now.pending.question.seat, move: DECLINE };
  }
  return { state: now, events, has: (type, seat) => events.some((it) => it.type === type && it.seat === seat) };
}

describe("the reason of every hint", () => {
  const totalAfter = (moment) => totalAt(moment.view.catalogue, played(moment, moment.move).state, 0);
  const chanceOf = ({ own }, drawing) => (drawing ? drawOdds(own, drawing).forty / drawOdds(own, drawing).ways : 0);
  const rivalsOf = ({ view }) => view.players.filter(({ resigned }, seat) => seat > 0 && !resigned);

  /** The move whose odds the hand shows, read from its text. */
  function onScreen({ view }) {
    const line = oddsLine(view, { t: translators.en, isCoached: true });
    const drawing = { lose: /Swap (.+?):/.exec(line)?.slice(1) ?? [], draws: 1 };
    return { line, drawing, chance: line ? chanceOf(view, drawing) : 0 };
  }

  /** In the computer's own reckoning, without the cards that it keeps for later. */
  function worthIfMissed({ view, memory }, change) {
    const rivals = new Rivals(view, memory);
    const showdown = new Showdown(view, rivals);
    const { outlook } = showdown.followsPass ? lastPlayerPosition(view, rivals, showdown) : racePosition(view, rivals);
    const chance = change.draws ? chanceOf(view, change) : 0;
    return (0.85 ** -outlook.after(change) / 0.85 ** -outlook.reserveIn(view.own.hand) - chance) / (1 - chance);
  }

  const noFortyNow = (moment) => onScreen(moment).chance === 0 && chanceOf(moment.view, drawingOf(moment.move)) === 0;
  const needs = (moment, count) => noFortyNow(moment) && count > 0 && moment.view.own.total + count === 40;
  const isLessLikely = (moment, { chance, shownChance }) => {
    const [own, shown] = [chanceOf(moment.view, drawingOf(moment.move)), onScreen(moment).chance];
    return chance < shownChance && chance === percent(own) && shownChance === percent(shown);
  };
  const changesHandOf = (moment, name) => {
    const seat = NAMES.indexOf(name);
    const { events } = played(moment, moment.move);
    const isHit = events.some((it) => (it.type === "stole" ? it.from : it.seat) === seat && it.type !== "declined");
    return seat > 0 && (isHit || events.some(({ type, question }) => type === "declined" && /take/.test(question)));
  };
  /** A guess is no less than the known cards make, and the truth wherever the whole hand is known. */
  const fitsKnown = ({ view, state, memory }, { name, total }) => {
    const seat = NAMES.indexOf(name);
    const guesses = guessHands(view, memory)[seat].cases.map(({ guess }) => guess);
    if (guesses.length === 1 && guesses[0].unknown === 0) return total === totalAt(view.catalogue, state, seat);
    return guesses.some(({ known, counting }) => total >= totalOf(known, counting));
  };
  const nobodyCanMove = (moment, { others }) =>
    moment.view.teams.length === 0 &&
    rivalsOf(moment).every(({ passed, poisoned }) => passed || (poisoned && others.key.endsWith("MustPass")));
  const passesWith = ({ move, view }, total) => move.type === "pass" && view.own.total === total;
  function beatsAll({ view, state }) {
    const handOf = (seat) => ({ cards: state.players[seat].hand, total: totalAt(view.catalogue, state, seat) });
    return view.players.every((_, seat) => seat === 0 || byShowdownRank(handOf(0), handOf(seat)) < 0);
  }

  const HOLDS = {
    forty: ({ view }) => view.own.total === 40,
    spy: (moment) => played(moment, moment.move).state.actionsLeft === moment.state.actionsLeft,
    poisoned: ({ view }) => view.players[0].poisoned,
    noChoice: ({ view }) =>
      view.own.question.offers.every(({ cards }) => !cards.some((it) => view.own.hand.includes(it))),
    bestReply: ({ view }) => view.own.question !== null,
    cancels: ({ move, view }, { card }) =>
      view.catalogue.card(move.cards[0].card).answer.does === "cancel" && card === view.asked.source,
    turnsBack: ({ move, view }, { card }) =>
      view.catalogue.card(move.cards[0].card).answer.does === "turnBack" && card === view.asked.source,
    odds(moment, { odds }) {
      const [drawing, shown] = [drawingOf(moment.move), onScreen(moment)];
      const isShown = drawing.draws === 1 && drawing.lose.join() === shown.drawing.lose.join();
      expect(odds).toEqual(oddsPhrase(drawOdds(moment.view.own, drawing)));
      if (isShown) expect(shown.line).toContain(translate(translators.en, odds));
      return percent(chanceOf(moment.view, drawing)) >= Math.max(1, percent(shown.chance));
    },
    sameOdds(moment, values) {
      const [drawing, shown] = [drawingOf(moment.move), onScreen(moment)];
      return (
        HOLDS.odds(moment, values) &&
        percent(chanceOf(moment.view, drawing)) === percent(shown.chance) &&
        JSON.stringify([drawing.lose, drawing.draws]) !== JSON.stringify([shown.drawing.lose, 1]) &&
        worthIfMissed(moment, drawing) > worthIfMissed(moment, shown.drawing)
      );
    },
    betterLater(moment, values) {
      const { move, view } = moment;
      const change =
        drawingOf(move) ?? (move.pick ? { lose: [move.pick.card] } : { gain: view.players[move.from].pile.slice(-1) });
      return (
        isLessLikely(moment, values) && worthIfMissed(moment, change) > worthIfMissed(moment, onScreen(moment).drawing)
      );
    },
    keeps: (moment, values) =>
      isLessLikely(moment, values) &&
      onScreen(moment).drawing.lose[0] === values.card &&
      !moment.view.catalogue.isNumber(values.card) &&
      played(moment, moment.move).state.players[0].hand.includes(values.card),
    safeDraw: (moment, { count }) =>
      needs(moment, count) &&
      moment.move.type === "draw" &&
      drawOdds(moment.view.own, drawingOf(moment.move)).over === 0,
    nearer: (moment, { count }) => needs(moment, count) && moment.move.type === "draw",
    otherCards: (moment, { count }) => needs(moment, count) && moment.move.type === "swap",
    comeDown: (moment, { count }) =>
      noFortyNow(moment) && moment.move.type === "swap" && moment.view.own.total === 40 + count && count > 0,
    preparesSwap: (moment) => noFortyNow(moment) && moment.view.own.total > 40,
    makesForty: (moment) => totalAfter(moment) === 40,
    regains: (moment, { card }) =>
      played(moment, moment.move).state.players[0].hand.at(-1) === card && !moment.view.catalogue.isNumber(card),
    closer: (moment, { total }) =>
      totalAfter(moment) === total && Math.abs(total - 40) < Math.abs(moment.view.own.total - 40),
    leaves: (moment, { total }) => totalAfter(moment) === total,
    sureShowdown: (moment, values) =>
      passesWith(moment, values.total) && nobodyCanMove(moment, values) && beatsAll(moment),
    mustPlayOn: (moment, values) => nobodyCanMove(moment, values) && !beatsAll(moment) && holds(moment, values.why),
    likelyShowdown: (moment, values) =>
      passesWith(moment, values.total) && nobodyCanMove(moment, values) && values.chance < 100,
    playOn: (moment, values) => nobodyCanMove(moment, values) && values.chance < 100 && holds(moment, values.why),
    emptyDeck: ({ view, move }) => move.type === "pass" && view.own.deck.length === 0,
    stay: (moment, { total, chance }) => passesWith(moment, total) && chance === percent(onScreen(moment).chance),
    outOfReach: (moment, { chance }) => moment.view.teams.length > 0 && chance === percent(onScreen(moment).chance),
    spoil: (moment, values) => changesHandOf(moment, values.name) && fitsKnown(moment, values) && values.chance >= 5,
    setBack: (moment, values) => changesHandOf(moment, values.name) && fitsKnown(moment, values),
    overfills: (moment, values) =>
      played(moment, moment.move).has("drew", NAMES.indexOf(values.name)) && fitsKnown(moment, values),
    delays: (moment, { name }) => played(moment, moment.move).has("jailed", NAMES.indexOf(name)),
    poisons: (moment, { name }) => played(moment, moment.move).has("poisoned", NAMES.indexOf(name)),
    takesHand: (moment, values) =>
      fitsKnown(moment, values) &&
      played(moment, moment.move).state.players[0].hand.join() ===
        moment.state.players[NAMES.indexOf(values.name)].hand.join(),
    mixesUp: ({ move }, { name, other }) => move.targets.map((seat) => NAMES[seat]).join() === `${name},${other}`,
    freshStart: (moment, { total }) =>
      total === moment.view.own.total && played(moment, moment.move).state.players[0].hand.length <= 2,
    moreActions: (moment, { count }) =>
      played(moment, moment.move).state.actionsLeft === moment.state.actionsLeft - 1 + count,
    newCards: (moment) =>
      played(moment, moment.move).events.some(
        ({ type, seat }) => seat === 0 && ["drew", "stole", "tookFromPile", "declined"].includes(type),
      ),
    fewerCards: (moment) => played(moment, moment.move).state.players[0].hand.length < moment.view.own.hand.length - 1,
  };
  const met = new Set();
  function holds(moment, { key, values }) {
    const name = key.replace("coach.why.", "");
    met.add(name);
    return HOLDS[name](moment, values);
  }

  test("is true of the position, and agrees with the odds on the screen", () => {
    const untrue = MOMENTS.flatMap((moment) => {
      const { move, view, memory } = moment;
      const why = reasonFor(move, view, memory, NAMES);
      const texts = Object.values(translators).map((t) => translate(t, why));
      const isWhole = texts.every((text) => !/{{|undefined|NaN|coach\.|\( ?%?\)/.test(text));
      return isWhole && holds(moment, why) ? [] : `${view.own.hand}: ${JSON.stringify(move)}, since ${texts[0]}`;
    });
    expect(untrue).toEqual([]);
    expect([...met]).toEqual(
      expect.arrayContaining(
        "odds sameOdds betterLater safeDraw makesForty sureShowdown playOn mustPlayOn spoil setBack poisons".split(" "),
      ),
    );
  });
});

test("a move that wins for certain is never marked", () => {
  /** Every total that so many cards of the base deck can have. */
  const totalsOf = (cards, count) =>
    count === 0
      ? [0]
      : [
          ...new Set(
            cards.flatMap((card, place) =>
              totalsOf(cards.slice(place + 1), count - 1).map((rest) => rest + catalogue.card(card).points),
            ),
          ),
        ];
  const TOTALS = [0, 1, 2, 3, 4].map((count) => totalsOf(BASE_DECK, count));
  const kinds = new Set();
  for (let game = 0; game < 30; game += 1) {
    const random = seedrandom(`sure ${game}`);
    const sure = [];
    /** Once a pass would beat every hand, takes any way to win that cannot fail, and not only the shortest. */
    const player = (view, memory) => {
      const { own, players } = view;
      const rival = players[1];
      const wins = (hand) =>
        rival.passed &&
        TOTALS[rival.handSize]?.every((total) => Math.abs(totalOf(hand, own.counting) - 40) < Math.abs(total - 40));
      const looks = legalPlays(view).filter(({ pick }) => /Dáma|Király/.test(pick.card));
      const ways = [
        ...(own.total === 40 ? [{ type: "forty", with: [] }] : []),
        ...(wins(own.hand) ? [PASS] : []),
        ...legalDraws(view).filter(() => own.deck.every((card) => wins([...own.hand, card]))),
        ...looks.filter(({ pick }) => wins(without(own.hand, [pick.card]))),
      ];
      if (ways.length === 0)
        return own.total < 40 && own.deck.length > 0 ? { type: "draw", count: 1 } : computerMove(view, memory);
      sure.push(memory.length);
      return ways[Math.floor(random() * ways.length)];
    };
    const { seen } = seenGame(`sure ${game}`, { players: 2 }, player, passesOn(2 + (game % 2)));
    const onlySure = seen.map((move, index) => (sure.includes(index) ? move : { ...move, chosen: undefined }));
    expect([seen.at(-1).after.result.winners, judge(onlySure).misses]).toEqual([[0], []]);
    for (const index of sure) kinds.add(seen[index].chosen.type);
  }
  expect([...kinds].sort()).toEqual(["draw", "forty", "pass", "play"]);
});

test("each true hand is one that the computer takes for possible, whatever was stolen", () => {
  let inDoubt = 0;
  for (const { view, memory, state } of MOMENTS) {
    const rivals = new Rivals(view, memory);
    for (const seat of rivals.seats) {
      const [{ cases }, { hand }] = [rivals.hands[seat], state.players[seat]];
      expect(cases.some(({ guess }) => guess.size === hand.length && !without(guess.known, hand).length)).toBe(true);
      if (cases.length > 1) inDoubt += 1;
      // A showdown against this hand alone, with the same total and as many cards, is no sure win.
      const players = view.players.map((player, other) => ({ ...player, passed: other === seat, poisoned: false }));
      const showdown = new Showdown({ ...view, players }, rivals);
      expect(showdown.chanceAt(totalAt(view.catalogue, state, seat), hand.length)).toBeLessThan(1);
    }
  }
  expect(inDoubt).toBeGreaterThan(50);
});

describe("a made-up game", () => {
  const some = MOMENTS.filter(({ view }, place) => view.own.question || place % 4 === 0);
  const madeUp = ({ view, memory, seen, index }) =>
    reopening(seen, index)?.(worldsOf(view, guessHands(view, memory))(seedrandom(`${index}`)));

  test("looks to the player as the real one did, also in the middle of an action", () => {
    const asked = new Set();
    const shown = ({ own: { deck, submitted: _, hand, ...own }, catalogue, ...view }) => ({
      ...view,
      own: { ...own, deck: catalogue.sorted(deck), hand: catalogue.sorted(hand) },
    });
    for (const moment of some) {
      const world = madeUp(moment);
      if (!world) continue;
      expect(shown(moment.rules.seatView(world, 0))).toEqual(shown(moment.view));
      asked.add(moment.view.own.question?.type);
    }
    expect([...asked]).toEqual(expect.arrayContaining(["answer", "keep", "discard", "take", "leave"]));
  });

  test("at a base table has the very cards that the real one had, and each known card in its place", () => {
    const cardsIn = ({ players }) =>
      catalogue.sorted(players.flatMap(({ hand, deck, pile }) => [...hand, ...deck, ...pile]));
    for (const moment of some.filter(({ view }) => view.isBase)) {
      const world = madeUp(moment);
      const { known } = guessHands(moment.view, moment.memory)[1].cases[0].guess;
      expect(cardsIn(world)).toEqual(cardsIn(moment.state));
      for (const { players } of [world, moment.state]) expect(without(known, players[1].hand)).toEqual([]);
    }
  });

  test("is played out with legal moves only", () => {
    const random = seedrandom("dice");
    const kinds = new Set();
    for (const moment of some.filter((_, place) => place % 5 === 0)) {
      const players = moment.view.players.map((_, seat) => new QuickPlayer(moment.view, seat));
      for (let state = madeUp(moment); state?.phase === "play"; ) {
        const up = moment.rules.waitingFor(state).seat;
        const { seat, move } = moment.rules.automatic(state) ?? { seat: up, move: players[up].move(state) };
        expect(moment.rules.objection(state, seat, move)).toBeNull();
        state = moment.rules.play(state, seat, move, (_, sides) => 1 + Math.floor(random() * sides)).state;
        kinds.add(move.type);
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining("draw swap play use takeBack forty answer keep".split(" ")));
  });
});

test("a long review stops when its work is done, and says how many moves it left", () => {
  const { seen } = seenGame("long", { players: 8, teams: 2 }, passesOn(9), passer);
  const { unexamined } = judge(seen);
  expect([unexamined > 0, unexamined < seen.filter(({ chosen }) => chosen).length]).toEqual([true, true]);
});
