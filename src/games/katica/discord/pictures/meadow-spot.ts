import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { type Sprite, sprite } from "../../../../discord/pictures/sprite.ts";
import { text } from "../../../../discord/pictures/svg.ts";
import { isHidden, type Spot } from "../../layout.ts";
import type { Size } from "../../pieces.ts";
import { bugArt, tuftArt } from "./art.ts";

export const SPOT_HEIGHT = 140;
const GROUND = 124;
/** Smaller tufts stand further back, or the sign would cover them. */
const GROUND_BEHIND_SIGN: Record<Size, number> = { 1: 98, 2: 108, 3: 118 };
const BUG_PIXELS: Record<Size, number> = { 1: 58, 2: 80, 3: 102 };
const TUFT_PIXELS: Record<Size, number> = { 1: 60, 2: 86, 3: 114 };

export function tick(x: number, y: number, radius: number): string {
  return `<g transform="translate(${x} ${y}) scale(${radius / 16})" stroke-linecap="round" stroke-linejoin="round">
    <circle r="16" fill="${COLOUR.green}" stroke="${COLOUR.ink}" stroke-width="2.5"/>
    <path d="M-8 1-2 7 8-6" fill="none" stroke="${COLOUR.white}" stroke-width="5"/></g>`;
}

/** A bug `isAtRisk` if a nagyító may take one of its kind, even though this one has a tuft. */
export function spotSprite(spot: Spot, isAtRisk = false): Sprite {
  const { bug, tuft } = spot;
  const width = Math.max(bug ? BUG_PIXELS[bug] + 22 : 0, bug ? 94 : 0, tuft ? TUFT_PIXELS[tuft] : 0) + 6;
  return sprite(`spot ${bug} ${tuft} ${isAtRisk}`, width, SPOT_HEIGHT, () => {
    const centre = width / 2;
    const grassOn = (ground: number) =>
      tuft ? tuftArt(tuft, centre, ground - TUFT_PIXELS[tuft] / 2, TUFT_PIXELS[tuft]) : "";
    if (!bug) return grassOn(GROUND);
    if (tuft && isHidden(spot)) return grassOn(GROUND_BEHIND_SIGN[tuft]) + signShowing(bug, centre, isAtRisk);
    // Behind a tuft the bug is lifted and the tuft lowered, so that its face shows over the blades.
    const size = BUG_PIXELS[bug];
    const bugY = tuft ? Math.max(4, 94 - size) + size / 2 : GROUND - 4 - size / 2;
    const sign = alarmSign(width - 20, SPOT_HEIGHT - 20);
    return alarmPlate(width) + bugArt(bug, centre, bugY, size) + grassOn(GROUND + 7 * (tuft ?? 0)) + sign;
  });
}

function signShowing(bug: Size, centre: number, isAtRisk: boolean): string {
  const y = GROUND - 11;
  return `<rect x="${centre - 31}" y="${y - 24}" width="50" height="48" rx="10" fill="${COLOUR.white}" stroke="${COLOUR.ink}" stroke-width="2.5"/>
    ${bugArt(bug, centre - 6, y, 42)}${isAtRisk ? doubtSign(centre + 28, y + 9) : tick(centre + 28, y + 9, 15)}`;
}

function doubtSign(x: number, y: number): string {
  return `<circle cx="${x}" cy="${y}" r="15" fill="${COLOUR.gold}" stroke="${COLOUR.ink}" stroke-width="2.5"/>
    ${text("?", x, y, { size: 24, fill: COLOUR.ink, font: "sans" })}`;
}

function alarmPlate(width: number): string {
  return `<rect x="4" y="2" width="${width - 8}" height="${SPOT_HEIGHT - 4}" rx="18" fill="${COLOUR.white}" stroke="${COLOUR.red}" stroke-width="4"/>`;
}

function alarmSign(x: number, y: number): string {
  return `<circle cx="${x}" cy="${y}" r="17" fill="${COLOUR.red}" stroke="${COLOUR.ink}" stroke-width="2.5"/>
    ${text("!", x, y, { size: 30, fill: COLOUR.white, font: "sans" })}`;
}
