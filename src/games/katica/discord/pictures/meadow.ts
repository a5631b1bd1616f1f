import { Canvas } from "../../../../discord/pictures/canvas.ts";
import { nameLabel } from "../../../../discord/pictures/name-label.ts";
import { COLOUR } from "../../../../discord/pictures/palette.ts";
import { pictureKind } from "../../../../discord/pictures/picture.ts";
import { countBadge, type Pile, piled, singly } from "../../../../discord/pictures/piles.ts";
import { type Sprite, sprite } from "../../../../discord/pictures/sprite.ts";
import { exposedKinds, isHidden, type Spot } from "../../layout.ts";
import type { Size } from "../../pieces.ts";
import { bugArt, placeArt } from "./art.ts";
import { SPOT_HEIGHT, spotSprite, tick } from "./meadow-spot.ts";
import { paintTray, TRAY_HEIGHT, type Tray } from "./meadow-tray.ts";

type MeadowPlayer = { name: string; seat: number; active: boolean; spots: readonly Spot[] };
type MeadowPicture = { row: readonly Size[]; players: readonly MeadowPlayer[]; goal: number; tray?: Tray };

const WIDTH = 720;
const MARGIN = 14;
const ROW_HEIGHT = 128;
const HEADER_HEIGHT = 48;
const RULE = 4;
const PADDING = 2;
const AFTER_NAME = 8;

const NEXT = { count: 3, pitch: 88, width: 284, size: { 1: 54, 2: 68, 3: 82 } };
const WAITING = { perLine: 8, pitch: 50, size: { 1: 36, 2: 43, 3: 50 } };
const GOAL_PITCH = 40;
/** As the round signs in the text and on the buttons. */
const SEAT_COLOURS = [COLOUR.red, COLOUR.blue, COLOUR.green, COLOUR.gold];

type Line = Pile<Sprite>[];

function paintMeadow({ row, players, goal, tray }: MeadowPicture): Canvas {
  const patches = players.map((player) => {
    const lines = layOut(player.spots);
    return { player, lines, height: RULE + HEADER_HEIGHT + 2 * PADDING + lines.length * SPOT_HEIGHT };
  });
  const meadowHeight = ROW_HEIGHT + patches.reduce((sum, { height }) => sum + height, 0);
  const canvas = new Canvas(WIDTH, meadowHeight + (tray ? TRAY_HEIGHT : 0), COLOUR.meadow);
  paintRow(canvas, row);
  let top = ROW_HEIGHT;
  for (const { player, lines, height } of patches) {
    canvas.fillRows(top, RULE, COLOUR.pine);
    paintHeader(canvas, player, goal, top + RULE);
    for (const [index, line] of lines.entries()) {
      paintLine(canvas, line, top + RULE + HEADER_HEIGHT + PADDING + index * SPOT_HEIGHT);
    }
    top += height;
  }
  if (tray) paintTray(canvas, tray, meadowHeight, MARGIN, WIDTH - MARGIN);
  return canvas;
}

function paintRow(canvas: Canvas, row: readonly Size[]): void {
  canvas.fillRows(0, ROW_HEIGHT, COLOUR.sky);
  canvas.stamp(sprite("next bugs", NEXT.width, ROW_HEIGHT, drawNextPlate), MARGIN, 0);
  for (const [index, bug] of row.slice(0, NEXT.count).entries()) {
    canvas.stamp(bugSprite(bug, NEXT.size[bug], NEXT.pitch), MARGIN + 10 + index * NEXT.pitch, 9);
  }
  const { perLine, pitch, size } = WAITING;
  for (const [index, bug] of row.slice(NEXT.count).entries()) {
    const x = MARGIN + NEXT.width + 10 + (index % perLine) * pitch;
    canvas.stamp(bugSprite(bug, size[bug], pitch), x, 10 + Math.floor(index / perLine) * (pitch + 6));
  }
}

function bugSprite(bug: Size, size: number, box: number): Sprite {
  return sprite(`bug ${bug} ${size}`, box, box, () => bugArt(bug, box / 2, box / 2, size));
}

