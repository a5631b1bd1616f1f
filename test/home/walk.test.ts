import seedrandom from "seedrandom";
import { expect, test, vi } from "vitest";
import { COMMANDS } from "../../commands/index.ts";
import { door, follow, send } from "../support/door.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf, world } from "../support/world.ts";

const ORDER = "1,2,3,4,5,6,7,8,9,10,H,K,D,V,1,2,3,4,5,6,7,8,9,10,K,D,V";

/** These are buttons of the lobby, the board and the hand, which call the same functions as the commands do. */
const AT_THE_TABLE = ["game join", "game leave", "game start", "deck submit", "game resign", "game list"];
const MOVES = { draw: "draw", swap: "swap", play: "play", use: "use", forty: "forty", pass: "pass", choose: "answer" };

/** Gives the commands whose handlers have not yet run to their end for a button or a form. */
function watchHandlers() {
  const left = new Set();
  for (const entry of COMMANDS)
    for (const command of entry.subcommands ?? [entry]) {
      const path = command === entry ? entry.name[0] : `${entry.name[0]} ${command.name[0]}`;
      const { run } = command;
      left.add(path);
      vi.spyOn(command, "run").mockImplementation(async (request, given) => {
        await run(request, given);
        if (!request.isTyped) left.delete(path);
      });
    }
  return left;
}

test("every command is reached from the door, by buttons and forms alone, and works", async () => {
  const left = watchHandlers();
  const w = await world();
  const { anna, bela, cili, referee } = w;
  /** The last step may be the fields of a form. A summary of several forms is sent on. */
  const go = async (person, ...steps) => {
    const answer = await door(w, person, ...steps.filter((step) => typeof step === "string"));
    if (!answer.modal) return answer;
    const sent = await send(w, person, answer, typeof steps.at(-1) === "object" ? steps.at(-1) : {});
    return sent.reply && w.labels(sent.reply).includes("Go ahead") ? follow(w, person, sent, "Go ahead") : sent;
  };
  const reason = "a reason";
  const desk = (...steps) => go(referee, "Referee’s desk", ...steps);
  const cards = (person, ...steps) => go(person, "Cards and gold", ...steps);
  const more = (...steps) => go(anna, "More", ...steps);
  const games = (person, ...steps) =>
    go(person, w.store.tables.liveOf(person.id).length ? /My games|Waiting/ : "My games", ...steps);
  const atTable = async (person, number, label, fields) => {
    const page = await follow(
      w,
      person,
      await door(w, person),
      /My games|Waiting/,
      `Negyvenes · table ${number}`,
      label,
    );
    return fields ? send(w, person, page, fields) : page;
  };
  const idOf = (name) => `id:${w.store.characters.onServer(w.guild.id).find((each) => each.name === name).id}`;

  await desk("Set-up", "Role, language, pace", { pace: "live" });
  await desk("Set-up", "Try this channel");
  await desk("Set-up", "Post these buttons here");
  for (const person of [anna, bela]) {
    await cards(person, "New character", { name: person.name });
    await desk("Gold and cards", "Give gold", { player: person, amount: "5000", reason });
    await desk("Gold and cards", "Give cards", { player: person, cards: "alappakli, Harcos", reason });
  }
  await cards(anna, "Characters", "New character", { name: "Xx" });
  await cards(anna, "Characters", "Rename", { name: "Yy" });
  await cards(anna, "Characters", "Switch", { character: "Anna" });
  await cards(anna, "Characters", "Results");
  await desk("Gold and cards", "Sell rare cards", { player: anna, cards: "Pap", price: "1", reason });
  await desk("Repairs", "Take cards back", { player: anna, cards: "Pap", reason });
  await desk("Repairs", "Move belongings", { from: idOf("Anna"), to: idOf("Yy"), gold: "1", reason });
  await desk("Repairs", "Reverse", { receipt: "7", reason });
  await desk("Repairs", "Mend a character", { character: idOf("Yy"), action: "retire", reason });
  const sheet = { name: "sheet.csv", bytes: Buffer.from("character,card,gold\nÖdön,Tükör,5\n") };
  await w.confirm(referee, await desk("Gold and cards", "Move in from a sheet", { file: sheet, reason }));
  await desk("Gold and cards", "A copy’s history", { card: "Harcos", serial: "1" });
  await desk("Gold and cards", "Someone’s collection", { player: anna });
  await desk("Gold and cards", "Export");
  await desk("Academy", "Artist and designer", { card: "Harcos", artist: "Q" });
  await desk("Academy", "Invent a rank", { name: "Lovag" });
  const draft = await desk("Academy", "Invent a card", { name: "Sárkány", points: "3", print_run: "5" });
  await issueInvention(w, draft);
  await desk("Academy", "Retire a card", { name: "Sárkány" });
  for (const label of ["House rules", "Invented cards", "How to play"]) await more("Rules and cards", label);
  await more("Rules and cards", "Look up a card", { name: "dáma" });
  await cards(anna, "Is it genuine?", { card: "Harcos", serial: "1", artist: "Q" });
  await cards(anna, "Offer a trade", { player: bela, give_gold: "1" });
  for (const label of ["Shop", "Collection", "My trades", "Decks", "Ranks"]) await cards(anna, label);
  await more("Settings", "Standing answers", { mode: "ask" });
  await more("Settings", "DMs", { dms: "all" });
  await more("Settings", "I am away", { days: "1" });

  await go(anna, "Play", "Open a table", { kind: "friendly" });
  await w.press(cili, "Join");
  await w.press(cili, "Leave");
  await w.press(anna, "Add a computer");
  await atTable(anna, 1, "Remove a computer");
  await w.fill(bela, await w.press(bela, "Join with my order"), ORDER, "");
  await w.press(anna, "Start");
  expect(w.store.tables.seats(w.table().id).map(({ deck }) => deck.isShuffled ?? false)).toEqual([true, false]);
  for (const label of ["My hand", "Board to the bottom", "My deck", "Plan", "Say something"])
    await atTable(anna, 1, label);
  for (const person of [anna, bela]) await atTable(person, 1, "Ask for a pause");
  await atTable(anna, 1, "Resume");
  for (const label of ["Pause", "Resume", "Look inside", "Force the default"])
    await desk("Tables", "Negyvenes · table 1", label, { reason });
  await atTable(bela, 1, "Dispute", { reason });
  await w.fill(referee, await door(w, referee, "Referee’s desk", "A) Rule", "It stands"), reason);
  await w.confirm(bela, await atTable(bela, 1, "Resign"));
  expect(w.table().status).toBe("finished");
  for (const label of ["All games", "Review my last game"]) await games(anna, label);
  for (const label of ["Audit a game", "Leaderboard", "Roll log"]) await more(label);
  await desk("Repairs", "Void a game", { game: "1", reason });

  await go(anna, "Play", "Computer");
  await atTable(anna, 2, "Hint");
  await desk("Tables", "Negyvenes · table 2", "Remove a player", { player: anna, reason });

  const summary = await send(w, anna, await door(w, anna, "Play", "Challenge someone"), { with: bela });
  await follow(w, anna, await send(w, anna, await follow(w, anna, summary, /Mode/), { mode: "hand" }), "Go ahead");
  await w.press(bela, "Join");
  await w.press(anna, "Start");
  await more("Roll a die", { sides: "6", reason: "for the story" });
  for (const person of [anna, bela]) await atTable(person, 3, "End the game", { winner: anna });
  await desk("A) Table 3", "Confirm");

  await go(anna, "Play", "Hová bújtál, katica?", "Computer");
  const before = w.table().moveCount;
  const { reply: hand } = await w.press(anna, "My hand");
  await pressAny(w, anna, hand, seedrandom("katica"));
  expect(w.table().moveCount).toBeGreaterThan(before);
  left.delete("katica play");

  await desk("Championships", "Announce one here", { name: "Cup", kind: "base" });
  for (const person of [anna, bela, cili, w.dani]) await go(person, "Play", "Championships", "Cup", "Join");
  await go(w.dani, "Play", "Championships", "Cup", "Leave");
  const cup = (...steps) => desk("Championships", "Cup", ...steps);
  await cup("Computer players", { count: "1" });
  for (const label of ["Start", "Standings", "As files"]) await cup(label);
  await cup("Decide a match", { winner: "Anna", reason });
  await cup("Disqualify", { player: "Cili", reason });
  await w.confirm(referee, await cup("Cancel it", { reason }));
  await desk("Set-up", "Log");
  for (const label of ["What is stored", "Get my data", "Erase my data"]) await go(cili, "More", "Settings", label);

  expect([...left].filter((path) => !AT_THE_TABLE.includes(path) && !(path in MOVES))).toEqual([]);
});

