import seedrandom from "seedrandom";
import { ImpossibleAction } from "../../src/sandbox/loopback.ts";
import { belongings, fund } from "../registry/support.ts";
import { controlsOf } from "../support/world.ts";

export const MEMBERS = 150;
const WALKS_AWAY = 0.15;

/** A scene yields this to go on at a later evening. Any other yield is only a moment at which to walk away. */
export const LATER = "later";

/** The people, their channels and their dice, with the ways in which a scene acts for them. */
export function community(w, seed) {
  const random = seedrandom(`year ${seed}`);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const shuffled = (items) => {
    const left = [...items];
    return items.map(() => left.splice(Math.floor(random() * left.length), 1)[0]);
  };
  let count = 0;
  const unique = (name) => `${name} ${++count}`;
  const everyone = new Map();

  function newcomer() {
    const person = w.guild.addMember(unique("Vitéz"), { dmsClosed: random() < 0.2 });
    fund(w, person, { cards: "Harcos" });
    everyone.set(person.id, person);
    return person;
  }
  const people = Array.from({ length: MEMBERS }, newcomer);
  const rooms = [];

  const c = {
    ...{ w, random, pick, shuffled, unique, everyone },
    chance: (share) => random() < share,
    some: (howMany) => shuffled(people).slice(0, howMany),
    ownsCard: (person) => belongings(w, person).cards.some((card) => card.startsWith("Harcos")),
    replace: (person) => people.includes(person) && people.splice(people.indexOf(person), 1, newcomer()),

    /** A channel in which nothing goes on. */
    room() {
      const isFree = ({ id, deleted }) =>
        !deleted &&
        !w.store.tables.liveIn(id) &&
        !["signup", "running"].includes(w.store.championships.lastIn(id)?.status);
      if (!rooms.some(isFree)) rooms.push(w.guild.addChannel(unique("terem")));
      return pick(rooms.filter(isFree));
    },

    /** Presses a button if it is there. */
    tap(person, message, label) {
      const button = message && controlsOf(message).find((each) => !each.disabled && label.test(each.label ?? ""));
      return button ? w.settled(person.press(message, button.custom_id)) : {};
    },

    /** Runs a command, and presses its red button if it asks first. */
    async insist(person, command, values, where) {
      const answer = await w.run(person, command, values, where);
      const asksFirst = answer.reply && controlsOf(answer.reply).some(({ style }) => style === 4);
      return asksFirst ? w.confirm(person, answer) : answer;
    },
    rule: (command, values, where) => c.insist(w.referee, command, { reason: "döntés", ...values }, where),
  };
  return c;
}

/** Deals the scenes in rounds, so that each has its turn. Nobody walks away in the first round. */
export function director(c, scenes) {
  let [deck, rounds, unfinished] = [[], 0, []];

  async function goOn(scene) {
    try {
      for (let step = await scene.steps.next(); !step.done; step = await scene.steps.next()) {
        if (scene.mayBeLeft && c.chance(WALKS_AWAY)) return;
        if (step.value === LATER) return unfinished.push(scene);
      }
    } catch (error) {
      // Its player has left, or its channel is gone.
      if (!(error instanceof ImpossibleAction)) throw error;
    }
  }

  return {
    /** Goes on with about half of the unfinished scenes, and begins so many new ones. */
    async evening(newScenes) {
      const waiting = unfinished;
      unfinished = [];
      for (const scene of waiting) await (c.chance(0.5) ? goOn(scene) : unfinished.push(scene));
      for (let begun = 0; begun < newScenes; begun += 1) {
        if (deck.length === 0) [deck, rounds] = [c.shuffled(Object.values(scenes)), rounds + 1];
        await goOn({ steps: deck.pop()(c), mayBeLeft: rounds > 1 });
      }
    },
  };
}
