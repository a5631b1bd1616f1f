import type { Canvas } from "../../../../discord/pictures/canvas.ts";
import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { type Sprite, sprite } from "../../../../discord/pictures/sprite.ts";
import { type TextStyle, text } from "../../../../discord/pictures/svg.ts";
import { FORTY } from "../../ruleset.ts";

export const PLATE = { width: 576, height: 72 };
const FLANKS = [88, PLATE.width - 88];
const SCORE = { size: 50 };
const FLANK = { size: 38, font: "sans" } as const;
const OUT_OF = `/ ${FORTY}`;

function plate(fill: string, rim: string): string {
  const size = `width="${PLATE.width - 3}" height="${PLATE.height - 3}"`;
  return `<rect x="1.5" y="1.5" ${size} rx="14" fill="${fill}" stroke="${rim}" stroke-width="3"/>`;
}

function plateUpToForty(total: number): string {
  const score = (fill: string, y: number) => text(`${total} ${OUT_OF}`, PLATE.width / 2, y, { ...SCORE, fill });
  if (total === FORTY) {
    const stars = FLANKS.map((x) => text("★★★", x, PLATE.height / 2, { ...FLANK, fill: COLOUR.ink }));
    return plate(COLOUR.gold, COLOUR.white) + score(COLOUR.ink, 35) + stars.join("");
  }
  const bar = (share: number, fill: string) =>
    `<rect x="16" y="57" width="${share * (PLATE.width - 32)}" height="8" rx="4" fill="${fill}"/>`;
  const gauge = bar(1, COLOUR.darkWood) + bar(Math.max(0, total) / FORTY, COLOUR.gold);
  return plate(COLOUR.ink, COLOUR.bronze) + score(COLOUR.parchment, 28) + gauge;
}

function sign(letters: string, width: number, style: Omit<TextStyle, "fill">): Sprite {
  const draw = () => text(letters, width / 2, PLATE.height / 2, { ...style, fill: COLOUR.white });
  return sprite(`sign ${letters} ${style.size}`, width, PLATE.height, draw);
}

/** The three states differ in their signs as well as in colour, for the colour-blind. */
export function stampTotal(canvas: Canvas, total: number, left: number, top: number): void {
  const stampPlate = (key: string, draw: () => string): void =>
    canvas.stamp(sprite(key, PLATE.width, PLATE.height, draw), left, top);
  const stampLine = (signs: Sprite[], centre: number): void => {
    let x = left + centre - signs.reduce((sum, { width }) => sum + width, 0) / 2;
    for (const each of signs) {
      canvas.stamp(each, x, top);
      x += each.width;
    }
  };
  if (total <= FORTY) {
    stampPlate(`total ${total}`, () => plateUpToForty(total));
    return;
  }
  // Totals have no top, so these are set digit by digit: a sprite for each would keep starting the painter's process.
  stampPlate("over", () => plate(COLOUR.red, COLOUR.ink));
  const score = [...String(total)].map((digit) => sign(digit, 32, SCORE));
  stampLine([...score, sign(OUT_OF, 124, SCORE)], PLATE.width / 2 + 7);
  const excess = [...String(total - FORTY)].map((digit) => sign(digit, 27, FLANK));
  for (const centre of FLANKS) stampLine([sign("+", 32, FLANK), ...excess], centre);
}
