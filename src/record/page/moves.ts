import type { Seat } from "../../engine/rules.ts";
import { translate } from "../../lib/text/phrase.ts";
import { clip, oneLine } from "../../lib/text/typing.ts";
import { describeFault, type Fault } from "../fault.ts";
import { cardName } from "../hand-names.ts";
import type { PlayerSummary } from "../notation.ts";
import { reasonIn } from "../roll-reasons.ts";
import { handChange, otherFields } from "./hand.ts";
import { type Content, type Html, html } from "./html.ts";
import { type Deal, type NumberedStep, type Outline, sentence, stepsOf } from "./outline.ts";

/** At a larger table, the hands that a move left alone are folded away. */
const MAX_UNFOLDED_SEATS = 4;
/** Above this many moves times players, unchanged hands are left out, so that the page can be sent and opened. */
const MAX_HANDS = 20_000;
const MAX_LINE = 600;

function faultNote({ t }: Outline, fault: Fault): Html {
  return html`<p class="fault-note"><b>${t("report.fault")}</b> ${sentence(t, describeFault(fault))}</p>`;
}

function lineLink({ t, id }: Outline, line: number): Html {
  return html`<a class="line" href="#${id(`line-${line}`)}">${t("report.line", { line })}</a>`;
}

function rollList(outline: Outline, { rolls }: NumberedStep): Content {
  const { t, name } = outline;
  const items = rolls.map(
    ({ line, seat, sides, result, reason }) =>
      html`<li>${name(seat)} <b>d${sides}=${result}</b> ${reasonIn(t, reason)} ${line === null ? t("report.unwritten") : lineLink(outline, line)}</li>`,
  );
  return items.length > 0 && html`<ul class="rolls">${items}</ul>`;
}

function handRow(
  outline: Outline,
  step: NumberedStep,
  seat: Seat,
  player: PlayerSummary,
): { row: Html; matters: boolean } {
  const { t, name } = outline;
  const before = step.before?.players[seat];
  const { kept, came, went } = handChange(before, player);
  const moved = before !== undefined && before.total !== player.total;
  const named = (card: string): string => {
    const worded = cardName(player, card);
    return typeof worded === "string" ? worded : translate(t, worded);
  };
  const cards = [
    kept.map((card) => html`<i>${named(card)}</i> `),
    came.map((card) => html`<ins>${named(card)}</ins> `),
    went.map((card) => html`<del>${named(card)}</del> `),
  ];
  const others = otherFields(t, player);
  const isChanged =
    moved || came.length + went.length > 0 || (before !== undefined && otherFields(t, before) !== others);
  const total = html`<span class="total">${moved && `${before.total} → `}<b${player.total === step.after?.goal && html` class="at-goal"`}>${player.total}</b></span>`;
  const row = html`<div class="hand${!isChanged && " same"}"><span class="who seat-${seat}">${name(seat)}</span>${total}<span class="cards">${cards}${player.hand.length === 0 && html`<small>${t("report.emptyHand")}</small> `}<small>${others}</small></span></div>`;
  return { row, matters: isChanged || seat === step.move?.seat };
}

function hands(outline: Outline, step: NumberedStep): Content {
  const { t, report } = outline;
  const rows = (step.after?.players ?? []).map((player, seat) => handRow(outline, step, seat, player));
  const isBrief = report.steps.length * rows.length > MAX_HANDS;
  if (rows.length <= MAX_UNFOLDED_SEATS && !isBrief) return rows.map(({ row }) => row);
  const others = rows.flatMap(({ row, matters }) => (matters || isBrief ? [] : [row]));
  return [
    rows.map(({ row, matters }) => matters && row),
    others.length > 0 && html`<details><summary>${t("report.otherHands")}</summary>${others}</details>`,
  ];
}

/** A move that a fault stopped has no hands after it, so it shows those that it was made from. */
function handsAtFault(outline: Outline, step: NumberedStep): Content {
  if (!step.before) return null;
  return html`<p class="hint">${outline.t("report.handsBefore")}</p>${hands(outline, { ...step, after: step.before })}`;
}

function stepItem(outline: Outline, deal: Deal, step: NumberedStep): Html {
  const { t, name, deals } = outline;
  const { id, number, move, before, after, faults } = step;
  const heading = move
    ? html`<a class="number" href="#${id}">${number}</a><span class="what"><b class="who seat-${move.seat}">${name(move.seat)}</b> ${clip(step.told ? translate(t, step.told) : move.body, 200)}</span>${lineLink(outline, move.number)}`
    : html`<a class="what" href="#${id}"><b>${deals.length > 1 ? t("report.deal", { number: deal.number }) : t("report.dealt")}</b></a>`;
  const scores = after?.scores.join(" : ");
  const scored = before && scores && scores !== before.scores.join(" : ");
  return html`<article id="${id}" class="step${!move && " dealt"}${faults.length > 0 && " faulty"}"><h3>${heading}</h3>${[
    faults.map((fault) => faultNote(outline, fault)),
    step.note && html`<p class="hint">${clip(step.note, 200)}</p>`,
    rollList(outline, step),
    after ? hands(outline, step) : handsAtFault(outline, step),
    scored && html`<p class="scored">${t("record.scores", { scores })}</p>`,
  ]}</article>\n`;
}

export function moveList(outline: Outline): Html {
  const { t, report, deals, id } = outline;
  const placed = stepsOf(outline).flatMap(({ faults }) => faults);
  const afterwards = report.faults.filter((fault) => !placed.includes(fault) && fault.line > 0);
  const key = html`<p class="hint cards">${t("report.key.intro")} <ins>${t("report.key.came")}</ins> <del>${t("report.key.went")}</del></p>`;
  return html`<section id="${id("moves")}"><h2>${t("report.moves")}</h2>${key}
${deals.map((deal) => deal.steps.map((step) => stepItem(outline, deal, step)))}${afterwards.map((fault) => faultNote(outline, fault))}</section>`;
}

/** The record as it was written, numbered as the checker numbers it, with each fault under its line. */
export function sourceListing(outline: Outline, text: string, shows = (_line: number): boolean => true): Html {
  const { t, id, report } = outline;
  const moveOn = new Map(stepsOf(outline).flatMap((step) => (step.move ? [[step.move.number, step] as const] : [])));
  const faultyLines = new Set(report.faults.map(({ line }) => line));
  const items = text.split(/\r\n|\r|\n/).flatMap((raw, index) => {
    const [number, written] = [index + 1, oneLine(raw)];
    if (written === "" || !shows(number)) return [];
    const step = moveOn.get(number);
    const back =
      step && html` <a class="line" href="#${step.id}">${t("report.move", { number: step.number ?? 0 })}</a>`;
    const faults = faultyLines.has(number) ? report.faults.filter(({ line }) => line === number) : [];
    return html`<li id="${id(`line-${number}`)}" value="${number}"${faults.length > 0 && html` class="faulty"`}>${clip(written, MAX_LINE)}${back}${faults.map((fault) => faultNote(outline, fault))}</li>\n`;
  });
  return html`<section id="${id("record")}"><h2>${t("report.record")}</h2><ol class="source">${items}</ol></section>`;
}
