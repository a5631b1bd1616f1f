import { type Content, type Html, html } from "./html.ts";
import { type Deal, type Outline, stepName } from "./outline.ts";

/** A deal with more moves than this gets one link for every few moves. */
const MAX_COLUMNS = 300;

/** The least of 1, 2, 5, 10, 20 … that cuts `span` into `most` parts or fewer. */
function tickStep(span: number, most: number): number {
  for (let scale = 1; ; scale *= 10) {
    const step = [scale, 2 * scale, 5 * scale].find((candidate) => span / candidate <= most);
    if (step) return step;
  }
}

const percent = (part: number): string => `${Number((100 * part).toFixed(2))}%`;

/** Each total through one deal. The lines stretch with the page while the labels keep their size, for phones' sake. */
function chart(outline: Outline, deal: Deal): Html | null {
  const { t, name } = outline;
  const points = deal.steps.flatMap(({ after, ...step }) => (after ? [{ ...step, after }] : []));
  const last = points.at(-1);
  if (!last || points.length < 2) return null;
  const { goal, players } = last.after;
  const highest = points.reduce((most, { after }) => Math.max(most, ...after.players.map(({ total }) => total)), goal);
  const lowest = points.reduce((least, { after }) => Math.min(least, ...after.players.map(({ total }) => total)), 0);
  const top = highest * 1.08;
  const height = top - lowest * 1.08;
  const width = points.length - 1;
  const x = (index: number): string => percent(index / width);
  const y = (total: number): string => percent((top - total) / height);

  const level = (total: number, kind: string): Html =>
    html`<g class="${kind}"><line x2="100%" y1="${y(total)}" y2="${y(total)}"/><text x="-7" y="${y(total)}" dy="4" text-anchor="end">${total}</text></g>`;
  const yStep = tickStep(height, 7);
  const below = Math.floor(-lowest / yStep);
  const levels = Array.from({ length: below + Math.floor(top / yStep) + 1 }, (_, index) => (index - below) * yStep)
    .filter((total) => Math.abs(total - goal) >= yStep / 2)
    .map((total) => level(total, "grid"));

  const xStep = tickStep(width, 8);
  const ticks = points.map(
    ({ number }, index) =>
      number !== null &&
      number % xStep === 0 &&
      html`<g class="grid"><line x1="${x(index)}" x2="${x(index)}" y2="100%"/><text x="${x(index)}" y="100%" dy="17" text-anchor="middle">${number}</text></g>`,
  );

  const lines = players.map((_, seat) => {
    const path = points.map(({ after }, index) => `${index},${after.players[seat]?.total ?? 0}`).join(" ");
    return html`<polyline class="seat-${seat}" points="${path}"/>`;
  });
  const ends = players.map(
    ({ total }, seat) => html`<circle class="seat-${seat}" cx="${x(points.length - 1)}" cy="${y(total)}" r="4"/>`,
  );

  const stride = Math.ceil(points.length / MAX_COLUMNS);
  const columns = points.map((step, index) => {
    const { id, after } = step;
    if (index % stride !== 0) return null;
    const totals = after.players.map(({ total }, seat) => `${name(seat)}: ${total}`);
    const heading = stepName(outline, step);
    return html`<a href="#${id}" tabindex="-1"><rect x="${x(index - stride / 2)}" width="${x(stride)}" height="100%"><title>${[heading, ...totals].join("\n")}</title></rect></a>`;
  });

  const legend = players.map(
    ({ total }, seat) => html`<li class="who seat-${seat}" tabindex="0">${name(seat)}: <b>${total}</b></li>`,
  );
  return html`<figure><div class="plot"><svg role="img" aria-label="${t("report.chart", { goal })}">${levels}${ticks}${level(goal, "goal")}
<svg viewBox="0 ${-top} ${width} ${height}" preserveAspectRatio="none"><g transform="scale(1 -1)">${lines}</g></svg>${ends}${columns}</svg></div>
<ul class="legend">${legend}</ul></figure>`;
}

function numberPad({ t }: Outline, { steps }: Deal): Content {
  const links = steps.flatMap(({ id, number, move, faults }) =>
    move ? [html`<a href="#${id}" class="seat-${move.seat}${faults.length > 0 && " faulty"}">${number}</a>`] : [],
  );
  return links.length > 0 && html`<p class="hint">${t("report.jump")}</p><div class="pad">${links}</div>`;
}

/** A match has many deals, so each is one line until it is opened. */
function foldedDeal(outline: Outline, deal: Deal): Html {
  const { t, deals } = outline;
  const numbers = deal.steps.flatMap(({ number }) => number ?? []);
  const [from, to] = [numbers[0], numbers.at(-1)];
  const scores = deal.steps.findLast(({ after }) => after)?.after?.scores.join(" : ");
  const range = from !== undefined && to !== undefined && t("report.range", { from, to });
  return html`<details class="deal"${deal === deals.at(-1) && html` open`}><summary><b>${t("report.deal", { number: deal.number })}</b> ${range}<span class="score">${scores}</span></summary>${chart(outline, deal)}${numberPad(outline, deal)}</details>`;
}

/** The charts, and a link to every move. */
export function overview(outline: Outline): Html {
  const { t, id, deals, report } = outline;
  const parts = deals.map((deal) =>
    deals.length > 1 ? foldedDeal(outline, deal) : [chart(outline, deal), numberPad(outline, deal)],
  );
  return html`<section id="${id("chart")}"><h2>${t("report.chart", { goal: report.summary?.goal ?? "" })}</h2>${parts}</section>`;
}
