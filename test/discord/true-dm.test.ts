import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { awaitedAt, playersAt } from "../../src/tables/asking.ts";
import { reopenBackup } from "../../src/tables/restore.ts";
import { DAY, lastDm } from "../faults/support.ts";
import { controlsOf, world } from "../support/world.ts";

const HOUR = DAY / 24;
const reason = "döntés";

/** What a player's last DM claims, beside what is stored. */
function expectTrueDm(w, person, steps) {
  const table = w.table();
  const seat = w.store.tables.seats(table.id).find(({ userId }) => userId === person.id);
  const text = lastDm(person);
  const labels = w.labels(person.sees(person.dm).at(-1));
  const isRunning = table.status === "running";
  const isIn = isRunning && playersAt(w.store, table).some(({ userId }) => userId === person.id);
  const isUp = isRunning && !table.paused && awaitedAt(w.store, table).some(({ userId }) => userId === person.id);
  const isAsked = isRunning && table.pauseLapsesAt !== null;
  expect(
    {
      hand: /\*\*Total -?\d+\*\*: (.*)/.exec(text)?.[1],
      isUp: /Your turn|❓/.test(text),
      canMove: labels.some((label) => /^(Pass|No answer|Take it)/.test(label)),
      isPaused: /has paused|have paused|is paused/.test(text),
      isAsked: text.includes("A pause is asked for"),
      canAgree: labels.includes("I agree to a pause"),
      isAway: text.includes("clock stands still"),
      deadline: /Deadline: <t:(\d+)/.exec(text)?.[1],
      isOver: /The winner|A tie|is void/.test(text),
    },
    `${person.name} after ${steps.join(", ")}\n${text}`,
  ).toEqual({
    hand: table.state.players[seat.seat].hand.join(", ") || "–",
    isUp,
    canMove: isUp,
    isPaused: isRunning && table.paused,
    isAsked,
    canAgree: isAsked && isIn && !seat.wantsPause,
    isAway: isRunning && table.awayUntil > w.store.now(),
    deadline: isRunning && table.deadline ? String(Math.round(table.deadline / 1000)) : undefined,
    isOver: !isRunning,
  });
}

test.each([1, 2, 3, 4, 5, 6])(
  "whatever happens at slow table %i, each player's last DM agrees with it",
  async (run) => {
    const random = seedrandom(`${process.env.TEST_SEED ?? ""} true DM ${run}`);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const w = await world();
    const people = [w.anna, w.bela, w.cili].slice(0, 2 + (run % 2));
    await w.deal(people, { pace: "slow", kind: run > 3 ? "friendly" : "base" });
    const where = (person) => (person.dmsClosed || random() < 0.5 ? w.channel : person.dm);
    const command = (person, name, values = {}) => w.run(person, name, values, where(person));
    const up = () => people[w.up()] ?? pick(people);

    const actions = {
      move: () => (w.table().state.pending ? command(up(), "choose", { option: "-" }) : command(up(), "draw")),
      play: () => command(up(), "play", { card: pick(["Dáma", "Vadász", "Halál"]), target: pick(people).name }),
      strayMove: () => command(pick(people), "draw"),
      talk: () => command(pick(people), "say", { text: "Hm." }),
      plan: () => command(pick(people), "plan", { draw_to: 15 }),
      pause: () => command(pick(people), "game pause"),
      resume: () => command(pick(people), "game resume"),
      async answerPause() {
        const person = pick(people);
        const message = person.sees(person.dm).at(-1);
        const button = pick(controlsOf(message).filter(({ label }) => /pause|Resume/.test(label)));
        if (button && !person.dmsClosed) await w.press(person, button.label, message);
      },
      away: () => w.run(pick(people), "away", { days: pick([0, 1, 3]) }),
      wait: () => w.wait(pick([HOUR, DAY, 2.1 * DAY, 3.1 * DAY])),
      closeOrOpenDms() {
        const person = pick(people);
        person.dmsClosed = !person.dmsClosed;
      },
      ruling: () => w.run(w.referee, `referee ${pick(["pause", "resume", "resume", "force"])}`, { reason }),
      async restore() {
        reopenBackup(w.store);
        await w.restart();
      },
      restart: () => w.restart(pick([0, DAY])),
    };
    const often = ["move", "move", "move", "pause", "answerPause", "resume", "wait"];
    const steps = [];
    const check = async (step) => {
      steps.push(step);
      await w.wait(0);
      for (const person of people) expectTrueDm(w, person, steps);
    };
    while (steps.length < 60 && w.table().status === "running") {
      const step = pick([...Object.keys(actions), ...often]);
      await actions[step]();
      await check(step);
    }
    await w.run(people[0], "game resign");
    await check("resign");
    await w.run(w.referee, "referee void", { game: 1, reason });
    await check("void");
    expect(steps.length).toBeGreaterThan(10);
  },
);
