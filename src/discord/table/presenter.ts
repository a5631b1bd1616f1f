import type { GameTypes, Seat } from "../../engine/rules.ts";
import type { TextKey, Translate } from "../../lib/text/translate.ts";
import type { Button, Menu, MenuOption } from "../messages/components.ts";
import type { Painter } from "../pictures/painter.ts";
import type { Picture } from "../pictures/picture.ts";

/** Tell teams or players apart without a name. */
export const MARKS_BY_PLACE = ["🔴", "🔵", "🟢", "🟡"];

/** What a presenter knows of the table besides a view. All of it is public. */
export interface Stage {
  t: Translate;
  /** Plain text, for labels. */
  names: readonly string[];
  /** A name as it goes into a message's text. */
  name(seat: Seat): string;
  /** Whether the seat answers by a standing choice. */
  isAutomatic(seat: Seat): boolean;
  isPaused: boolean;
  /** Hands come with their odds. */
  isCoached: boolean;
}

type Look = Omit<Button, "id">;

export type GameButton<Move> =
  | (Look & { move: Move })
  /** `opens` goes to `Presenter.open`; it is part of the id, so it is short and holds no `:` or `#`. */
  | (Look & { opens: string })
  /** Leads back to the hand. */
  | (Look & { showsHand: true })
  /** Takes the open choice's default. */
  | (Look & { declines: true });

export type GameMenu<Move> =
  | { placeholder: string; moves: (Omit<MenuOption, "value"> & { move: Move })[] }
  | (Omit<Menu, "id"> & { opens: string });

export type GameRow<Move> = GameButton<Move>[] | GameMenu<Move>;

export interface Panel<Move> {
  text: string;
  rows: GameRow<Move>[];
  picture?: Picture;
  /** Whose the marks in the picture are, for where it is shown without the text. */
  legend?: string;
  /** The board has these buttons too. */
  isOnBoard?: boolean;
}

export interface HandPanel<Move> extends Panel<Move> {
  /** For a DM, which has no board: the lines in place of the board's text, and a picture that shows the table too. */
  inDm?: { table: string; picture: Picture };
}

/** A hinted move for those who cannot read: the signs on its button, and the picture that they are found in. */
export interface ShownHint {
  signs: string;
  picture: Picture;
  legend?: string;
}

/** How one game looks in Discord. It is handed views and the events that their viewer may know, and never a state. */
export interface Presenter<T extends GameTypes = GameTypes> {
  title: TextKey;
  /** What wins, in a line. */
  aim: TextKey;
  /** Has the pictures of its usual game painted, so that no move waits for the painter's worker. */
  warmUp?(painter: Painter): Promise<void>;
  /** A line for each way in which a table's rules are not the standard ones. */
  houseRules?(ruleset: T["ruleset"], t: Translate): string[];
  /** The lines that tell one move's public events. At least one. */
  story(events: T["publicEvent"][], view: T["tableView"], stage: Stage): string[];
  /** From the table's view. The "my hand" button is added to its last row. */
  board(view: T["tableView"], stage: Stage): Panel<T["move"]>;
  /** Why it ended as it did, from the view and the public events of the last move. */
  result(view: T["tableView"], events: T["publicEvent"][], stage: Stage): string[];
  cardsLine(view: T["seatView"], stage: Stage): string;
  cardsPicture(view: T["seatView"]): Picture;
  /** From a seat's view, with what that seat was told since their last turn. */
  hand(view: T["seatView"], events: T["event"][], stage: Stage): HandPanel<T["move"]>;
  hint?(view: T["seatView"], move: T["move"], stage: Stage): ShownHint | undefined;
  /** For a first game: what there is to explain of a view and of what led to it, by topic, the most pressing first. */
  lessons?(view: T["seatView"], events: T["event"][], stage: Stage): Map<string, string>;
  /** For a control that `opens`: a private step towards a move, or the move once nothing is left to choose. */
  open?(view: T["seatView"], opens: string, values: string[], stage: Stage): Panel<T["move"]> | { move: T["move"] };
  /** The replies to the choice that a seat is asked for, other than its default. */
  replies(view: T["seatView"], stage: Stage): { label: string; move: T["move"] }[];
}

/** By game. The games add their own. */
export const PRESENTERS = new Map<string, Presenter>();

export function presenterOf({ game }: { game: string }): Presenter {
  const presenter = PRESENTERS.get(game);
  if (!presenter) throw new RangeError(`no game ${game}`);
  return presenter;
}
