import type { Game } from "../../engine/game.ts";
import { at, type Seat } from "../../engine/rules.ts";
import { GAMES } from "../../games/index.ts";
import type { Store } from "../../store/store.ts";
import { standingOf } from "../../tables/apply-move.ts";
import { isOver } from "../../tables/disclosure.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { Translate } from "../../text/translate.ts";
import { translatorOf } from "../context.ts";
import { bold } from "../markdown.ts";
import { PRESENTERS } from "../presenters.ts";
import type { Presenter, Stage } from "./presenter.ts";

/** A table, ready to be shown. It leaves out the state, the decks and a live seed: `view` is the only way to the cards. */
export interface Scene {
  store: Store;
  table: Omit<Table, "state" | "setup" | "seed">;
  /** Null until the game is over. */
  seed: string | null;
  seated: (Omit<SeatRow, "deck"> & { fingerprint: string | null })[];
  game: Game;
  presenter: Presenter;
  t: Translate;
  stage: Stage;
  waitingFor: { seat: Seat; kind: "turn" | "choice" } | null;
  view(viewer: Seat | "table"): unknown;
}

export function sceneOf(store: Store, full: Table): Scene {
  const { state, setup: _, seed, ...table } = full;
  const game = GAMES[table.game];
  const seats = store.tables.seats(table.id);
  const t = translatorOf(store, table.guildId);
  const names = seats.map(({ name }) => name);
  return {
    store,
    table,
    seed: isOver(full) ? seed : null,
    seated: seats.map(({ deck, ...seat }) => ({ ...seat, fingerprint: deck?.fingerprint ?? null })),
    game,
    presenter: PRESENTERS[table.game],
    t,
    stage: {
      t,
      names,
      name: (seat) => bold(at(names, seat)),
      isAutomatic: (seat) => table.kind !== "base" && standingOf(store, full, at(seats, seat)).answers !== "ask",
    },
    waitingFor: table.status === "running" ? game.rules.waitingFor(state) : null,
    view: (viewer) => game.rules.view(state, viewer),
  };
}

export function tableTitle(t: Translate, { game, number }: Pick<Table, "game" | "number">): string {
  return t("table.title", { game: t(PRESENTERS[game].title), number });
}

/** Names a table and links to it. */
export function tableLink(t: Translate, table: Pick<Table, "game" | "number" | "channelId">): string {
  return `**${tableTitle(t, table)}** · <#${table.channelId}>`;
}

export const countdown = (deadline: number): string => `<t:${Math.round(deadline / 1000)}:R>`;