function drawNextPlate(): string {
  const outline = `stroke="${COLOUR.ink}" stroke-width="2.5"`;
  const places = Array.from({ length: NEXT.count }, (_, index) =>
    placeArt(index + 1, 10 + (index + 0.5) * NEXT.pitch, 109, 34),
  );
  return `<rect x="2" y="7" width="${NEXT.width - 4}" height="102" rx="20" fill="${COLOUR.white}" ${outline}/>${places.join("")}`;
}

function paintHeader(canvas: Canvas, { name, seat, active, spots }: MeadowPlayer, goal: number, top: number): void {
  canvas.fillRows(top, HEADER_HEIGHT, active ? COLOUR.gold : COLOUR.white);
  const dot = () =>
    `<circle cx="20" cy="24" r="16" fill="${SEAT_COLOURS[seat]}" stroke="${COLOUR.ink}" stroke-width="2.5"/>`;
  canvas.stamp(sprite(`seat ${seat}`, 40, HEADER_HEIGHT, dot), MARGIN, top);
  const left = MARGIN + 44;
  const arrowWidth = 40;
  if (active) {
    const arrow = () => `<path d="M2 16H15V6L35 24 15 42V32H2Z" fill="${COLOUR.ink}"/>`;
    canvas.stamp(sprite("arrow", arrowWidth, HEADER_HEIGHT, arrow), left, top);
  }
  const goalLeft = WIDTH - MARGIN - goal * GOAL_PITCH;
  const label = nameLabel(name, goalLeft - left - arrowWidth - AFTER_NAME);
  canvas.stamp(label, active ? left + arrowWidth : left, top + 1);
  const hidden = spots.filter(isHidden).length;
  for (let place = 0; place < goal; place++) canvas.stamp(goalMark(place < hidden), goalLeft + place * GOAL_PITCH, top);
}

function goalMark(reached: boolean): Sprite {
  const [x, y] = [GOAL_PITCH / 2, HEADER_HEIGHT / 2];
  const empty = `<circle cx="${x}" cy="${y}" r="16" fill="${COLOUR.white}" stroke="${COLOUR.ink}" stroke-width="2.5"/>`;
  return sprite(`goal ${reached}`, GOAL_PITCH, HEADER_HEIGHT, () => (reached ? tick(x, y, 16) : empty));
}

/** Bugs first, then the empty tufts: one by one while they fit on the line, otherwise counted by size. */
function layOut(spots: readonly Spot[]): Line[] {
  const atRisk = exposedKinds({
    bugs: spots.flatMap(({ bug }) => bug ?? []),
    tufts: spots.flatMap(({ tuft }) => tuft ?? []),
  });
  const bugs = singly(spots.flatMap((spot) => (spot.bug === null ? [] : spotSprite(spot, atRisk.includes(spot.bug)))));
  const emptyTufts = spots
    .flatMap(({ bug, tuft }) => (bug === null && tuft !== null ? [tuft] : []))
    .sort((a, b) => b - a);
  const withTufts = (piles: Pile<Size>[]) =>
    wrap([...bugs, ...piles.map(({ item, count }) => ({ item: spotSprite({ bug: null, tuft: item }), count }))]);
  const lines = withTufts(singly(emptyTufts));
  return lines.length === 1 ? lines : withTufts(piled(emptyTufts));
}

function wrap(piles: Line): Line[] {
  let line: Line = [];
  const lines = [line];
  let used = 0;
  for (const pile of piles) {
    if (used + pile.item.width > WIDTH - 2 * MARGIN) {
      line = [];
      lines.push(line);
      used = 0;
    }
    line.push(pile);
    used += pile.item.width;
  }
  return lines;
}

function paintLine(canvas: Canvas, line: Line, top: number): void {
  let left = MARGIN;
  for (const { item, count } of line) {
    canvas.stamp(item, left, top);
    if (count > 1) {
      const badge = countBadge(count);
      canvas.stamp(badge, left + (item.width - badge.width) / 2, top + SPOT_HEIGHT - badge.height);
    }
    left += item.width;
  }
}

export const meadowPicture = pictureKind("meadow", { paint: paintMeadow, isStamped: true });
