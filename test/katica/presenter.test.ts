import { expect, test } from "vitest";
import { componentsOf } from "../../src/discord/messages/components.ts";
import { rowsOf, withButton } from "../../src/discord/table/move-controls.ts";
import { katicaPresenter as presenter } from "../../src/games/katica/discord/presenter.ts";
import { legalMoves } from "../../src/games/katica/legal-moves.ts";
import { notation } from "../../src/games/katica/notation/notation.ts";
import { rules } from "../../src/games/katica/rules.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { anyhow, NAMES, playOut, position } from "./position.ts";

const stageIn = (language) => ({ t: translators[language], names: NAMES, name: (seat) => NAMES[seat] });
const stage = stageIn("en");

function pagesOf(panel, view) {
  const on = panel.rows.flat().find(({ opens }) => opens);
  return [panel, ...(on ? pagesOf(presenter.open(view, on.opens, [], stage), view) : [])];
}

const controls = (panel, view) => pagesOf(panel, view).flatMap(({ rows }) => rows.flat().filter(({ move }) => move));

test("two games that differ only in Anna's hand and draw look the same to everyone else", () => {
  const seenBy = (viewer, hidden, roll) => {
    const { state: before } = position([{ hand: ["egy bogár", ...hidden] }, { bugs: "2" }, {}]);
    const taken = rules.play(before, 0, { type: "take", card: "egy bogár", place: 1 }, () => roll);
    const resigned = rules.play(taken.state, 0, { type: "resign" }, () => roll);
    return [taken, resigned].map(({ state, events }) => {
      const known = events.filter(({ to }) => to === "table" || to.includes(viewer)).map(({ event }) => event);
      const view = viewer === "table" ? rules.tableView(state) : rules.seatView(state, viewer);
      const panel = viewer === "table" ? presenter.board(view, stage) : presenter.hand(view, known, stage);
      return { view, known, panel, story: presenter.story(known, view, stage) };
    });
  };
  const both = (viewer) => [seenBy(viewer, ["olló", "olló"], 1), seenBy(viewer, ["három bogár"], 12)];
  for (const viewer of ["table", 1, 2]) expect(both(viewer)[0]).toEqual(both(viewer)[1]);
  expect(both(0)[0]).not.toEqual(both(0)[1]);
});

function expectUsable(view, language) {
  const panel = presenter.hand(view, [], stageIn(language));
  const offered = controls(panel, view);
  const texts = (moves) => moves.map((move) => JSON.stringify(move)).sort();
  expect(texts(offered.map(({ move }) => move))).toEqual(texts(legalMoves(view)));
  expect(new Set(offered.map(({ label }) => label)).size).toBe(offered.length);

  const scene = {
    notation,
    table: { id: 1e9, moveCount: 999, questionShift: 1e9 },
    seated: NAMES.map((_, seat) => ({ seat })),
  };
  for (const page of pagesOf(panel, view)) {
    expect(page.rows.length).toBeLessThanOrEqual(5);
    expect(page.picture.kind).toBe("meadow");
  }
  const rows = componentsOf(withButton(rowsOf(scene, panel.rows), { id: "resign", label: "Resign" }));
  expect(rows.length).toBeLessThanOrEqual(5);
  const ids = rows.flatMap(({ components }) => components.map(({ custom_id }) => custom_id));
  expect(new Set(ids).size).toBe(ids.length);
  for (const id of ids) expect(id.length).toBeLessThanOrEqual(100);
}

test("the fullest hand there can be fits one message", () => {
  const rival = { tufts: "321" };
  const me = { hand: ["három bogár", "egy fűcsomó", "két fűcsomó", "olló"], tufts: "2211" };
  const view = position([me, rival, rival, rival]).view();
  expect(legalMoves(view)).toHaveLength(28);
  expectUsable(view, "hu");
});

