import { Canvas } from "../../../discord/pictures/canvas.ts";
import { legible, shortened } from "../../../discord/pictures/name-label.ts";
import { COLOUR } from "../../../discord/pictures/palette.ts";
import { pictureKind } from "../../../discord/pictures/picture.ts";
import { type Sprite, sprite } from "../../../discord/pictures/sprite.ts";
import { shrunkToFit, type TextStyle, text } from "../../../discord/pictures/svg.ts";

type StandingsPicture = { rows: readonly { place: number; name: string; points: number; isDropped: boolean }[] };
/** Each round has half the matches of the one before. One that is not drawn yet has no players. */
type BracketPicture = { rounds: readonly { name: string; hasWon: boolean }[][][] };

const WIDTH = 720;
const MARGIN = 14;
const ROW = 50;
const NAME: TextStyle = { size: 30, fill: COLOUR.ink, font: "sans", anchor: "start" };
const MEDALS = [COLOUR.gold, COLOUR.steel, COLOUR.skin];

function fitted(name: string, x: number, y: number, room: number, style: TextStyle): string {
  const label = shortened(legible(name), room);
  return text(label, x, y, shrunkToFit(label, room, style));
}

function paintStandings({ rows }: StandingsPicture): Canvas {
  const canvas = new Canvas(WIDTH, rows.length * (ROW + 4) + 2 * MARGIN - 4, COLOUR.darkWood);
  const width = WIDTH - 2 * MARGIN;
  for (const [index, row] of rows.entries()) {
    const { place, name, points, isDropped } = row;
    const ink = { ...NAME, fill: isDropped ? COLOUR.slate : COLOUR.ink };
    const line = sprite(`standing ${JSON.stringify(row)}`, width, ROW, () =>
      [
        `<rect width="${width}" height="${ROW}" rx="10" fill="${(points > 0 && MEDALS[place - 1]) || COLOUR.parchment}"/>`,
        text(`${place}.`, 44, ROW / 2, { ...ink, anchor: "middle" }),
        fitted(name, 96, ROW / 2, width - 196, ink),
        text(String(points), width - 46, ROW / 2, { ...ink, anchor: "middle" }),
      ].join(""),
    );
    canvas.stamp(line, MARGIN, MARGIN + index * (ROW + 4));
  }
  return canvas;
}

const LINE = 40;
const GAP = { across: 28, down: 14 };

function matchBox(players: BracketPicture["rounds"][number][number], width: number): Sprite {
  return sprite(`match ${JSON.stringify(players)}`, width, 2 * LINE, () =>
    [0, 1]
      .map((side) => {
        const player = players[side];
        const fill = player?.hasWon ? COLOUR.gold : player ? COLOUR.parchment : COLOUR.wood;
        const name = player ? fitted(player.name, 8, (side + 0.5) * LINE, width - 14, { ...NAME, size: 27 }) : "";
        return `<rect y="${side * LINE + 1}" width="${width}" height="${LINE - 2}" rx="7" fill="${fill}"/>${name}`;
      })
      .join(""),
  );
}

/** Joins two matches, whose middles are `span` apart, to the one that they feed. */
function fork(span: number): Sprite {
  const path = `M0 2H${GAP.across / 2}V${span + 2}H0M${GAP.across / 2} ${span / 2 + 2}H${GAP.across}`;
  return sprite(
    "fork",
    GAP.across,
    span + 4,
    () => `<path d="${path}" fill="none" stroke="${COLOUR.sand}" stroke-width="4"/>`,
  );
}

function paintBracket({ rounds }: BracketPicture): Canvas {
  const height = (rounds[0]?.length ?? 1) * (2 * LINE + GAP.down);
  const canvas = new Canvas(WIDTH, height + MARGIN, COLOUR.darkWood);
  const width = Math.floor((WIDTH - 2 * MARGIN - (rounds.length - 1) * GAP.across) / rounds.length);
  for (const [column, matches] of rounds.entries()) {
    const left = MARGIN + column * (width + GAP.across);
    const room = height / matches.length;
    for (const [slot, players] of matches.entries()) {
      const middle = MARGIN / 2 + (slot + 0.5) * room;
      canvas.stamp(matchBox(players, width), left, middle - LINE);
      if (column > 0) canvas.stamp(fork(room / 2), left - GAP.across, middle - room / 4 - 2);
    }
  }
  return canvas;
}

export const standingsPicture = pictureKind("standings", { paint: paintStandings });
export const bracketPicture = pictureKind("bracket", { paint: paintBracket });
