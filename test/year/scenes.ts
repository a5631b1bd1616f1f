import { readFileSync } from "node:fs";
import { issueDraft } from "../../src/features/academy/academy.ts";
import { draftMark } from "../../src/features/academy/drafts.ts";
import { splitControlId } from "../../src/lib/control.ts";
import { MINUTE, orderWith, postWith } from "../registry/steps.ts";
import { door } from "../support/door.ts";
import { controlsOf } from "../support/world.ts";
import { LATER } from "./community.ts";

// What people do. Each scene is a generator, and its people may walk away wherever it yields.

const EMBLEM = { name: "jel.png", bytes: readFileSync(new URL("../fixtures/pictures/halves.png", import.meta.url)) };
const OFFICIAL = { kind: "official", stake: 50 };
const anyPace = (c) => c.pick(["live", "slow"]);

/** Gives the table once it is dealt. */
async function* deal(c, options, { command = "game new", seats = 2 } = {}) {
  const { w } = c;
  const [people, room] = [c.some(seats), c.room()];
  await w.run(people[0], command, { pace: anyPace(c), ...options }, room);
  const { id, number } = w.table(room) ?? {};
  yield;
  if (options.kind || options.mode)
    for (const person of people)
      await w.run(
        person,
        "deck submit",
        { order: orderWith(...(options.kind && c.ownsCard(person) ? ["Harcos"] : [])) },
        room,
      );
  else for (const person of people.slice(1)) await w.run(person, "game join", {}, room);
  yield;
  await w.startTable(people, room);
  return { id, game: number, people, room };
}

/** Follows the controls that lead to a move, through private panels. */
async function pressOn(c, person, message, depth = 0) {
  const offered = (...routes) =>
    controlsOf(message).filter((each) => !each.disabled && routes.includes(splitControlId(each.custom_id ?? "").name));
  const control = c.pick(offered("move")) ?? c.pick(offered("open")) ?? c.pick(offered("hand"));
  if (!control || depth > 3) return;
  const { custom_id, options } = control;
  const { reply } = await c.w.settled(
    options ? person.select(message, custom_id, [c.pick(options).value]) : person.press(message, custom_id),
  );
  if (splitControlId(custom_id).name !== "move" && reply) await pressOn(c, person, reply, depth + 1);
}

async function* play(c, { id, room }, moves) {
  const { w } = c;
  for (let made = 0; made < moves; made += 1) {
    const table = w.store.tables.liveIn(room.id);
    if (table?.status !== "running" || table.id !== id || room.deleted) return;
    const person = c.everyone.get(w.store.tables.seats(id)[w.up(room)]?.userId);
    if (!person) return;
    if (table.game === "negyvenes" && made < 2) await w.run(person, "draw", {}, room);
    else await pressOn(c, person, w.board(room));
    if (made % 2 === 1) yield table.pace === "slow" ? LATER : undefined;
  }
}

/** The second player loses an official game. */
async function* loseStake(c, options = {}) {
  const table = yield* deal(c, { ...OFFICIAL, ...options });
  yield* play(c, table, 2);
  await c.insist(table.people[1], "game resign", {}, table.room);
  return table;
}

async function* holdChampionship(c, terms, entrants) {
  const { w } = c;
  const [people, room] = [c.some(entrants), c.room()];
  await w.run(
    w.referee,
    "championship new",
    { name: c.unique("Kupa"), fee: 20, purse: 30, pace: "slow", ...terms },
    room,
  );
  for (const person of people) await w.run(person, "championship join", {}, room);
  yield LATER;
  await c.insist(w.referee, "championship start", {}, room);
  return { people, room };
}