test.each(["hu", "en"])(
  "in %s, the hand offers every legal move, and every move is told in whole words",
  (language) => {
    const watch = ({ state, events }) => {
      const told = events.filter(({ to }) => to === "table").map(({ event }) => event);
      const story = presenter.story(told, rules.tableView(state), stageIn(language));
      expect(story.length).toBeGreaterThanOrEqual(told.length);
      const { text } = presenter.board(rules.tableView(state), stageIn(language));
      expect([...story, text].join()).not.toMatch(/katica\.\w|\{\{|undefined/);
      if (!state.result) expectUsable(rules.seatView(state, rules.waitingFor(state).seat), language);
    };
    for (const players of [2, 3, 4]) playOut({ players }, players, anyhow, { watch });
  },
);

test("the meadow shows who sticks out, and who is up", () => {
  const game = position([{ bugs: "13", tufts: "221" }, { bugs: "2" }], { row: "321" });
  const { picture, text } = presenter.board(game.view("table"), stage);
  expect(picture.row.slice(0, 3)).toEqual([3, 2, 1]);
  expect(picture.players).toEqual([
    {
      name: "Anna",
      seat: 0,
      active: true,
      spots: [
        { bug: 3, tuft: 2 },
        { bug: 1, tuft: 1 },
        { bug: null, tuft: 2 },
      ],
    },
    { name: "Béla", seat: 1, active: false, spots: [{ bug: 2, tuft: null }] },
  ]);
  expect(text).toContain("Anna: 1/5 hidden, ❗ 1 showing");
});

test("every move is a button that its signs alone tell from the others", () => {
  const game = position([{ hand: ["három bogár", "olló", "olló", "két fűcsomó"] }, { tufts: "21" }, { tufts: "3" }], {
    row: "123",
  });
  const signs = controls(presenter.hand(game.view(), [], stage), game.view()).map(({ label }) =>
    label.replace(/[a-z\s]/g, ""),
  );
  expect(signs.join(" ")).toBe("1️⃣🐞 2️⃣🥔 3️⃣🪲 💧🌱|💧🌱 💧💧🌿 ✂️🔵🌱 ✂️🔵🌿 ✂️🟢🌳 💧💧🌱 🗑️1️⃣2️⃣3️⃣ 🗑️💧💧 🗑️✂️");
});

test("two trades stand apart, on a button and in the story", () => {
  const game = position([{ hand: Array(4).fill("két fűcsomó"), tufts: "211" }, {}]);
  const labels = controls(presenter.hand(game.view(), [], stage), game.view()).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(["💧🌱 | 💧🌿→🌳", "💧🌱→🌿 | 💧🌱→🌿", "💧💧🌱→🌳"]));
  game.play("Anna: két fűcsomó kicsi -> közepes, kicsi -> közepes");
  expect(presenter.story(game.events, game.view("table"), stage)[0]).toMatch(
    /: 🌱\ssmall → 🌿\smedium \| 🌱\ssmall → 🌿/,
  );
});

test("a hand's meadow has its holder's cards and the supply, and the board's has no cards", () => {
  const game = position([{ hand: ["olló", "egy bogár"], tufts: "3333" }, { tufts: "3333" }]);
  const { tray } = presenter.hand(game.view(), [], stage).picture;
  expect(tray.cards).toEqual(["egy bogár", "egy fűcsomó", "két fűcsomó", "olló"]);
  expect(new Set(tray.supply)).toEqual(new Set([1, 2]));
  expect(presenter.board(game.view("table"), stage).picture.tray).toEqual({ ...tray, cards: [] });
});

test("a nagyító's question shows the bugs with their buttons, and the others read what it waits for", () => {
  const game = position([{}, { bugs: "123", tufts: "2" }], { draws: ["nagyító"] }).play("Anna: eldob egy fűcsomó");
  const [other, asked] = [0, 1].map((seat) => presenter.hand(game.view(seat), [], stage));
  expect(asked.rows.flat().map(({ move }) => move.bug)).toEqual([1, 2, 3]);
  for (const picture of [asked.picture, asked.inDm.picture, other.inDm.picture])
    expect(picture).toMatchObject({ kind: "meadow", tray: { scared: [1, 2, 3] } });
  expect(other.text).toContain("Béla is choosing which bug runs back");
  expect(other.text + other.inDm.table).not.toMatch(/turn|your bugs/);
});
