import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { NOT_OF_A_GAME, type SettledKind } from "../../record/roll-reasons.ts";
import { checkCanGoOn, checkRunning } from "../apply-move.ts";
import type { DECK_PURPOSES } from "../controls.ts";
import type { FreeRoll } from "../free-roll.ts";
import { tell } from "../notices.ts";
import { type Person, seatOf } from "../person.ts";
import type { RollRow, Table } from "../schema.ts";
import type { TableStore } from "../store.ts";
import { checkByHand } from "./ending.ts";
import { type Dice, diceOf, type Playing, type Rolled, rollAtTable } from "./rolls.ts";

// Rolls that a button makes. The bot picks the die, and the table's story tells the result.

export const CARDS_DEALT = 2;

export type DeckPurpose = (typeof DECK_PURPOSES)[number];

/** A button carries this. It counts the game's rolls, and a restore shifts it. */
export const rollMark = ({ questionShift }: Pick<Table, "questionShift">, rolls: readonly RollRow[]): number =>
  rolls.length + questionShift;

/** A press of a button that was offered at `mark`. */
export interface Press {
  table: Table;
  person: Person;
  mark: number;
  reason: string;
  /** Its reason is the roller's own, and does not show whether it counts. */
  isTyped?: boolean;
}

/** Other players' rolls leave a button good, since all may press the same board at once. */
function checkFresh(store: TableStore, { table, player }: Playing, mark: number): void {
  const rolls = store.log.rollsByHand(table.id);
  const seen = mark - table.questionShift;
  const isOfThisGame = Number.isInteger(seen) && seen >= 0 && seen <= rolls.length;
  if (!isOfThisGame || rolls.slice(seen).some(({ seat }) => seat === player.seat))
    throw new Refusal("hand.refuse.staleRoll");
}

/** Refuses anyone but a player of a game by hand that is going on. */
export function rollerAt(store: TableStore, table: Table, userId: string): Playing {
  const player = seatOf(store, table, userId);
  checkByHand(table);
  checkCanGoOn(table);
  if (table.paused) throw new Refusal(`table.refuse.pausedBy.${table.pausedBy}`);
  return { table, player };
}

/** What everyone is told of a roll. For one that was typed at a `table`, that includes whether it counted. */
export function rollLines({ character: name, sides, result, reason, kind }: FreeRoll, table?: Table): Phrase[] {
  const rolled = phrase("table.rolled", { name, sides, result, reason });
  return table ? [rolled, phrase(`hand.counted.${kind || "not"}`, { number: table.number })] : [rolled];
}

function rollAloud(
  store: TableStore,
  playing: Playing,
  { person, reason, isTyped }: Press,
  { kind, sides }: Answer,
): Rolled {
  const rolled = rollAtTable(store, playing, person, { kind, sides, reason });
  tell(store, playing.table, rollLines(rolled.roll, isTyped ? playing.table : undefined), { quiet: true });
  return rolled;
}

export function checkDealt({ drawn }: Dice): void {
  if (drawn < CARDS_DEALT) throw new Refusal("hand.refuse.dealFirst");
}

/** One card, or for a deal all that the player still lacks. */
export function rollOnDeck(store: TableStore, press: Press, purpose: DeckPurpose): Rolled[] {
  return store.transaction(() => {
    const playing = rollerAt(store, press.table, press.person.userId);
    checkFresh(store, playing, press.mark);
    const dice = diceOf(store, playing);
    if (purpose !== "deal") checkDealt(dice);
    else if (dice.drawn >= CARDS_DEALT) throw new Refusal("hand.refuse.dealt");
    if (dice.deck.length === 0) throw new Refusal("hand.refuse.emptyDeck");
    return Array.from({ length: purpose === "deal" ? CARDS_DEALT - dice.drawn : 1 }, (_, made) =>
      rollAloud(store, playing, press, { kind: "deck", sides: dice.deck.length - made }),
    );
  });
}

export function rollOnHand(store: TableStore, press: Press, handSize: number): Rolled {
  return store.transaction(() => {
    const playing = rollerAt(store, press.table, press.person.userId);
    checkFresh(store, playing, press.mark);
    const { mostInHand } = diceOf(store, playing);
    if (!Number.isInteger(handSize) || handSize < 1 || handSize > mostInHand)
      throw new Refusal("hand.refuse.handSize", { most: mostInHand });
    return rollAloud(store, playing, press, { kind: "hand", sides: handSize });
  });
}

/** What a roller may say that a typed roll is, with the die that it then takes. */
export interface Answer {
  kind: SettledKind;
  sides: number;
}

export function answersTo({ deck, mostInHand }: Dice, typedSides: number): Answer[] {
  const answers: Answer[] = [];
  if (deck.length > 0) answers.push({ kind: "deck", sides: deck.length });
  if (typedSides <= mostInHand) answers.push({ kind: "hand", sides: typedSides });
  return [...answers, { kind: NOT_OF_A_GAME, sides: typedSides }];
}

/** It finishes a typed roll, so like one it is made in a pause too. */
export function rollAsAnswered(store: TableStore, press: Press, answer: Answer): Rolled {
  return store.transaction(() => {
    const { table, person } = press;
    const playing = { table, player: seatOf(store, table, person.userId) };
    checkRunning(table);
    if (answer.kind !== NOT_OF_A_GAME) checkFresh(store, playing, press.mark);
    return rollAloud(store, playing, { ...press, isTyped: true }, answer);
  });
}
