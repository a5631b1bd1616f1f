import type { BugSize, TuftSize } from "./picture.ts";
import { art } from "./svg.ts";

const BUG_FILE: Record<BugSize, string> = { 1: "katica", 2: "krumplibogar", 3: "szarvasbogar" };

export function bugArt(bug: BugSize, centreX: number, centreY: number, size: number): string {
  return art(`katica/${BUG_FILE[bug]}`, centreX, centreY, size);
}

export function tuftArt(tuft: TuftSize, centreX: number, centreY: number, size: number): string {
  return art(`katica/fucsomo-${tuft}`, centreX, centreY, size);
}
