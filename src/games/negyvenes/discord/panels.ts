import { lines, small } from "../../../discord/messages/markdown.ts";
import type { GameButton, Panel, Stage } from "../../../discord/table/presenter.ts";
import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { legalCalls, legalPlays, legalRankUses } from "../legal-moves.ts";
import { DECLINE, type Move, PASS } from "../moves.ts";
import { type Card, FORTY, type Rank, type RankEntry } from "../ruleset.ts";
import { ranksOf, type SeatView } from "../view.ts";
import { ruleText } from "../wording.ts";
import { cardOption } from "./card-text.ts";
import { choicePanel, insist, totalWith } from "./choices.ts";
import { hand, handLine } from "./hand.ts";
import { swapMove, swapPanel } from "./swap-panel.ts";

const MAX_TARGET_BUTTONS = 8;
const MAX_USE_BUTTONS = 15;

/** A way to use a card or a rank. */
export interface Use {
  name: Card | Rank;
  targets: Seat[];
  move: Move;
}

export function usesOf(view: SeatView, moves: Move[]): Use[] {
  const own = (test: (rank: RankEntry) => unknown): Rank | undefined => view.catalogue.rankAmong(ranksOf(view), test);
  const takesBack = own(({ takesBackFrom }) => takesBackFrom === "anyone") ?? own(({ takesBackFrom }) => takesBackFrom);
  const spies = own((rank) => rank.spies);
  return moves.flatMap((move): Use[] => {
    if (move.type === "play") return [{ name: move.pick.card, targets: move.targets, move }];
    if (move.type === "use") return [{ name: move.rank, targets: move.targets, move }];
    if (move.type === "takeBack" && takesBack) return [{ name: takesBack, targets: [move.from], move }];
    return move.type === "spy" && spies ? [{ name: spies, targets: [move.target], move }] : [];
  });
}

function labelOf(view: SeatView, { name, targets, move }: Use, { names }: Stage): string {
  if (move.type === "takeBack") return `${at(view.players, move.from).pile.at(-1)} ← ${names[move.from]}`;
  return targets.length === 0 ? name : `${name} → ${targets.map((seat) => names[seat]).join(" ⇄ ")}`;
}

function describe(view: SeatView, { name, move }: Use, { t }: Stage): string {
  const cost =
    move.type === "play" ? ` ${t("play.panel.cost", { total: totalWith(view, { lose: [move.pick.card] }) })}` : "";
  return small(`**${name}**: ${ruleText(t, view.catalogue, name)}${cost}`);
}

/** A button a card or rank: the move itself where there is only one way to use it. */
function usesPanel(view: SeatView, uses: Use[], stage: Stage): Panel<Move> {
  const firsts = uses.filter((use, index) => uses.findIndex(({ name }) => name === use.name) === index);
  if (firsts.length > MAX_USE_BUTTONS) {
    const options = firsts.map(({ name }) => cardOption(stage.t, view.catalogue, name));
    return { text: handLine(view, stage), rows: [{ opens: "aim", placeholder: stage.t("play.prompt.menu"), options }] };
  }
  const buttons = firsts.map((use): GameButton<Move> => {
    const isOnlyWay = uses.filter(({ name }) => name === use.name).length === 1;
    return isOnlyWay
      ? { label: labelOf(view, use, stage), move: use.move, style: "main" }
      : { label: `${use.name}…`, opens: `aim ${use.name}`, style: "main" };
  });
  return { text: lines(handLine(view, stage), ...firsts.map((use) => describe(view, use, stage))), rows: [buttons] };
}

function aimPanel(view: SeatView, name: string | undefined, stage: Stage): Panel<Move> {
  const uses = usesOf(view, [...legalPlays(view), ...legalRankUses(view)]).filter((use) => use.name === name);
  const [first] = uses;
  if (!first) throw new Refusal("table.refuse.unknownControl");
  const moves = uses.map((use) => ({ label: labelOf(view, use, stage), move: use.move }));
  return {
    text: lines(handLine(view, stage), describe(view, first, stage)),
    rows: [moves.length > MAX_TARGET_BUTTONS ? { placeholder: stage.t("play.panel.target"), moves } : moves],
  };
}

/** Every call is offered alike, whatever the others hold. */
function callPanel(view: SeatView, stage: Stage): Panel<Move> | { move: Move } {
  const { t, names } = stage;
  const plain: Move = { type: "forty", with: [] };
  insist(view, plain, stage);
  if (view.teams.length === 0) return { move: plain };
  if (view.own.total !== FORTY) {
    const anyway: GameButton<Move> = { label: t("play.panel.callAnyway"), move: plain, style: "grave" };
    return {
      text: lines(handLine(view, stage), t("play.panel.falseCall", { total: view.own.total })),
      rows: [[anyway]],
    };
  }
  const buttons = legalCalls(view).map((move): GameButton<Move> => {
    const named = move.type === "forty" ? move.with.map((seat) => names[seat]) : [];
    return {
      label: named.length === 0 ? t("play.panel.plainCall") : t("play.panel.jointCall", { names: named.join(", ") }),
      move,
      style: "good",
    };
  });
  return { text: lines(handLine(view, stage), t("play.panel.call")), rows: [buttons] };
}

function passPanel(view: SeatView, stage: Stage): Panel<Move> {
  const { t } = stage;
  const inTeams = view.teams.length > 0;
  const couldCall = stage.isCoached && view.own.total === FORTY && legalCalls(view).length > 0;
  const call: GameButton<Move> = { label: t("play.button.forty"), opens: "forty", style: "good" };
  return {
    text: lines(
      handLine(view, stage),
      t(inTeams ? "play.panel.passInTeams" : "play.panel.pass"),
      couldCall && t(inTeams ? "coach.fortyScores" : "coach.fortyWins"),
    ),
    rows: [[...(couldCall ? [call] : []), { label: t("play.panel.passConfirm"), move: PASS, style: "grave" }]],
  };
}

export function open(view: SeatView, opens: string, values: string[], stage: Stage): Panel<Move> | { move: Move } {
  const [panel, ...args] = opens.split(" ");
  if (panel === "swapNow") return { move: swapMove(view, args) };
  if (panel === "swap") return swapPanel(view, args, values, stage);
  if (panel === "forty") return callPanel(view, stage);
  if (panel === "choice") {
    insist(view, DECLINE, stage);
    const { question } = view.own;
    return question && args[0] ? choicePanel(view, question, stage, Number(args[0])) : hand(view, [], stage);
  }
  insist(view, PASS, stage);
  if (panel === "aim") return aimPanel(view, args[0] ?? values[0], stage);
  if (panel === "pass") return passPanel(view, stage);
  const uses = usesOf(view, panel === "play" ? legalPlays(view) : legalRankUses(view));
  if (uses.length > 0) return usesPanel(view, uses, stage);
  if (at(view.players, view.own.seat).poisoned) throw new Refusal("play.objection.poisoned");
  throw new Refusal(panel === "play" ? "play.panel.nothingToPlay" : "play.panel.noRankToUse");
}
