import { markdownOf } from "../../../discord/messages/markdown.ts";
import { resultLines, sealedVerdict } from "../../../discord/table/board.ts";
import { type Scene, sceneOf, tableTitle } from "../../../discord/table/scene.ts";
import { tellMove } from "../../../discord/table/story.ts";
import { groupBy } from "../../../lib/lists.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { clockTime } from "../../../record/times.ts";
import { stakeLine } from "../../../tables/consent.ts";
import { publicMoves } from "../../../tables/disclosure.ts";
import { voidNotes } from "../../../tables/record-notes.ts";
import type { Table } from "../../../tables/schema.ts";
import type { TableStore } from "../../../tables/store.ts";
import { unmarked } from "./copyable.ts";

/** An ended game as its channel saw it, in plain text. */
export interface Account {
  title: string | null;
  /** With the number of its table. */
  game: string;
  date: string;
  players: { name: string; hasWon: boolean }[];
  /** Who played, in which teams and with which ranks. */
  cast: string[];
  /** A passage for each line of the story, and for each speech. */
  story: string[];
  headline: string;
  reasons: string[];
  stake: string | null;
  wager: string | null;
  verdict: string | null;
}

/** The further lines of a speech are marked, so that none can pass for a move. */
function speech({ t, stage }: Scene, { seat, text }: { seat: number; text: string }): string {
  const [opening, ...rest] = text.split("\n");
  const first = markdownOf(t, phrase("table.notice.said", { name: stage.names[seat], text: opening }));
  return [unmarked(first), ...rest.map((line) => `│ ${line}`.trim())].join("\n");
}

function storyOfMoves(store: TableStore, scene: Scene): string[] {
  const view = scene.tableView();
  const ended = { ...scene, tableView: () => view };
  const talkAfter = groupBy(store.log.talk(scene.table.id), ({ afterMove }) => afterMove);
  return publicMoves(store, scene.table.id).flatMap((move) => [
    ...tellMove(ended, { ...move, sides: [] })
      .split("\n")
      .flatMap((line) => (line ? `▸ ${unmarked(line)}` : [])),
    ...(talkAfter.get(move.number) ?? []).map((said) => speech(scene, said)),
  ]);
}

/** Each roll was posted with its result. Which card that drew was told to its roller alone. */
function storyOfRolls(store: TableStore, { t, table }: Scene): string[] {
  const rolls = store.log
    .rollsByHand(table.id)
    .map(({ character: name, sides, result, reason }) => phrase("table.rolled", { name, sides, result, reason }));
  return [t("forum.byHand"), ...rolls.map((roll) => unmarked(markdownOf(t, roll)))];
}

function castOf({ table, seated }: Scene): Phrase[] {
  const namesOf = (some: Scene["seated"]): string => some.map(({ name }) => name).join(", ");
  // The deal has seated the teams in rotation.
  const teams = Array.from({ length: table.teams }, (_, team) =>
    phrase("table.consent.team", {
      number: team + 1,
      names: namesOf(seated.filter(({ seat }) => seat % table.teams === team)),
    }),
  );
  return [
    ...(teams.length > 0 ? teams : [phrase("table.consent.players", { names: namesOf(seated) })]),
    ...seated.flatMap(({ name, ranks }) =>
      ranks.length > 0 ? phrase("table.lobby.ranksOf", { name, ranks: ranks.join(", ") }) : [],
    ),
  ];
}

export function accountOf(store: TableStore, table: Table): Account {
  const scene = sceneOf(store, table);
  const { t } = scene;
  const worded = (line: Phrase): string => unmarked(markdownOf(t, line));
  const [headline = "", ...reasons] = resultLines(scene).map(unmarked);
  const stands = table.status === "finished";
  return {
    title: table.title,
    game: tableTitle(t, table),
    date: clockTime(table.endedAt ?? table.openedAt).slice(0, 10),
    players: scene.seated.map(({ name, won }) => ({ name, hasWon: won && stands })),
    cast: castOf(scene).map(worded),
    story: scene.knowsMoves ? storyOfMoves(store, scene) : storyOfRolls(store, scene),
    headline,
    reasons: [
      ...reasons,
      ...voidNotes(store, table).map(worded),
      ...(table.inquirySince === null ? [] : [t("forum.notFinal")]),
    ],
    stake: table.policy.hasStakes && stands ? worded(stakeLine(table)) : null,
    wager: table.wager && worded(phrase("scene.wager", { wager: table.wager })),
    verdict: sealedVerdict(scene),
  };
}
