/** The kinds of card, in the order that a die counts the deck in. */
export const CARDS = ["egy bogár", "három bogár", "egy fűcsomó", "két fűcsomó", "olló", "nagyító"] as const;
export type Card = (typeof CARDS)[number];

/** A bug and a tuft are nothing but their size. */
export const SIZES = [1, 2, 3] as const;
export type Size = (typeof SIZES)[number];

export const BUG_NAMES = { 1: "katica", 2: "krumplibogár", 3: "szarvasbogár" } as const;
export const TUFT_NAMES = { 1: "kicsi", 2: "közepes", 3: "nagy" } as const;

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
export const HAND_SIZE = 4;
export const MAX_TURNS = 300;

export const goalFor = (players: number): number => (players === 2 ? 5 : 4);

export const inBoxOrder = (cards: readonly Card[]): Card[] =>
  cards.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));

const isSize = (size: number): size is Size => SIZES.some((known) => known === size);

export const largestFirst = (sizes: readonly number[]): Size[] => sizes.filter(isSize).sort((a, b) => b - a);

/** `pieces` without the first copy of `piece`, if there is one. */
export function without<Piece>(pieces: readonly Piece[], piece: Piece): Piece[] {
  const place = pieces.indexOf(piece);
  return pieces.filter((_, index) => index !== place);
}
