import { COMMANDS } from "../../commands/index.ts";
import { ORDER } from "../by-hand/support.ts";

const pathsOf = ({ name: [name], subcommands }) => subcommands?.map((sub) => `${name} ${sub.name[0]}`) ?? [name];

/** Runs every command once or more, most of them so that they work. Gives those that it left out. */
export async function walkEveryCommand(w) {
  const { anna, bela, cili, dani, referee } = w;
  const left = new Set(COMMANDS.flatMap(pathsOf));
  const forms = [];
  const run = async (person, path, values, where) => {
    left.delete(path);
    const answer = await w.run(person, path, values, where);
    if (answer.modal) forms.push(answer.modal);
    return answer;
  };
  const reason = "Q";
  const desk = (path, values) => run(referee, `referee ${path}`, { reason, ...values });
  const up = () => [anna, bela][w.up()];

  for (const { value: topic } of w.discord.commands.get("help").options[0].choices) await run(anna, "help", { topic });
  await run(referee, "referee settings", { pace: "live" });
  await run(referee, "referee check");
  for (const post of [undefined, true]) await run(referee, "home", { post });

  for (const person of [anna, bela]) {
    await run(person, "character new", { name: person.name });
    await desk("gold", { player: person, amount: 5000 });
    await desk("grant", { player: person, cards: "alappakli, Harcos" });
  }
  await run(anna, "character new", { name: "Xx" });
  await run(anna, "character rename", { name: "Yy" });
  await run(anna, "character use", { character: "Anna" });
  await desk("sell", { player: anna, cards: "Pap", price: 1 });
  await desk("take", { player: anna, cards: "Pap" });
  await desk("move", { from: "Anna", to: "Yy", gold: 1 });
  await desk("character", { character: "Yy", action: "retire" });
  await desk("reverse", { receipt: 6 });
  await desk("import", { file: { name: "x.csv", bytes: Buffer.from("x") } });
  await run(referee, "referee makers", { card: "Harcos", artist: "Q" });
  await run(referee, "referee copy", { card: "Harcos", serial: 1 });
  await run(referee, "referee collection", { player: anna });
  await run(referee, "referee export");
  await run(anna, "genuine", { card: "Harcos", serial: 1, artist: "Q" });
  await run(anna, "shop", { card: "Tükör" });
  await run(anna, "trade offer", { player: bela, give_gold: 1 });
  for (const path of ["shop", "collection", "character show", "trade list", "deck build", "deck ranks"])
    await run(anna, path);
  for (const path of ["card", "rank", "rules", "list"]) await run(referee, `academy ${path}`);
  await run(referee, "academy retire", { name: "Harcos" });
  for (const name of ["Dáma", "Koldus", "olló"]) await run(anna, "card", { name });
  await run(anna, "answers", { mode: "ask" });
  await run(anna, "settings");
  await run(cili, "away", { days: 1 });

  await run(anna, "game new", { kind: "friendly", hints: true });
  await run(cili, "game join");
  await run(cili, "game leave");
  await run(anna, "game computer");
  await run(anna, "game computer", { remove: true });
  await run(bela, "deck submit", { order: ORDER });
  await run(anna, "game start");
  await run(up(), "say", { text: reason });
  await run(anna, "plan");
  await run(anna, "plan", { draw_to: 1 });
  await run(up(), "draw");
  await run(up(), "swap", { cards: w.table().state.players[w.up()].hand[0] });
  await run(up(), "play", { card: "Harcos" });
  await run(up(), "use", { rank: "Pestis" });
  for (const path of [
    "forty",
    "hint",
    "choose",
    "hand",
    "deck show",
    "game show",
    "game list",
    "game pause",
    "game resume",
    "rolls",
  ])
    await run(up(), path);
  await run(referee, "referee games");
  for (const path of ["pause", "resume", "open"]) await desk(path);
  await run(anna, "game dispute", { reason });
  await desk("resume");
  await run(up(), "pass");
  await desk("force");
  await desk("remove", { player: bela });
  for (const person of [anna, referee]) await run(person, "audit");
  await run(anna, "audit", { paste: true });
  for (const path of ["games", "leaderboard", "review"]) await run(anna, path);
  await w.dm(anna, reason);

  await run(anna, "katica new");
  await run(anna, "game computer");
  await run(anna, "game start");
  for (let turn = 0; turn < 6 && w.table().status === "running"; turn += 1) {
    await run(anna, "hint");
    await run(anna, "katica play");
    const [{ value: move }] = await anna.autocomplete(w.channel, "katica play", "move");
    await run(anna, "katica play", { move });
  }
  await run(anna, "game resign");
  await run(anna, "audit");
  await run(anna, "review");
  await run(anna, "rolls", { game: 2 });
  await desk("void", { game: 2 });

  await run(anna, "game new", { mode: "hand" });
  await run(bela, "game join");
  await run(anna, "game start");
  await run(anna, "roll", { sides: 27, reason });
  for (const person of [anna, bela]) await run(person, "game end", { winner: anna });
  await desk("confirm", { game: 3 });
  await run(anna, "review");

  await run(referee, "championship new", { name: reason, kind: "base" });
  for (const person of [anna, bela, cili, dani]) await run(person, "championship join");
  await run(dani, "championship leave");
  await run(referee, "championship computers", { count: 1 });
  for (const path of ["start", "show", "export"]) await run(referee, `championship ${path}`);
  await run(referee, "championship result", { winner: "Anna", reason });
  await run(referee, "championship drop", { player: "Cili", reason });
  await run(referee, "championship cancel", { reason });

  for (const action of [undefined, "settings", "character", "gold"])
    await run(referee, "referee log", action && { action });
  for (const path of ["show", "export", "erase"]) await run(anna, `privacy ${path}`);
  return { left: [...left], forms };
}
