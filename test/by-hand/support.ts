export const ORDER = "1 2 3 4 5 6 7 8 9 10 1 2 3 4 5 6 7 8 9 10 V D K V D K H";
export const HAND = { mode: "hand" };

export async function dealByHand(w, people = [w.anna, w.bela], options = {}, where = w.channel) {
  await w.run(people[0], "game new", { ...HAND, ...options }, where);
  for (const person of people) await w.run(person, "deck submit", { order: ORDER }, where);
  await w.run(people[0], "game start", {}, where);
}

/** Gives the roll as a line of a record, and what the roller alone was told. */
export async function roll(w, person, sides, reason) {
  const answer = await w.run(person, "roll", { sides, reason });
  const { result } = w.store.log.freeRolls(w.guild.id, { userId: person.id }, 1)[0];
  return { ...answer, result, line: `${person.name}: d${sides}=${result} ${reason}` };
}

/** Both are dealt two cards and draw one, among the talk and the dice of a role-play channel. */
export async function playShortGame(w) {
  const lines = [];
  for (const [person, sides, reason] of [
    [w.anna, 27, "osztás"],
    [w.bela, 27, "Osztás (első lap)"],
    [w.anna, 26, "második osztas"],
    [w.bela, 26, "deal"],
    [w.anna, 25, "Negyvenes: laphúzás!"],
    [w.bela, 25, "I draw a card"],
  ]) {
    lines.push((await roll(w, person, sides, reason)).line);
    await roll(w, w.cili, sides, "laphúzás a másik asztalnál");
    const { reply } = await w.run(person, "roll", { sides: 20, reason: "kardot húz" });
    if (reply.onlyFor) await w.press(person, /^(No|Nem),/, reply);
  }
  return lines;
}

/** A game's rolls, each as `Anna d27 deal`. */
export const gameRolls = (w) =>
  w.store.log.rollsByHand(w.table().id).map(({ character, sides, reason }) => `${character} d${sides} ${reason}`);

/** The short game as a referee would type it. */
export const recordOf = (rolls, ...setup) =>
  [...["Anna", "Béla"].map((name) => `Pakli ${name}: ${ORDER.replaceAll(" ", ", ")}`), ...setup, MOVES, ...rolls].join(
    "\n",
  );

export const MOVES = "Anna: húz\nBéla: húz\nAnna: passz\nBéla: passz";

export async function agreeOn(w, winner) {
  for (const person of [w.anna, w.bela]) await w.run(person, "game end", { winner });
}

export const upload = (text) => ({ name: "parti.txt", bytes: Buffer.from(text) });

export async function dealCards(w, people = [w.anna, w.bela]) {
  for (const person of people) await w.press(person, "First two cards");
}
