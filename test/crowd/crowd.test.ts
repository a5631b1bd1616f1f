import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { contestOf } from "../../src/features/championships/contest.ts";
import { DAY, MINUTE, orderWith, refereeDoes } from "../registry/steps.ts";
import { fund } from "../registry/support.ts";
import { backUp } from "../support/restoring.ts";
import { controlsOf, world } from "../support/world.ts";
import { accountant } from "./accountant.ts";

const SEED = process.env.TEST_SEED ?? "negyvenes";
const STEPS = Number(process.env.CROWD_STEPS ?? 450);
const reason = "döntés";

/** Seven people and a referee do things at random, in and out of turn. Whatever the bot refuses is passed over. */
function crowd(w) {
  const random = seedrandom(`crowd ${SEED}`);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const books = accountant(w);
  const { watch } = books;
  const happened = new Set();
  let [names, restore] = [0, undefined];
  const newcomer = () => w.guild.addMember(`Vitéz ${++names}`, { dmsClosed: names % 2 === 0 });
  const people = Array.from({ length: 7 }, newcomer);
  const rooms = ["egy", "kettő"].map((name) => w.guild.addChannel(name));
  const personOf = ({ userId }) => people.find(({ id }) => id === userId);
  const placeOf = ({ channelId }) => [w.channel, ...rooms, ...w.channel.threads].find(({ id }) => id === channelId);
  const characterOf = (person) => w.store.characters.active(w.guild.id, person.id);
  const cardsOf = (person) =>
    w.store.copies.ownedBy(characterOf(person).id).flatMap(({ card }) => (card === "alappakli" ? [] : card));
  const tables = (status) =>
    w.store.tables.listed(w.guild.id, undefined, 12).filter((table) => table.status === status);
  const contest = () => {
    const last = w.store.championships.lastIn(w.channel.id);
    return last && contestOf(w.store, last.id);
  };
  const button = ({ reply }, label) => reply && w.labels(reply).find((each) => label.test(each));
  const pressIfThere = (person, answer, label) => button(answer, label) && w.press(person, label, answer.reply);
  const asksFirst = ({ reply }) => controlsOf(reply).some(({ style }) => style === 4);

  /** False if it was refused. */
  async function order(command, values, person = w.referee) {
    const answer = await w.run(person, command, values);
    return asksFirst(answer) ? Boolean(await w.confirm(person, answer)) : /Done|Receipt number/.test(answer.text);
  }

  /** Makes a ruling, and half of the time takes it straight back. */
  async function ruleAndTakeBack(what, rule, takeBack) {
    const [before, debts] = [books.books(), books.debtsLogged()];
    if (!(await watch(rule)) || random() < 0.5 || !(await watch(takeBack))) return;
    happened.add(`${what} taken back`);
    if (books.debtsLogged() === debts) expect(books.books(), what).toEqual(before);
  }

  async function sayYes(person, command, where) {
    await watch(async () => {
      const before = w.store.tables.liveIn(where.id);
      const wasSeated = before && w.store.tables.seats(before.id).some(({ userId }) => userId === person.id);
      await w.run(
        person,
        command,
        command === "game new" ? { kind: "official", stake: pick([0, 100, 400]) } : {},
        where,
      );
      const table = before ?? w.store.tables.liveIn(where.id);
      if (table && Boolean(wasSeated) === (command === "game start")) books.saidYes(person, table.id);
    });
  }

  const actions = {
    async lobby() {
      const where = pick(rooms);
      const table = w.store.tables.liveIn(where.id);
      if (!table) await sayYes(pick(people), "game new", where);
      const open = w.store.tables.liveIn(where.id);
      if (open?.status !== "lobby") return;
      const seated = () => w.store.tables.seats(open.id).map(personOf);
      const joiner = pick(people);
      if (seated().length < 3) await sayYes(joiner, "game join", where);
      if (seated().includes(joiner) && cardsOf(joiner).includes("Harcos"))
        await watch(() => w.run(joiner, "deck submit", { order: orderWith("Harcos") }, where));
      for (const person of seated()) if (random() < 0.8) await sayYes(person, "game start", where);
    },
    async play() {
      const table = pick([...tables("running"), ...tables("lobby").filter(({ matchId }) => matchId !== null)]);
      const seated = table ? w.store.tables.seats(table.id).map(personOf) : [];
      if (table?.status === "lobby")
        for (const person of seated)
          if (random() < 0.85) await watch(() => w.run(person, "game join", {}, placeOf(table)));
      if (table)
        await watch(() => w.run(pick(seated), pick(["draw", "game resign", "game resign"]), {}, placeOf(table)));
    },
    async settleUp() {
      const person = pick(people);
      const [debt] = w.store.debts.owedBy(characterOf(person).id);
      if (!debt) return;
      books.lookedAt(`table ${debt.tableId}`);
      await watch(async () => {
        const choice = await pressIfThere(person, await w.run(person, "collection"), /^Settle up/);
        await pressIfThere(person, choice, /^Harcos/);
      });
    },
    buy() {
      const person = pick(people);
      const [card, gold] = pick([
        ["Harcos", 200],
        ["alappakli", 200],
      ]);
      return watch(
        async () => pressIfThere(person, await w.run(person, "shop", { card }), /^Buy/),
        [{ person, kind: "purchase", gold }],
      );
    },
    trade() {
      const [person, player, gold] = [pick(people), pick(people), pick([50, 700])];
      const card = pick(cardsOf(player));
      const agreed = [
        { person, kind: "trade", gold },
        { person: player, kind: "trade", card },
      ];
      return watch(async () => {
        const draft = await w.run(person, "trade offer", { player, give_gold: gold, ...(card && { get: card }) });
        if (!(await pressIfThere(person, draft, /^Confirm/))?.text?.includes("Sent")) return;
        await pressIfThere(player, await w.press(player, "View", w.channel.history.at(-1)), /^Accept/);
      }, agreed);
    },
    async championship() {
      const { status, fee } = contest()?.championship ?? {};
      if (status === "running") return actions.play();
      if (status !== "signup") {
        const terms = {
          format: pick(["swiss", "knockout", "league"]),
          kind: pick(["official", "base"]),
          shares: pick(["100", "70,30"]),
        };
        return (
          random() < 0.5 &&
          watch(() => w.run(w.referee, "championship new", { name: "Kupa", fee: 100, purse: pick([0, 55]), ...terms }))
        );
      }
      for (const person of [pick(people), pick(people), pick(people)])
        await watch(() => w.run(person, "championship join"), [{ person, kind: "fee", gold: fee }]);
      books.lookedAt(`championship ${contest().championship.id}`);
      await watch(() => w.run(w.referee, "championship start"));
    },
    leave: () => watch(() => order("championship leave", {}, pick(people))),
    async ruleOnChampionship() {
      const now = contest();
      const paired = now?.matches.filter(({ players }) => players.length === 2) ?? [];
      const match = (random() < 0.6 && paired.findLast(({ by }) => by === "play" || by === "referee")) || pick(paired);
      if (!match) return;
      const rule = (command, values) => () => order(`championship ${command}`, { reason, ...values });
      const [first, second] = match.players
        .toSorted((a, b) => (b === match.winnerId) - (a === match.winnerId))
        .map(now.entrant);
      const gives = ({ name }) => rule("result", { winner: name, round: match.round });
      const isLast = now.matches.every(({ round }) => round <= match.round);
      // Taking back a result that the clock decided releases the pot, and an earlier one of a bracket undoes later matches.
      const canBeTakenBack =
        match.winnerId !== null &&
        match.by !== "walkover" &&
        now.championship.pot !== "held" &&
        (match.slot === null || isLast);
      const isUnplayed = now.matches.every(
        ({ by, games, players }) =>
          by !== null || !players.includes(first.id) || games.every(({ moveCount }) => moveCount === 0),
      );
      const chance = random();
      if (chance < 0.45) await ruleAndTakeBack("result", gives(second), canBeTakenBack ? gives(first) : () => false);
      else if (chance < 0.9)
        await ruleAndTakeBack(
          "drop",
          rule("drop", { player: first.name }),
          isUnplayed && !first.isDropped ? rule("drop", { player: first.name, undo: true }) : () => false,
        );
      else await watch(rule("cancel"));
    },
    async lookAtChampionship() {
      if (!contest()) return;
      const shown = await w.run(w.referee, "championship show");
      if (!asksFirst(shown)) return;
      books.lookedAt(`championship ${contest().championship.id}`);
      await watch(() => w.confirm(w.referee, shown));
    },
    async ruleOnGame() {
      const table = pick([...tables("finished"), ...tables("running")]);
      if (!table) return;
      const command = pick(["void", "void", "confirm", "reverse"]);
      const goldLostAt = () =>
        w.store.sqlite
          .prepare(
            "select total(iif(kind = 'stake', gold, -gold)) from ledger join receipts r on r.id = receipt_id where table_id = ?",
          )
          .pluck()
          .get(table.id);
      const [lost, debts] = [goldLostAt(), books.debtsLogged()];
      books.lookedAt(`table ${table.id}`);
      if (
        !(await watch(() => order(`referee ${command}`, { game: table.number, reason }))) ||
        command !== "void" ||
        lost === 0
      )
        return;
      happened.add("paid stake voided");
      if (books.debtsLogged() === debts) expect(goldLostAt()).toBe(0);
    },
    grant() {
      const [player, other] = [pick(people), pick(people)];
      const [command, values] = pick([
        ["gold", { player, amount: pick([600, 600, -300]) }],
        ["grant", { player, cards: "Harcos" }],
        ["take", { player, cards: "Harcos" }],
        ["move", { from: characterOf(player).name, to: characterOf(other).name, gold: 150 }],
      ]);
      const lastReceipt = () => w.store.sqlite.prepare("select max(number) from receipts").pluck().get();
      return ruleAndTakeBack(
        "grant",
        () => order(`referee ${command}`, { ...values, reason }),
        () => order("referee reverse", { receipt: lastReceipt(), reason }),
      );
    },
    async merge() {
      const person = pick(people);
      const [from, into] = [characterOf(person).name, `Utód ${++names}`];
      await w.run(person, "character new", { name: into });
      const { text } = await watch(() => refereeDoes(w, "character", { character: from, action: "merge", into }));
      if (text.includes("is merged")) happened.add("merge");
      else await w.run(person, "character use", { character: from });
    },
    async erase() {
      const person = pick(people);
      if (!(await watch(() => order("privacy erase", {}, person))) || characterOf(person)) return;
      happened.add("erasure");
      people.splice(people.indexOf(person), 1, newcomer());
    },
    wait: () => watch(() => w.wait(pick([4 * MINUTE, 6 * MINUTE, 11 * MINUTE, 4 * DAY]))),
    async backUpOrRestore() {
      if (restore) {
        await restore();
        books.restored();
        happened.add("restore");
        await watch(() => w.wait(4 * DAY));
      }
      restore = restore ? undefined : backUp(w);
    },
  };

  const WEIGHTS = {
    lobby: 14,
    play: 22,
    settleUp: 8,
    buy: 4,
    trade: 5,
    championship: 12,
    leave: 1,
    ruleOnChampionship: 8,
    lookAtChampionship: 4,
    ruleOnGame: 6,
    grant: 6,
    merge: 2,
    erase: 1,
    wait: 5,
    backUpOrRestore: 2,
  };
  const lots = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
  return {
    seen: () => [...happened, ...books.kindsOfLoss],
    async step() {
      for (const person of people) if (!characterOf(person)) fund(w, person, { cards: "Harcos, alappakli" });
      await actions[pick(lots)]();
    },
  };
}

const MUST_HAPPEN = [
  "stake gold",
  "stake card",
  "trade gold",
  "trade card",
  "purchase gold",
  "fee gold",
  "reversal gold",
  "take gold",
  "move card",
  "grant taken back",
  "result taken back",
  "drop taken back",
  "paid stake voided",
  "merge",
  "erasure",
  "restore",
];

test("in a crowd every loss has its owner's word or a logged ruling, and a ruling can be taken back", {
  timeout: 3000 * STEPS,
}, async () => {
  const { step, seen } = crowd(await world());
  const missing = () => MUST_HAPPEN.filter((kind) => !seen().includes(kind));
  // Any change to the bot changes the crowd's path, so it goes on until the rare things have happened too.
  for (let count = 0; count < STEPS || (count < 3 * STEPS && missing().length > 0); count += 1) await step();
  expect(missing()).toEqual([]);
});
