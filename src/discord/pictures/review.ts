import { Canvas } from "./canvas.ts";
import { COLOUR } from "./palette.ts";
import { pictureKind } from "./picture.ts";
import { drawnOnce } from "./sprite.ts";
import { type TextStyle, text } from "./svg.ts";

type ReviewPicture = { goal: number; points: readonly { total: number; promised: number; isMiss: boolean }[] };

/** Twice the size at which a phone shows it. */
const [WIDTH, HEIGHT] = [600, 280];
const PLOT = { left: 64, right: WIDTH - 26, top: 24, bottom: HEIGHT - 48 };
const MOST_NUMBERS = 12;
const LABEL: TextStyle = { size: 24, fill: COLOUR.ink, font: "sans" };

/** One's total move by move. A ring is where an average draw would have led, and a red diamond a move to look at. */
function paintReview({ goal, points }: ReviewPicture): Canvas {
  const values = points.flatMap(({ total, promised }) => [total, promised]);
  const [lowest, highest] = [Math.min(0, ...values), Math.max(goal * 1.15, ...values)];
  const x = (index: number): number =>
    PLOT.left + 16 + ((PLOT.right - PLOT.left - 16) * index) / Math.max(1, points.length - 1);
  const y = (total: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (total - lowest)) / (highest - lowest);
  const radius = points.length > 2 * MOST_NUMBERS ? 4 : 7;
  const every = Math.ceil(points.length / MOST_NUMBERS);
  const level = (total: number, stroke: string): string =>
    `<path d="M${PLOT.left} ${y(total)}H${PLOT.right}" stroke="${stroke}" stroke-width="4"/>${text(String(total), 32, y(total), LABEL)}`;
  const marks = points.map(({ total, promised, isMiss }, index) =>
    [
      promised !== total &&
        `<circle cx="${x(index)}" cy="${y(promised)}" r="${radius}" fill="none" stroke="${COLOUR.slate}" stroke-width="3"/>`,
      isMiss
        ? `<path d="M${x(index)} ${y(total) - 15}l15 15l-15 15l-15 -15z" fill="${COLOUR.red}"/>`
        : `<circle cx="${x(index)}" cy="${y(total)}" r="${radius}" fill="${total === goal ? COLOUR.green : COLOUR.navy}"/>`,
      index > 0 && index % every === 0 && text(String(index), x(index), HEIGHT - 22, LABEL),
    ]
      .filter(Boolean)
      .join(""),
  );
  const line = points.map(({ total }, index) => `${x(index)},${y(total)}`).join(" ");
  const chart = [
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${COLOUR.parchment}"/>`,
    level(0, COLOUR.sand),
    level(goal, COLOUR.gold),
    `<polyline points="${line}" fill="none" stroke="${COLOUR.navy}" stroke-width="4" stroke-linejoin="round"/>`,
    ...marks,
  ];
  const canvas = new Canvas(WIDTH, HEIGHT, COLOUR.parchment);
  canvas.stamp(drawnOnce(WIDTH, HEIGHT, chart.join("")), 0, 0);
  return canvas;
}

export const reviewPicture = pictureKind("review", { paint: paintReview });