export const scenes = {
  async *casualGame(c) {
    const table = yield* deal(c, { title: "A fogadóban", wager: "egy dal" }, { seats: c.pick([2, 3]) });
    await c.w.run(table.people[0], "say", { text: "Sok szerencsét!" }, table.room);
    yield* play(c, table, 8);
    await c.tap(table.people[0], c.w.board(table.room), /^Take to the forum/);
    await c.tap(table.people[0], c.w.board(table.room), /^Rematch/);
  },

  async *againstTheComputer(c) {
    const [[person], room] = [c.some(1), c.room()];
    await c.w.run(person, c.pick(["game new", "katica new"]), { computer: true, pace: anyPace(c) }, room);
    yield* play(c, { id: c.w.table(room).id, room }, 4);
  },

  async *katica(c) {
    const table = yield* deal(c, {}, { command: "katica new" });
    yield* play(c, table, 4);
    await c.insist(table.people[0], "game resign", {}, table.room);
  },

  async *plansAndAbsences(c) {
    const { people, room } = yield* deal(c, { pace: "slow" });
    await c.w.run(people[1], "plan", { draw_to: 25 }, room);
    await c.w.run(people[0], "away", { days: c.pick([3, 21]) });
    yield LATER;
    if (c.chance(0.3)) await c.w.run(people[0], "away", { days: 0 });
  },

  async *pause(c) {
    const { people, room } = yield* deal(c, c.pick([{}, OFFICIAL]));
    for (const person of people) {
      await c.w.run(person, "game pause", {}, room);
      yield;
    }
    yield LATER;
    if (c.chance(0.3)) await c.w.run(people[0], "game resume", {}, room);
  },

  async *forgottenByTheReferee(c) {
    const { game } = yield* deal(c, OFFICIAL);
    await c.rule("referee pause", { game });
  },

  async *stakeAndDebt(c) {
    const { people, room } = yield* loseStake(c);
    yield;
    const choice = await c.tap(people[1], postWith(c.w, "Settle up", room), /^Settle up/);
    yield;
    await c.tap(people[1], choice.reply, /^Harcos/);
  },

  async *heldStake(c) {
    const table = yield* deal(c, { ...OFFICIAL, pace: "live" });
    yield* play(c, table, 2);
    const late = table.people[c.w.up(table.room) ?? 0];
    await c.w.wait(6 * MINUTE);
    await c.insist(late, "game resign", {}, table.room);
  },

  async *dispute(c) {
    const { people, room, game } = yield* c.chance(0.5) ? loseStake(c) : deal(c, OFFICIAL);
    await c.w.run(people[1], "game dispute", { reason: "Nem így volt." }, room);
    yield LATER;
    if (c.chance(0.4)) await c.rule(`referee ${c.pick(["void", "resume", "confirm"])}`, { game });
  },

  async *challenge(c) {
    const [[host, guest], room] = [c.some(2), c.room()];
    await c.w.run(host, c.pick(["game new", "katica new"]), { with: guest, pace: "slow" }, room);
    yield LATER;
    await c.tap(guest, c.w.board(room), c.pick([/^Join/, /^Decline/]));
  },

  async *byHand(c) {
    const { people, room, game } = yield* deal(c, { mode: "hand", ...c.pick([{}, OFFICIAL]) });
    await c.w.run(people[0], "roll", { sides: 27, reason: "osztás" }, room);
    yield LATER;
    for (const person of people) await c.w.run(person, "game end", { winner: people[0] }, room);
    yield LATER;
    if (c.chance(0.5)) await c.rule("referee confirm", { game });
  },

  async *leftByHand(c) {
    yield* deal(c, { mode: "hand", ...OFFICIAL });
  },

  async *trade(c) {
    const { w } = c;
    const [person, player] = c.some(2);
    const draft = await w.run(person, "trade offer", { player, give_gold: 30, get: "Harcos" });
    yield;
    await c.tap(person, draft.reply, /^Confirm/);
    const call = w.channel.history.at(-1);
    yield;
    await c.tap(player, (await c.tap(player, call, /^View/)).reply, c.pick([/^Accept/, /^Accept/, /^Decline/]));
  },

  async *unansweredOffers(c) {
    const [person, player] = c.some(2);
    const draft = (gold) => c.w.run(person, "trade offer", { player, give_gold: gold });
    await c.tap(person, (await draft(5)).reply, /^Confirm/);
    await draft(10);
    yield;
    await draft(15);
  },

  async *shoppingAndSettings(c) {
    const { w } = c;
    const [person] = c.some(1);
    await c.tap(person, (await w.run(person, "shop", { card: "Börtön" })).reply, /^Buy/);
    yield;
    await w.run(person, "answers", { mode: "always" });
    await w.run(person, "settings", { dms: c.pick(["all", "turns", "off"]) });
    await w.run(person, "character rename", { name: c.unique("Lovag") });
    await w.run(person, "leaderboard");
    person.dmsClosed = !person.dmsClosed;
  },

  async *request(c) {
    const { w } = c;
    const [person] = c.some(1);
    const form = await door(w, person, "Cards and gold", /Ask a referee|Change my request/);
    yield;
    await w.fill(person, form, "40", "", "Elfogyott.");
    yield LATER;
    if (c.chance(0.5)) return;
    const shown = await c.tap(w.referee, (await door(w, w.referee, /^Referee’s desk/)).reply, /Request$/);
    const grant = await c.tap(w.referee, shown.reply, /^Grant/);
    if (grant.modal) await w.fill(w.referee, grant);
  },

  async *claim(c) {
    const { w } = c;
    const [[person], name] = [c.some(1), c.unique("Kalandor")];
    const file = { name: "lapok.csv", bytes: Buffer.from(`Név,Játékos,Arany\n${name},Kati,70\n`) };
    const preview = await c.rule("referee import", { file });
    await c.tap(w.referee, preview.reply, /^Import/);
    const { reply } = await door(w, person, "Cards and gold", "Characters", /^Claim/);
    const [{ custom_id, options }] = controlsOf(reply).filter((each) => each.options);
    await w.settled(person.select(reply, custom_id, [options[0].value]));
    yield LATER;
    if (c.chance(0.5)) await c.rule("referee character", { character: name, action: "link", player: person });
  },

  async *invention(c) {
    const { w } = c;
    const name = `Sárkány${[...c.unique("").trim()].map((digit) => "abcdefghij"[digit]).join("")}`;
    const card = { name, points: 3, print_run: 5, price: 120, effect: "cél másik; dobatás 2", picture: EMBLEM };
    await w.run(w.referee, "academy rank", { name: `${name}ölő` });
    await w.run(w.referee, "academy card", card);
    yield;
    // The button would first play its trial games, which take seconds.
    const referee = { guildId: w.guild.id, userId: w.referee.id, isReferee: true };
    if (w.store.academy.inventions(w.guild.id).length < 3)
      issueDraft(w.store, referee, "card", draftMark(w.store.drafts.find(referee, "card")));
  },

  async *halfFilledForms(c) {
    const { w } = c;
    const [person] = c.some(1);
    await w.run(person, "privacy erase");
    yield;
    await w.run(person, "game new", { kind: "official", stake: 999_999 }, c.room());
    await w.fill(person, await door(w, person, "Cards and gold", /Ask a referee|Change my request/), "sok", "", "?");
    await door(w, person, "Cards and gold", "Characters", "New character");
  },

  async *refereeAtWork(c) {
    const { w } = c;
    const [player] = c.some(1);
    await c.rule("referee gold", { player, amount: 100 });
    await w.run(w.referee, "referee makers", { card: "Tükör", artist: "Ödön" });
    await w.run(w.referee, "referee collection", { player });
    const [character, into] = [w.store.characters.active(w.guild.id, player.id).name, c.unique("Utód")];
    await w.run(player, "character new", { name: into });
    yield;
    await c.rule("referee character", { character, action: "merge", into });
  },

  async *championship(c) {
    const { w } = c;
    const terms = { format: c.pick(["swiss", "knockout", "league"]), kind: c.pick(["official", "base"]) };
    const { people, room } = yield* holdChampionship(c, terms, c.pick([3, 4]));
    for (let evening = 0; evening < 3; evening += 1) {
      for (const thread of room.threads) {
        const table = w.store.tables.liveIn(thread.id);
        if (!table || c.chance(0.3)) continue;
        const pair = w.store.tables.seats(table.id).map(({ userId }) => c.everyone.get(userId));
        for (const person of pair) await w.run(person, "game join", {}, thread);
        await c.insist(pair[0], "game resign", {}, thread);
      }
      yield LATER;
    }
    await c.insist(people[0], "championship leave", {}, room);
  },

  async *idleSignUp(c) {
    const [[person], room] = [c.some(1), c.room()];
    await c.w.run(c.w.referee, "championship new", { name: c.unique("Kupa"), fee: 20 }, room);
    yield;
    await c.w.run(person, "championship join", {}, room);
  },

  async *leaving(c) {
    const { people } = yield* c.chance(0.5) ? loseStake(c) : deal(c, { ...OFFICIAL, pace: "slow" });
    c.w.guild.removeMember(people[1]);
    c.replace(people[1]);
  },

  async *erasure(c) {
    const { people } = yield* loseStake(c, { pace: "live" });
    for (let evening = 0; evening < 3; evening += 1) yield LATER;
    await c.insist(people[0], "privacy erase");
    if (!c.w.store.characters.active(c.w.guild.id, people[0].id)) c.replace(people[0]);
  },

  async *deletedChannel(c) {
    const { room } = yield* c.chance(0.5) ? deal(c, OFFICIAL) : holdChampionship(c, { kind: "official" }, 2);
    room.delete();
    // Events come in order, so once this is answered the bot has heard of it.
    await c.w.run(c.w.referee, "game list");
  },
};
