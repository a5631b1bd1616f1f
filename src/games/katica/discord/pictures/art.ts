import { art } from "../../../../discord/pictures/svg.ts";
import type { Size } from "../../pieces.ts";

const BUG_FILE: Record<Size, string> = { 1: "katica", 2: "krumplibogar", 3: "szarvasbogar" };

export function bugArt(bug: Size, centreX: number, centreY: number, size: number): string {
  return art(`katica/${BUG_FILE[bug]}`, centreX, centreY, size);
}

export function tuftArt(tuft: Size, centreX: number, centreY: number, size: number): string {
  return art(`katica/fucsomo-${tuft}`, centreX, centreY, size);
}
