import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { issueDraft } from "../../src/features/academy/academy.ts";
import { draftMark } from "../../src/features/academy/drafts.ts";
import { copyDatabase } from "../../src/store/database.ts";
import { dealByHand } from "../by-hand/support.ts";
import { DAY, dealOfficial, MINUTE, postWith, seatOfficial } from "../registry/steps.ts";
import { fund } from "../registry/support.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf } from "../support/world.ts";
import { fixture, oldServer } from "./old-server.ts";

// MAKE_BUSY_DATABASE=name adds a database with stakes, championships, merges and a full referees' log to the fixtures.
const NAME = process.env.MAKE_BUSY_DATABASE;

const SLOW = { pace: "slow" };
const STAKED = { stake: 100, pace: "slow" };
const lastDm = (person) => person.sees(person.dm).at(-1);
const upAt = (w, channel) =>
  w.guild.members.get(w.store.tables.seats(w.table(channel).id)[w.up(channel)].userId).person;

/** Runs a command, and presses its red button if this version asks first. */
async function insist(w, person, command, values, where) {
  const answer = await w.run(person, command, values, where);
  const asksFirst = answer.reply && controlsOf(answer.reply).some(({ style }) => style === 4);
  return asksFirst ? w.confirm(person, answer) : answer;
}

/** A referee's command, which has to leave an entry in the log. */
async function logged(w, command, values, where = w.ended, referee = w.referee) {
  const entries = () => w.store.sqlite.prepare("select count(*) from interventions").pluck().get();
  const before = entries();
  const answer = await insist(w, referee, command, values, where);
  expect(entries(), answer.text).toBeGreaterThan(before);
  return answer;
}

/** Both draw, and the second of the place's people resigns. */
async function firstWins(w, { channel, people }) {
  for (const _ of people) await w.run(upAt(w, channel), "draw", {}, channel);
  await w.run(people[1], "game resign", {}, channel);
}

/** The second brings `cards`, and loses 100 gold. */
async function loseStake(w, place, cards) {
  const [winner, loser] = place.people;
  fund(w, winner);
  fund(w, loser, { cards: cards.join(", ") });
  await dealOfficial(w, [[winner], [loser, cards]], STAKED, place.channel);
  await firstWins(w, place);
}

async function workAtTheDesk(w) {
  const [player, other] = w.places.desk.people;
  for (const person of [player, other]) fund(w, person);
  await logged(w, "referee gold", { player, amount: 77, reason: "jutalom" });
  await logged(w, "referee makers", { card: "Tükör", artist: "Ödön", designer: "Piroska" });
  await logged(w, "referee grant", { player, cards: "2x Börtön, Tolvaj", reason: "ajándék" });
  await logged(w, "referee sell", { player, cards: "Tükör", price: 300, reason: "árverés" });
  await logged(w, "referee take", { player, cards: "Tolvaj", reason: "elkobzás" });
  await logged(w, "referee move", { from: player.name, to: other.name, cards: "Börtön", gold: 5, reason: "örökség" });
  await logged(w, "referee gold", { player: other, amount: 999, reason: "elírás" });
  const receipt = w.store.sqlite.prepare("select max(number) from receipts").pluck().get();
  await logged(w, "referee reverse", { receipt, reason: "tévedés" });
  await logged(w, "referee character", {
    character: other.name,
    action: "rename",
    name: "Bagoly #7",
    reason: "névadó",
  });
  const file = { name: "lapok.csv", bytes: Buffer.from("user_id,character,card,quantity\n,Kalandor,Bolond,2\n") };
  await logged(w, "referee import", { file, reason: "költözés" });
  await logged(w, "referee export", {});

  for (const [name, effect] of [
    ["Sárkány", "cél másik; dobatás 2"],
    ["Lidérc", "cél másik; dobatás 1"],
  ]) {
    await w.run(w.referee, "academy card", { name, points: 3, print_run: 5, price: 120, effect }, w.ended);
    const referee = { guildId: w.guild.id, userId: w.referee.id, isReferee: true };
    issueDraft(w.store, referee, "card", draftMark(w.store.drafts.find(referee, "card")));
  }
  await logged(w, "academy retire", { name: "Lidérc" });
  await w.press(w.referee, "Turn on pap-saját", (await w.run(w.referee, "academy rules", {}, w.ended)).reply);
}

async function playHistory(w) {
  const { merged, voided, played, unplayed } = w.places;
  await loseStake(w, merged, ["Harcos"]);
  const choice = await w.press(merged.people[1], "Settle up", postWith(w, "Settle up", merged.channel));
  await w.press(merged.people[1], "Harcos", choice.reply);
  for (const [seat, into] of ["Holló", "Farkas #3"].entries()) {
    const person = merged.people[seat];
    fund(w, person, { name: into, gold: 0, baseDeck: false });
    await logged(w, "referee character", { character: person.name, action: "merge", into, reason: "összevonás" });
  }

  await loseStake(w, voided, []);
  await logged(w, "referee gold", { player: voided.people[0], amount: -1060, reason: "adó" });
  await logged(w, "referee void", { game: w.table(voided.channel).number, reason: "csalás" });

  await w.deal(played.people, SLOW, played.channel);
  await firstWins(w, played);
  await w.deal(unplayed.people, SLOW, unplayed.channel);
  await w.run(unplayed.people[1], "game resign", {}, unplayed.channel);
}

async function announce(w, { channel }, terms, people, referee) {
  await logged(w, "championship new", { ...SLOW, ...terms }, channel, referee);
  for (const person of people) {
    fund(w, person);
    await w.press(person, "Join", postWith(w, "Join", channel));
  }
}

