import { type Die, type MoveResult, type Seat, seatsFrom, type Told } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import type { Event } from "./events.ts";
import { exposedKinds, hiddenCount } from "./layout.ts";
import { type CardMove, cutOf, type Move, type Trade, traded } from "./moves.ts";
import { goalFor, HAND_SIZE, inBoxOrder, largestFirst, MAX_TURNS, SIZES, type Size, without } from "./pieces.ts";
import type { Player, Result, State } from "./state.ts";

/** The reasons that rolls are logged with. */
export const REASON = { starter: "kezdés", row: "bogársor", deal: "osztás", draw: "laphúzás" } as const;

/** Plays a move that met no objection, and leaves `state` as it was. */
export function playMove(state: State, seat: Seat, move: Move, die: Die): MoveResult<State, Event> {
  // Lists are replaced and never changed in place, so this shallow copy is enough.
  const play = new Play({ ...state, players: state.players.map((player) => ({ ...player })) }, die);
  if (move.type === "deal") play.deal();
  else if (move.type === "resign") play.resign(seat);
  else if (move.type === "return") play.answer(seat, move.bug);
  else play.takeTurn(seat, move);
  return { state: play.state, events: play.events };
}

class Play {
  readonly events: Told<Event>[] = [];

  constructor(
    readonly state: State,
    private readonly die: Die,
  ) {}

  deal(): void {
    const { state } = this;
    const { first, players } = state.setup;
    state.turn = first === "roll" ? this.die(0, players, REASON.starter) - 1 : first;

    let loose = SIZES.reduce(without<Size>, state.row);
    state.row = [...SIZES];
    while (loose.length > 0) {
      const bug = this.pick(0, loose, REASON.row);
      loose = without(loose, bug);
      state.row = [...state.row, bug];
    }

    for (const [seat, player] of state.players.entries()) {
      while (player.hand.length < HAND_SIZE) {
        const dealable = state.deck.filter((card) => card !== "nagyító");
        const card = this.pick(seat, dealable, REASON.deal);
        state.deck = without(state.deck, card);
        player.hand = [...player.hand, card];
      }
    }
    state.dealt = true;
    this.announce({ type: "dealt", starter: state.turn, goal: goalFor(players) });
  }

  takeTurn(seat: Seat, move: CardMove): void {
    const { state } = this;
    const player = this.player(seat);
    player.hand = without(player.hand, move.card);
    state.played = [...state.played, move.card];
    state.turnsPlayed += 1;
    this.announce(this.carryOut(seat, move));
    if (hiddenCount(player) === goalFor(state.players.length)) this.end({ ending: "hidden", winners: [seat] });
    else this.finishTurn();
  }

  answer(seat: Seat, bug: Size): void {
    this.sendBack(seat, bug);
    this.state.scared = without(this.state.scared, seat);
    this.finishTurn();
  }

  resign(seat: Seat): void {
    const { state } = this;
    const player = this.player(seat);
    const waitedFor = state.scared[0] ?? state.turn;
    state.played = [...state.played, ...player.hand];
    state.row = [...state.row, ...player.bugs];
    state.supply = largestFirst([...state.supply, ...player.tufts]);
    state.scared = without(state.scared, seat);
    Object.assign(player, { hand: [], bugs: [], tufts: [], resigned: true });
    this.announce({ type: "resigned", seat });

    const left = this.playingFrom(0);
    if (left.length === 1) this.end({ ending: "lastLeft", winners: left });
    else if (waitedFor === seat) this.finishTurn();
  }

  private carryOut(seat: Seat, move: CardMove): Event {
    const { state } = this;
    const { card } = move;
    switch (move.type) {
      case "take": {
        const bug = at(state.row, move.place - 1);
        state.row = state.row.toSpliced(move.place - 1, 1);
        this.player(seat).bugs = [...this.player(seat).bugs, bug];
        return { type: "took", seat, card, bug };
      }
      case "grow":
        this.trade(seat, move.trades);
        return { type: "grew", seat, card, trades: move.trades };
      case "cut":
        this.trade(move.target, [cutOf(move.tuft)]);
        return { type: "cut", seat, target: move.target, tuft: move.tuft };
      case "discard":
        return { type: "discarded", seat, card };
    }
  }

  private trade(seat: Seat, trades: readonly Trade[]): void {
    const player = this.player(seat);
    const pool = [...this.state.supply, ...player.tufts];
    player.tufts = traded(player.tufts, trades);
    this.state.supply = largestFirst(player.tufts.reduce(without<Size>, pool));
  }

  /** Draws until the hand is full again, and passes the turn on. It stops wherever a nagyító has to ask someone. */
  private finishTurn(): void {
    const { state } = this;
    const player = this.player(state.turn);
    this.scare();
    while (state.scared.length === 0 && !player.resigned && player.hand.length < HAND_SIZE) {
      this.draw(state.turn);
      this.scare();
    }
    if (state.scared.length > 0) return;
    if (state.turnsPlayed >= MAX_TURNS) this.end({ ending: "tooLong", winners: [] });
    else state.turn = at(this.playingFrom(state.turn + 1), 0);
  }

  private draw(seat: Seat): void {
    const { state } = this;
    if (state.deck.length === 0) {
      state.deck = inBoxOrder(state.played);
      state.played = [];
      this.announce({ type: "reshuffled" });
    }
    const card = this.pick(seat, state.deck, REASON.draw);
    state.deck = without(state.deck, card);
    if (card === "nagyító") {
      state.played = [...state.played, card];
      state.scared = this.playingFrom(seat).filter((other) => exposedKinds(this.player(other)).length > 0);
      this.announce({ type: "magnified", seat, anyExposed: state.scared.length > 0 });
    } else {
      this.player(seat).hand = [...this.player(seat).hand, card];
      this.events.push({ to: [seat], event: { type: "drew", card } });
    }
  }

  /** Sends back the scared bugs in turn, up to the first player who has a choice. */
  private scare(): void {
    for (const seat of this.state.scared) {
      const kinds = exposedKinds(this.player(seat));
      if (kinds.length > 1) return;
      this.sendBack(seat, at(kinds, 0));
      this.state.scared = without(this.state.scared, seat);
    }
  }

  private sendBack(seat: Seat, bug: Size): void {
    this.player(seat).bugs = without(this.player(seat).bugs, bug);
    this.state.row = [...this.state.row, bug];
    this.announce({ type: "returned", seat, bug });
  }

  private end(result: Result): void {
    this.state.result = result;
    this.state.scared = [];
    this.announce({ type: "ended", result });
  }

  private pick<Piece>(owner: Seat, pieces: readonly Piece[], reason: string): Piece {
    return at(pieces, this.die(owner, pieces.length, reason) - 1);
  }

  private playingFrom(first: Seat): Seat[] {
    return seatsFrom(first, this.state.players.length).filter((seat) => !this.player(seat).resigned);
  }

  private player(seat: Seat): Player {
    return at(this.state.players, seat);
  }

  private announce(event: Event): void {
    this.events.push({ to: "table", event });
  }
}
