import { Canvas } from "../../../discord/pictures/canvas.ts";
import { nameLabel } from "../../../discord/pictures/name-label.ts";
import { COLOUR } from "../../../discord/pictures/palette.ts";
import { pictureKind } from "../../../discord/pictures/picture.ts";
import { drawnOnce } from "../../../discord/pictures/sprite.ts";
import { type TextStyle, text } from "../../../discord/pictures/svg.ts";
import { drawable, wrapped } from "./lettering.ts";

type ResultPicture = {
  title: string | null;
  game: string;
  date: string;
  players: { name: string; hasWon: boolean }[];
  reasons: string[];
  /** `otherwise` stands in for a wager that the font cannot draw. */
  wager: { text: string; otherwise: string } | null;
  verdict: string | null;
};

/** Twice the size at which a phone shows it. */
const WIDTH = 720;
const FRAME = 12;
const MARGIN = 36;
const ROOM = WIDTH - 2 * MARGIN;
const GAP = 18;
const PLATE = { height: 58, step: 66, nameLeft: MARGIN + 64 };

const TITLE: TextStyle = { size: 42, fill: COLOUR.wine };
const BODY: TextStyle = { size: 24, fill: COLOUR.ink, font: "sans" };
const SMALL: TextStyle = { ...BODY, size: 22, fill: COLOUR.wood };
const LINE_SPACING = 1.35;

/** What the font cannot draw is left to the text that comes with the picture, which has all of it. */
function paintResult({ title, game, date, players, reasons, wager, verdict }: ResultPicture): Canvas {
  const drawn: string[] = [];
  let y = MARGIN;
  const write = (words: string, style: TextStyle, mostLines: number): void => {
    for (const line of wrapped(words, ROOM, style, mostLines)) {
      drawn.push(text(line, WIDTH / 2, y + (style.size * LINE_SPACING) / 2, style));
      y += Math.round(style.size * LINE_SPACING);
    }
  };
  const rule = (): void => {
    drawn.push(`<path d="M${MARGIN} ${y + GAP}h${ROOM}" stroke="${COLOUR.sand}" stroke-width="3"/>`);
    y += 2 * GAP;
  };

  const heading = drawable(title ?? "");
  write(heading ?? game, TITLE, 4);
  write(heading ? `${game} · ${date}` : date, SMALL, 2);

  const platesTop = y + GAP;
  for (const [seat, { hasWon }] of players.entries()) {
    const top = platesTop + seat * PLATE.step;
    const fill = hasWon ? COLOUR.gold : COLOUR.white;
    drawn.push(`<rect x="${MARGIN}" y="${top}" width="${ROOM}" height="${PLATE.height}" rx="12" fill="${fill}"/>`);
    if (hasWon) drawn.push(text("★", MARGIN + 34, top + PLATE.height / 2, { ...BODY, size: 38, fill: COLOUR.wine }));
  }
  y = platesTop + players.length * PLATE.step + GAP / 2;

  for (const reason of reasons.flatMap((line) => drawable(line) ?? [])) {
    write(reason, BODY, 4);
    y += GAP / 2;
  }
  if (wager) {
    rule();
    write(drawable(wager.text) ?? drawable(wager.otherwise) ?? "", { ...BODY, fill: COLOUR.wine }, 8);
  }
  if (verdict) {
    rule();
    write(drawable(verdict) ?? "", SMALL, 2);
  }

  const height = y + MARGIN;
  const sheet = `<rect width="${WIDTH}" height="${height}" fill="${COLOUR.darkWood}"/>
    <rect x="${FRAME}" y="${FRAME}" width="${WIDTH - 2 * FRAME}" height="${height - 2 * FRAME}" rx="18" fill="${COLOUR.parchment}"/>`;
  const canvas = new Canvas(WIDTH, height, COLOUR.darkWood);
  canvas.stamp(drawnOnce(WIDTH, height, sheet + drawn.join("")), 0, 0);
  for (const [seat, { name }] of players.entries()) {
    const label = nameLabel(name, WIDTH - MARGIN - GAP - PLATE.nameLeft);
    canvas.stamp(label, PLATE.nameLeft, platesTop + seat * PLATE.step + (PLATE.height - label.height) / 2);
  }
  return canvas;
}

export const resultPicture = pictureKind("result", { paint: paintResult });
