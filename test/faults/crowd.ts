import { setTimeout as sleep } from "node:timers/promises";
import { FLOOD_LIMIT } from "../../src/discord/interactions/flood-guard.ts";
import { splitControlId } from "../../src/lib/control.ts";
import { controlsOf, ImpossibleAction, textOf } from "../../src/sandbox/loopback.ts";
import { boardsIn, ORDER } from "./support.ts";

export const STAKE = 10;
export const PLANNED_FIGURE = 25;
const OFFICIAL = { kind: "official", stake: STAKE };
const TABLES = [
  ["game new", OFFICIAL],
  ["game new", OFFICIAL],
  ["game new", { kind: "friendly" }],
  ["katica new", {}],
];

const routeOf = ({ custom_id }) => splitControlId(custom_id).name;

function unlessImpossible(error) {
  if (!(error instanceof ImpossibleAction)) throw error;
}

/** Told that they are too fast, people wait and try the same again. Starting over, they would never reach a second tap. */
async function patiently(send, signal) {
  let answer = await send();
  while (answer.message && textOf(answer.message).includes("too fast")) {
    await sleep(1000 / FLOOD_LIMIT.perSecond);
    if (signal?.aborted) break;
    answer = await send();
  }
  return answer;
}

const tableOf = (board) => Number(splitControlId(controlsOf(board)[0].custom_id).args[0]);

/** A rematch that is opened at once can get its lobby in above the result of the game before. */
export const boardsByTable = (channel) => boardsIn(channel).sort((a, b) => tableOf(a) - tableOf(b));

/** Pairs of people who play game after game by pressing whatever Discord shows them, and know nothing else. */
export class Crowd {
  /** `table:move:user` for every press that could have made that move. */
  sent = new Set();
  /** Those of them that the bot acknowledged as a move. */
  acknowledged = [];

  constructor(guild, random) {
    this.random = random;
    this.places = TABLES.map((opening, index) => ({
      opening,
      channel: guild.addChannel(`asztal-${index}`),
      pair: ["Anna", "Béla"].map((name) => guild.addMember(`${name}${index}`)),
    }));
  }

  async playUntil(signal) {
    await Promise.all(
      this.places.map(async (place) => {
        while (!signal.aborted) {
          await this.step(place, signal).catch(unlessImpossible);
          await sleep(this.random() * 20);
        }
      }),
    );
  }

  async step(place, signal) {
    const { opening, channel, pair } = place;
    const board = boardsByTable(channel).at(-1);
    const routes = board ? controlsOf(board).map(routeOf) : [];
    const inTurn = async (...actions) => {
      for (const action of actions) if (!signal.aborted) await action();
    };
    const command = (person, ...typed) => patiently(() => person.command(channel, ...typed), signal);
    const prompt = channel.history.findLast((message) => controlsOf(message).some((c) => routeOf(c) === "stake"));
    const settling = prompt ? pair.map((one) => () => this.pressOn(one, prompt, ["stake", "payStake"], signal)) : [];
    if (routes.includes("start")) {
      const order = ORDER.replace("1", "Harcos");
      const submits = opening[0] === "game new" ? pair.map((one) => () => command(one, "deck submit", { order })) : [];
      await inTurn(
        ...settling,
        ...submits,
        () => command(pair[1], "game join"),
        () => command(pair[0], "game start"),
      );
    } else if (routes.includes("hand")) {
      const up = pair.find(({ id }) => board.content.includes(id));
      // One of each pair plans at the start of every game, and either of them now and then.
      const isNew = place.plannedAt !== tableOf(board);
      place.plannedAt = tableOf(board);
      if (opening[0] === "game new" && (isNew || this.random() < 0.1))
        await command(this.pick(pair), "plan", { draw_to: PLANNED_FIGURE });
      else if (up) await this.pressOn(up, board, ["move", "open", ...(routes.length === 1 ? ["hand"] : [])], signal);
    } else if (board) {
      await inTurn(...settling, () => this.pressOn(pair[0], board, ["rematch"], signal));
    } else if (!place.isOpen && channel.history.length === 0) {
      place.isOpen = (await command(pair[0], ...opening)).kind === "message";
    }
  }

  /** Presses the moves and lobby buttons that are still in a channel. */
  async pressLeftovers({ channel, pair }) {
    const routes = ["move", "join", "start"];
    for (const message of boardsIn(channel))
      for (const { custom_id } of controlsOf(message).filter((c) => !c.disabled && routes.includes(routeOf(c))))
        for (const person of pair) await patiently(() => person.press(message, custom_id)).catch(unlessImpossible);
  }

  clearChannels() {
    for (const place of this.places) {
      for (const message of place.channel.history) place.channel.deleteMessage(message);
      place.isOpen = false;
    }
  }

  /** Follows a message's controls, through private panels, until something is done. */
  async pressOn(person, message, routes, signal, depth = 0) {
    const controls = controlsOf(message).filter((control) => !control.disabled && routes.includes(routeOf(control)));
    if (controls.length === 0 || depth > 3 || signal.aborted) return;
    const control = this.pick(controls);
    const { name: route, args } = splitControlId(control.custom_id);
    const move = `${args[0]}:${Number(args[1]) + 1}:${person.id}`;
    this.sent.add(move);
    const values = control.options && [this.pick(control.options).value];
    const send = () =>
      values ? person.select(message, control.custom_id, values) : person.press(message, control.custom_id);
    const answer = await patiently(send, signal);
    if (!answer.message) return;
    if (/went wrong|cannot save|was saved/.test(textOf(answer.message))) throw new Error(textOf(answer.message));
    // A refusal is always a new message with no controls.
    const isTaken = answer.kind === "update" || controlsOf(answer.message).length > 0;
    if (route === "move" && isTaken) this.acknowledged.push(move);
    else if (answer.message.onlyFor) await this.pressOn(person, answer.message, routes, signal, depth + 1);
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }
}
