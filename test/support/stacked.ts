import { sealedRoll, sealOf } from "../../src/engine/dice.ts";
import { BASE_DECK } from "./standard.ts";

/** A legal deck that holds `cards`: base cards make way for those that the base deck lacks. */
function deckWith(cards) {
  const rest = [...BASE_DECK];
  for (const card of cards) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest.slice(rest.length - (27 - cards.length));
}

/** A deck order from which the rolls numbered `rollNumbers` draw `cards`, in turn. */
export function stackedOrder(seed, rollNumbers, cards) {
  const places = Array.from({ length: 27 }, (_, place) => place);
  const order = Array(27);
  for (const [index, card] of cards.entries()) {
    order[places.splice(sealedRoll(seed, rollNumbers[index], places.length) - 1, 1)[0]] = card;
  }
  for (const card of deckWith(cards)) order[places.shift()] = card;
  return order;
}

/**
 * Plays an honest game in Discord up to a chosen position, by peeking at the seed to order the decks. Each seat is
 * `[person, "Harcos 4 9", "ranks"]`; all hands are equally long. The first seat is then up. With `undrawn`, each
 * holds their first two cards, and will draw the rest if all take turns at drawing.
 */
export async function dealStacked(w, seats, options = { kind: "friendly" }, where = w.channel) {
  const { seed: fixedSeed, undrawn, ...tableOptions } = options;
  await w.run(seats[0][0], "game new", tableOptions, where);
  if (fixedSeed) w.store.tables.update(w.table(where).id, { seed: fixedSeed, seal: sealOf(fixedSeed) });
  const { seed } = w.table(where);
  const rounds = seats[0][1].split(" ").length - 2;
  for (const [seat, [person, hand, ranks]] of seats.entries()) {
    const draws = Array.from({ length: rounds }, (_, round) => (2 + round) * seats.length + seat + 1);
    const order = stackedOrder(seed, [2 * seat + 1, 2 * seat + 2, ...draws], hand.split(" ")).join(", ");
    const { text } = await w.run(person, "deck submit", ranks ? { order, ranks } : { order }, where);
    if (!text.includes("✅")) throw new Error(text);
  }
  await w.startTable(
    seats.map(([person]) => person),
    where,
  );
  if (undrawn) return;
  for (let round = 0; round < rounds; round += 1) for (const [person] of seats) await w.run(person, "draw", {}, where);
}
