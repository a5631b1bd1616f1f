import type { Request } from "../../../discord/interactions/request.ts";
import type { Row } from "../../../discord/messages/components.ts";
import { fitLines, markdownOf } from "../../../discord/messages/markdown.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { playerLines, seatingMark, stakeLine, yetToAccept } from "../../../tables/consent.ts";
import { seatBefore } from "../../../tables/lobby.ts";
import { personasFor, seatOf } from "../../../tables/person.ts";
import type { SeatRow, Table } from "../../../tables/schema.ts";
import type { TableStore } from "../../../tables/store.ts";
import { seatControls } from "../controls.ts";
import { baseContents, choicesOf, deckName, decksOf, type KeptDeck, sameContents } from "../kept.ts";
import { reasonsAt } from "../seating.ts";
import { workbenchOf } from "../workbench.ts";
import { deckOption, whyNot } from "./deck-menu.ts";

type Sitter = Pick<Request, "store" | "t" | "userId">;

/** One thing that a seated player can change. */
interface Choice {
  /** What they have now. */
  now?: Phrase;
  /** Why they do not have what they may have expected. */
  unfit: Phrase[];
  row: Row;
}

const MOST_UNFIT_TEXT = 800;

const unfitLine = (name: string, reasons: Phrase[]): Phrase[] =>
  reasons.length > 0 ? [phrase("deck.seat.unfit", { name, reasons })] : [];

function characterChoice({ store, t, userId }: Sitter, table: Table, seat: SeatRow, terms: string): Choice | undefined {
  const { guildId } = table;
  const characters = personasFor(store, guildId, { userId, name: seat.name }).flatMap(({ characterId, name }) =>
    // Whoever cannot sit down with the base deck cannot with any other.
    characterId === null
      ? []
      : {
          characterId,
          name,
          reasons: seat.deck ? reasonsAt(store, table, { guildId, userId, characterId }, baseContents()) : [],
        },
  );
  if (characters.every(({ characterId }) => characterId === seat.characterId)) return undefined;
  const options = characters.map(({ characterId, name, reasons }) => ({
    label: name,
    value: String(characterId),
    description: reasons.length > 0 ? whyNot(t, reasons) : undefined,
    default: characterId === seat.characterId,
  }));
  return {
    now: phrase("deck.seat.character", { name: seat.name }),
    unfit: characters.flatMap(({ name, reasons }) => (seat.deck?.isProvisional ? unfitLine(name, reasons) : [])),
    row: { id: seatControls.sitAs.id(table.id, terms), placeholder: t("deck.seat.whichCharacter"), options },
  };
}

function deckChoice(
  { store, t, userId }: Sitter,
  table: Table,
  { deck: sealed }: SeatRow,
  terms: string,
): Choice | undefined {
  if (!sealed || table.kind === "base") return undefined;
  const { owner, deck: behind, isSeatsDeck } = workbenchOf(store, table.guildId, userId, table);
  // A kept deck that was changed away from this lobby is no longer what they sit with, and can be picked again.
  const held = { cards: (sealed.isShuffled && sealed.rebuilt) || sealed.order, ranks: sealed.ranks };
  const isSeated = (deck: KeptDeck): boolean => (!isSeatsDeck || deck.id === behind.id) && sameContents(deck, held);
  const decks = choicesOf(store, owner);
  const isOnlyDeckInUse = decksOf(store, owner).length === 1 && (isSeatsDeck || !sealed.isShuffled);
  if (isOnlyDeckInUse) return undefined;
  const judged = decks.map((deck) => ({ deck, reasons: reasonsAt(store, table, owner, deck) }));
  const seated = decks.find(isSeated);
  const options = judged.map(({ deck, reasons }) => deckOption(store, t, deck, deck === seated, reasons));
  return {
    now: seated && phrase("deck.seat.deck", { name: deckName(t, seated) }),
    unfit: judged.flatMap(({ deck, reasons }) => unfitLine(deckName(t, deck), reasons)),
    row: { id: seatControls.sitWith.id(table.id, terms), placeholder: t("deck.seat.whichDeck"), options },
  };
}

/** For a rematch that could not seat a player as they played before. */
function rematchNote(store: TableStore, table: Table, userId: string, { deck, characterId }: SeatRow): Phrase[] {
  const before = seatBefore(store, table, userId);
  if (!deck?.isProvisional || !before?.deck) return [];
  const [then, now] = [
    { cards: before.deck.order, ranks: before.deck.ranks },
    { cards: deck.order, ranks: deck.ranks },
  ];
  return before.characterId === characterId && sameContents(then, now) ? [] : [phrase("deck.seat.notAsBefore")];
}

/** The parts of a seated player's receipt that are about what they can change. Each is lines of markdown, but the rows. */
interface SeatChoices {
  now: string[];
  unfit: string[];
  /** Asks for the word that a provisional seat at an official table still lacks. */
  question: string[];
  rows: Row[];
}

/** For the player alone. It is empty for someone who has no choice. */
export function seatChoices(sitter: Sitter, table: Table): SeatChoices {
  const { store, t, userId } = sitter;
  if (table.status !== "lobby" || table.policy.seats === "reserved")
    return { now: [], unfit: [], question: [], rows: [] };
  const [seat, seated] = [seatOf(store, table, userId), store.tables.seats(table.id)];
  const terms = table.policy.hasStakes ? seatingMark(table, seated, userId) : "";
  const choices = [characterChoice, deckChoice].flatMap((choice) => choice(sitter, table, seat, terms) ?? []);
  const worded = (phrases: Phrase[]): string[] => phrases.map((each) => markdownOf(t, each));
  const unfit = worded([...rematchNote(store, table, userId, seat), ...choices.flatMap((choice) => choice.unfit)]);
  // Whoever sits alone has nobody to accept yet, and is asked when the game is to start.
  const isAsked =
    seat.deck?.isProvisional && seated.length > 1 && yetToAccept(store, table).some((other) => other.userId === userId);
  const accept: Row = [
    { id: seatControls.confirmSeat.id(table.id, terms), label: t("deck.seat.confirm"), style: "good" },
  ];
  return {
    now: worded(choices.flatMap(({ now }) => now ?? [])),
    unfit: unfit.length > 0 ? [fitLines(unfit, MOST_UNFIT_TEXT)] : [],
    question: isAsked ? worded([phrase("deck.seat.question"), ...playerLines(table, seated), stakeLine(table)]) : [],
    rows: [...choices.map(({ row }) => row), ...(isAsked ? [accept] : [])],
  };
}
