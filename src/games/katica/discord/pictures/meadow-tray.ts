import type { Canvas } from "../../../../discord/pictures/canvas.ts";
import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { type Sprite, sprite } from "../../../../discord/pictures/sprite.ts";
import { art, text } from "../../../../discord/pictures/svg.ts";
import { copiesIn } from "../../../../lib/lists.ts";
import { type Card, SIZES, type Size } from "../../pieces.ts";
import { bugArt, markArt, tuftArt } from "./art.ts";

/** The strip under the meadow. It has those signs of the buttons that the meadow itself may lack. */
export interface Tray {
  supply: readonly Size[];
  /** The viewer's own. */
  cards: readonly Card[];
  /** The kinds of bug that a nagyító is asking about. They take the cards' place. */
  scared: readonly Size[];
}

export const TRAY_HEIGHT = 92;
const MIDDLE = TRAY_HEIGHT / 2;
const WIDTH = { card: 104, scared: 134, sign: 62, supply: 68 };
const SUPPLY_PIXELS: Record<Size, number> = { 1: 44, 2: 54, 3: 62 };

const plate = (width: number, outline: string): string =>
  `<rect x="3" y="7" width="${width - 6}" height="${TRAY_HEIGHT - 14}" rx="12" fill="${COLOUR.white}" stroke="${outline}" stroke-width="3"/>`;

const signSprite = (file: string): Sprite =>
  sprite(file, WIDTH.sign, TRAY_HEIGHT, () => art(`katica/${file}`, WIDTH.sign / 2, MIDDLE, 56));

const cardSprite = (card: Card): Sprite =>
  sprite(
    `mark ${card}`,
    WIDTH.card,
    TRAY_HEIGHT,
    () => plate(WIDTH.card, COLOUR.ink) + markArt(card, WIDTH.card / 2, MIDDLE, 52),
  );

const scaredSprite = (bug: Size): Sprite =>
  sprite(
    `scared ${bug}`,
    WIDTH.scared,
    TRAY_HEIGHT,
    () => plate(WIDTH.scared, COLOUR.red) + art("katica/vissza", 32, MIDDLE, 44) + bugArt(bug, 91, MIDDLE, 70),
  );

function supplySprite(tuft: Size, left: number): Sprite {
  const [centre, size] = [WIDTH.supply / 2, SUPPLY_PIXELS[tuft]];
  return sprite(`supply ${tuft} ${left}`, WIDTH.supply, TRAY_HEIGHT, () => {
    const cross = `<path d="M12 16 56 60M56 16 12 60" stroke="${COLOUR.red}" stroke-width="7" stroke-linecap="round"/>`;
    const count = text(String(left), centre, 79, { size: 24, fill: COLOUR.ink, font: "sans" });
    return tuftArt(tuft, centre, 66 - size / 2, size) + count + (left === 0 ? cross : "");
  });
}

export function paintTray(
  canvas: Canvas,
  { supply, cards, scared }: Tray,
  top: number,
  left: number,
  right: number,
): void {
  canvas.fillRows(top, TRAY_HEIGHT, COLOUR.parchment);
  const hand = cards.length > 0 ? [...cards.map(cardSprite), signSprite("kuka")] : [];
  let x = left;
  for (const each of scared.length > 0 ? [signSprite("nagyito"), ...scared.map(scaredSprite)] : hand) {
    canvas.stamp(each, x, top);
    x += each.width;
  }
  for (const [index, tuft] of SIZES.entries())
    canvas.stamp(supplySprite(tuft, copiesIn(supply, tuft)), right - (SIZES.length - index) * WIDTH.supply, top);
}