async function issueInvention(w, draft) {
  let answer = draft;
  for (let step = 0; step < 4 && w.store.academy.inventions(w.guild.id).length === 0; step += 1)
    answer = await w.press(w.referee, /^Issue|^Try|^Test/, answer.reply);
}

/** Presses one of a message's moves at random, and goes on through its steps. */
async function pressAny(w, person, message, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { moveCount } = w.table();
  for (let shown = message; shown && w.table().moveCount === moveCount; ) {
    const control = pick(
      controlsOf(shown).filter(({ custom_id, disabled }) => /^(move|open):/.test(custom_id) && !disabled),
    );
    if (!control) return;
    const chosen = control.options?.slice(0, Math.max(1, control.min_values)).map(({ value }) => value);
    const action = chosen ? person.select(shown, control.custom_id, chosen) : person.press(shown, control.custom_id);
    shown = (await w.settled(action)).reply;
  }
}

test("every kind of move is a button under the hand", async () => {
  const w = await world();
  const people = [w.anna, w.bela];
  const made = new Set();
  const random = seedrandom("moves");
  for (let game = 0; game < 12 && !Object.values(MOVES).every((type) => made.has(type)); game += 1) {
    await dealStacked(w, [
      [w.anna, "10 10 9 9 Király Vadász", "Pestis"],
      [w.bela, "Harcos Harcos Tükör Tükör Dáma Vadász", "Pestis"],
    ]);
    for (let turn = 0; turn < 30 && w.table().status === "running"; turn += 1)
      await pressAny(w, people[w.up()], (await w.press(people[w.up()], "My hand")).reply, random);
    for (const { move, madeBy } of w.store.log.moves(w.table().id).slice(9))
      if (madeBy === "player") made.add(move.type);
    if (w.table().status === "running") await w.run(w.anna, "game resign");
  }
  expect([...made]).toEqual(expect.arrayContaining(Object.values(MOVES)));
});
