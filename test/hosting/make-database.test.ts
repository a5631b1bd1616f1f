import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { copyDatabase } from "../../src/store/database.ts";
import { dealOfficial, orderWith, postWith } from "../registry/steps.ts";
import { fund } from "../registry/support.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf } from "../support/world.ts";
import { fixture, oldServer, QUESTIONS } from "./old-server.ts";

// MAKE_DATABASE=name adds this version's database and its buttons to the fixtures, where they stay as they are.
const NAME = process.env.MAKE_DATABASE;

/** Both hands, with ranks after a slash, and the commands that lead up to the question. */
const SCENES = {
  answer: ["Harcos 4", "Harcos 7", "play"],
  leave: ["Vadász 1/Vadászmester", "9 9", "play", "decline"],
  keep: ["Tolvaj 1", "9 9", "play", "decline"],
  discard: ["Zsoldos 1", "9 3", "play", "decline"],
  take: ["Dáma 1/Császárnő", "9 3", "play", "decline"],
  vandor: ["Tolvaj 1", "9 9/Vándor", "play", "decline"],
  koldus: ["7 2", "1 2/Koldus", "swap"],
};
const lastDm = (person) => person.sees(person.dm).at(-1);

async function playScene(w, question, { channel, people }, options) {
  const [first, second, ...steps] = SCENES[question];
  const seats = [first, second].map((hand, seat) => [people[seat], ...hand.split("/")]);
  await dealStacked(w, seats, options, channel);
  const card = first.split(" ")[0];
  for (const step of steps) {
    if (step === "decline") await w.run(people[1], "choose", { option: "-" }, channel);
    else await w.run(people[0], step, step === "play" ? { card } : { cards: card }, channel);
  }
  return people[w.up(channel)];
}

/** Finished games that hold every kind of stored move, and a tie. */
async function playHistory(w) {
  const { channel, people } = w.places.history;
  const finish = async () => {
    while (w.table(channel).status === "running") await w.run(w.referee, "referee force", { reason: "end" }, channel);
  };
  for (const question of QUESTIONS) {
    const asked = await playScene(w, question, w.places.history, { kind: "friendly" });
    await w.press(asked, controlsOf(lastDm(asked))[0].label, lastDm(asked));
    await finish();
  }
  const seats = [
    [people[0], "7 2", "Kémszem, Koponya"],
    [people[1], "9 3", "Pestis, Varázsló"],
  ];
  await dealStacked(w, seats, { kind: "friendly" }, channel);
  const use = (seat, rank, values) => w.run(people[seat], "use", { rank, ...values }, channel);
  await use(0, "Kémszem");
  await use(0, "Koponya");
  await w.run(people[1], "choose", { option: "-" }, channel);
  await use(1, "Pestis");
  await w.run(people[0], "choose", { option: "-" }, channel);
  await w.run(people[0], "draw", {}, channel);
  await use(1, "Varázsló", { target: "#1" });
  await finish();
  await dealStacked(
    w,
    [people[0], people[1]].map((person) => [person, "5 6"]),
    {},
    channel,
  );
  await finish();
}

test.runIf(NAME)("make this version's database", { timeout: 600_000 }, async () => {
  expect(existsSync(fixture(`${NAME}.db`))).toBe(false);
  const w = await oldServer();
  const controls = {};
  const keep = (key, message) => {
    expect(controlsOf(message), key).not.toEqual([]);
    controls[key] = message.components;
  };
  await w.run(w.referee, "referee settings", { language: "en" }, w.ended);
  await playHistory(w);
  keep("final board", w.board(w.places.history.channel));

  for (const question of QUESTIONS) {
    const place = w.places[question];
    for (const [seat, person] of place.people.entries()) {
      const named = SCENES[question][seat].split(/[ /]/).filter((word) => !/^(\d+|Vadász|Dáma)$/.test(word));
      fund(w, person, { cards: named.join(", ") });
    }
    const asked = await playScene(w, question, place, { kind: "official", pace: "slow", stake: 100 });
    keep(`${question} prompt`, lastDm(asked));
    keep(`${question} board`, w.board(place.channel));
  }

  const { ranks, teams, katica, unsettled, market, lobby, otherLobby } = w.places;
  const ranked = [
    [ranks.people[0], "Dáma 2", "Kémszem, Koponya, Pestis"],
    [ranks.people[1], "9 3"],
  ];
  await dealStacked(w, ranked, { kind: "friendly", pace: "slow" }, ranks.channel);
  keep("turn board", w.board(ranks.channel));
  for (const panel of ["Use a rank", "Swap", "Play"])
    keep(panel, (await w.press(ranks.people[0], panel, w.board(ranks.channel))).reply);

  await w.deal([...teams.people, w.anna, w.bela], { teams: 2, pace: "slow" }, teams.channel);
  await w.run(teams.people[0], "forty", {}, teams.channel);
  keep("teams board", w.board(teams.channel));

  const isAsked = () => w.table(katica.channel).state.scared.length > 0;
  do {
    if (w.table(katica.channel)?.status !== "running") {
      await w.run(katica.people[0], "katica new", { pace: "slow" }, katica.channel);
      await w.run(katica.people[1], "game join", {}, katica.channel);
      await w.run(katica.people[0], "game start", {}, katica.channel);
    }
    const up = katica.people[w.up(katica.channel)];
    const [{ value: move }] = await up.autocomplete(katica.channel, "katica play", "move");
    await w.run(up, "katica play", { move }, katica.channel);
  } while (!isAsked());
  keep("katica board", w.board(katica.channel));

  fund(w, unsettled.people[0]);
  fund(w, unsettled.people[1], { cards: "Börtön, Bolond" });
  const staked = [[unsettled.people[0]], [unsettled.people[1], ["Börtön", "Bolond"]]];
  await dealOfficial(w, staked, { stake: 70, pace: "slow" }, unsettled.channel);
  await w.run(unsettled.people[1], "game resign", {}, unsettled.channel);
  const settle = postWith(w, "Settle up", unsettled.channel);
  keep("settle up", settle);
  keep("stake choice", (await w.press(unsettled.people[1], "Settle up", settle)).reply);

  const [seller, buyer] = market.people;
  fund(w, seller, { cards: "Tükör #7" });
  fund(w, buyer);
  const terms = { player: buyer, give: "Tükör #7", get_gold: 300 };
  await w.press(seller, "Confirm", (await w.run(seller, "trade offer", terms, market.channel)).reply);
  const notice = postWith(w, "View", market.channel);
  keep("trade notice", notice);
  keep("trade terms", (await w.press(buyer, "View", notice)).reply);
  keep("purchase", (await w.run(buyer, "shop", { card: "Harcos" }, market.channel)).reply);

  const [opener] = lobby.people;
  for (const { channel } of [lobby, otherLobby])
    await w.run(opener, "game new", { kind: "friendly", pace: "slow" }, channel);
  keep("lobby", w.board(lobby.channel));
  const order = { order: orderWith("Méreg", "20"), ranks: "Pestis, Kereskedő" };
  keep("which table", (await w.run(opener, "deck submit", order, opener.dm)).reply);
  const builder = (await w.run(opener, "deck build", {}, lobby.channel)).reply;
  keep("builder", builder);
  keep("replacement", (await w.pick(opener, builder, "Zsoldos")).reply);

  copyDatabase(w.store.sqlite, fixture(`${NAME}.db`));
  writeFileSync(fixture(`${NAME}.json`), `${JSON.stringify(controls)}\n`);
});