async function holdChampionships(w, keep) {
  const { won, cancelled, signUp, cup } = w.places;
  await announce(w, won, { name: "Őszi kupa", format: "knockout", fee: 200, purse: 50 }, won.people);
  await logged(w, "championship start", {}, won.channel);
  const final = { channel: won.channel.threads[0], people: won.people };
  for (const person of won.people) await w.run(person, "game join", {}, final.channel);
  await firstWins(w, final);

  await announce(w, cancelled, { name: "Elmaradt kupa", fee: 30 }, cancelled.people);
  await logged(w, "championship cancel", { reason: "vihar" }, cancelled.channel);

  // Versions from migration 13 on refuse the announcer of a purse.
  await announce(
    w,
    signUp,
    { name: "Tavaszi kupa", fee: 40, purse: 500 },
    [...signUp.people, w.announcer],
    w.announcer,
  );
  keep("sign-up", postWith(w, "Join", signUp.channel));

  await announce(w, cup, { name: "Téli kupa", fee: 100, rounds: 2, shares: "75,25" }, w.entrants);
  keep("cup sign-up", postWith(w, "Join", cup.channel));
  await logged(w, "championship start", {}, cup.channel);
  const { rounds } = JSON.parse(w.file(await w.run(w.referee, "championship export", {}, cup.channel), ".json"));
  const [running, lobby, dropped, left] = rounds[0].matches.map(({ channelId, players }) => ({
    channel: cup.channel.threads.find(({ id }) => id === channelId),
    people: players.map((name) => w.entrants.find((person) => person.name === name)),
  }));
  for (const person of running.people) await w.run(person, "game join", {}, running.channel);
  await w.run(lobby.people[0], "game join", {}, lobby.channel);
  await logged(w, "championship result", { winner: dropped.people[1].name, reason: "óvás" }, cup.channel);
  await logged(w, "championship drop", { player: dropped.people[1].name, reason: "sportszerűtlen" }, cup.channel);
  await insist(w, left.people[1], "championship leave", {}, cup.channel);
  keep("cup board", w.board(cup.channel));
  keep("match board", w.board(running.channel));
  keep("match lobby", w.board(lobby.channel));
  keep("match call", lastDm(lobby.people[1]));
  return Object.entries({ final, running, lobby, dropped, left }).map(([key, { channel, people }]) => ({
    key,
    threadId: channel.id,
    players: people.map(({ id }) => id),
  }));
}

/** A turn of this game runs out, so it is played before any other clock is set. */
async function holdStake(w, keep) {
  const { channel, people } = w.places.held;
  for (const person of people) fund(w, person);
  await dealOfficial(w, [[people[0]], [people[1]]], { stake: 100 }, channel);
  if (upAt(w, channel) === people[0]) await w.run(people[0], "draw", {}, channel);
  await w.wait(6 * MINUTE);
  await w.run(people[1], "game resign", {}, channel);
  keep("held stake", lastDm(people[1]));
}

async function leaveTablesOpen(w, keep) {
  const { turn, official, byHand, debt, seated, invented, hints } = w.places;
  for (const person of [official, byHand, seated].flatMap(({ people }) => people)) fund(w, person);
  const alone = ({ people }) => people.map((person) => [person]);
  const deal = ({ channel, people }, hand, options) =>
    dealStacked(
      w,
      [
        [people[0], hand],
        [people[1], "7 8"],
      ],
      { ...SLOW, ...options },
      channel,
    );

  await deal(turn, "2 3", { kind: "friendly" });
  for (const command of ["pause", "resume"]) await logged(w, `referee ${command}`, { reason: "szünet" }, turn.channel);
  await deal(official, "2 3", { kind: "official", stake: 100 });
  await deal(hints, "2 3", { hints: true });
  fund(w, invented.people[0], { cards: "Sárkány" });
  fund(w, invented.people[1]);
  await deal(invented, "Sárkány 9", { kind: "official", stake: 100 });
  await dealByHand(w, byHand.people, { kind: "official", ...STAKED }, byHand.channel);
  await w.run(byHand.people[0], "roll", { sides: 27, reason: "osztás" }, byHand.channel);
  await seatOfficial(w, alone(seated), STAKED, seated.channel);
  for (const [name, { channel }] of Object.entries({ turn, official, hints, invented, byHand, seated }))
    keep(`${name} board`, w.board(channel));
  keep("invented panel", (await w.press(invented.people[0], "Play", w.board(invented.channel))).reply);
  keep("hint", (await w.run(hints.people[0], "hint", {}, hints.channel)).reply);

  await loseStake(w, debt, ["Börtön", "Bolond"]);
  const settle = postWith(w, "Settle up", debt.channel);
  keep("settle up", settle);
  keep("stake choice", (await w.press(debt.people[1], "Settle up", settle)).reply);
}

test.runIf(NAME)("make this version's busy database", { timeout: 600_000 }, async () => {
  expect(existsSync(fixture(`${NAME}.db`))).toBe(false);
  const w = await oldServer();
  // Every deadline is then long past, so the tests meet the same database on whatever day they run.
  await w.restart(-365 * DAY);
  const kept = {};
  const keep = (key, message) => {
    expect(controlsOf(message), key).not.toEqual([]);
    kept[key] = message.components;
  };
  await logged(w, "referee settings", { language: "en", pace: "live" });
  await holdStake(w, keep);
  await workAtTheDesk(w);
  await playHistory(w);
  kept.matches = await holdChampionships(w, keep);
  await leaveTablesOpen(w, keep);
  keep("log", (await w.run(w.referee, "referee log", {}, w.ended)).reply);
  kept.leaderboard = (await w.run(w.referee, "leaderboard", {}, w.ended)).text;

  copyDatabase(w.store.sqlite, fixture(`${NAME}.db`));
  writeFileSync(fixture(`${NAME}.json`), `${JSON.stringify(kept)}\n`);
});
