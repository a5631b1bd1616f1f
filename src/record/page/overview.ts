import { chart } from "./chart.ts";
import { type Content, type Html, html } from "./html.ts";
import type { Deal, Outline } from "./outline.ts";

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
