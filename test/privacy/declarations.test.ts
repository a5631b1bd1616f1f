import { Column, getTableName, is } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { eraseAgain } from "../../src/features/privacy/erase-again.ts";
import { erasePerson } from "../../src/features/privacy/erase-person.ts";
import { eraseServer } from "../../src/features/privacy/erase-server.ts";
import { ErasureList } from "../../src/features/privacy/erasure-list.ts";
import { exportPerson } from "../../src/features/privacy/export.ts";
import { world } from "../support/world.ts";

const OF_SQLITE = ["__drizzle_migrations", "sqlite_sequence"];
const ID_OF_NO_PERSON = /\.(\w+_)?(guild|channel|message|role|starter)_id$/;

/** The columns of text that hold only the program's own words, cards, numbers and hashes. */
const IMPERSONAL = {
  academies: "switches revision",
  championships: "threads_in format kind pace shares status seed board_stage pot",
  claims: "status",
  desks: "known_keys",
  goods_requests: "goods",
  confirmations: "step digest",
  copies: "card",
  disputes: "outcome awaited",
  dm_channels: "wanted",
  drafts: "kind",
  entrants: "cards ranks missed_rounds",
  erasures: "mark",
  guilds: "id language pace",
  held_stakes: "awaited",
  interventions: "action",
  kept_decks: "cards ranks",
  looks: "bars",
  makers: "card",
  matches: "players decided_by absent",
  members: "answers",
  moves: "move events made_by",
  outbox: "lane",
  plans: "stopped",
  receipts: "kind token",
  rolls: "kind",
  rulesets: "hash",
  seats: "deck accepted_terms asked_terms dm_digest",
  tables: "game kind pace seed seal status setup state verdict state_shape paused_by asked mode moves_check policy",
  trades: "gives asks status",
  unanswered_grants: "grant",
  uploads: "hash png",
};

/** An issued card belongs to the rules of past games, so docs/hosting.md says that its texts remain. */
const KEPT = ["inventions.name", "inventions.entry", "rulesets.body"];

const nameOf = (column) => `${getTableName(column.table)}.${column.name}`;

function declared({ personalData }) {
  const all = (member) => personalData.flatMap((data) => data[member] ?? []);
  const ofServerTables = (...members) =>
    all("serverTables").flatMap((table) => members.flatMap((member) => table[member] ?? []));
  const named = (columns) => columns.filter((column) => is(column, Column)).map(nameOf);
  const ids = [...ofServerTables("alias", "clear", "deleteRow"), ...all("userTables").map(({ userId }) => userId)];
  const texts = [...ofServerTables("freeTexts", "documents", "signatures"), ...all("rulesetHashes")];
  const names = ofServerTables("name").map(({ column }) => column);
  return {
    tables: [...ofServerTables("table"), ...all("userTables"), ...all("otherTables")].map(getTableName),
    userIds: named([...ids, ...all("customColumns").filter(({ name }) => name.endsWith("_id"))]),
    columns: named([...ids, ...texts, ...names, ...all("customColumns")]),
  };
}

function stored({ sqlite }) {
  const list = (query) => sqlite.prepare(query).pluck().all();
  const columns = list(`select t.name || '.' || c.name from sqlite_master t, pragma_table_info(t.name) c
    where t.type = 'table' and lower(c.type) not in ('integer', 'real')`);
  return {
    tables: list("select name from sqlite_master where type = 'table'").filter((name) => !OF_SQLITE.includes(name)),
    columns: columns.filter((name) => !OF_SQLITE.includes(name.split(".")[0]) && !ID_OF_NO_PERSON.test(name)),
  };
}

const EXEMPT = [
  ...Object.entries(IMPERSONAL).flatMap(([table, columns]) => columns.split(" ").map((name) => `${table}.${name}`)),
  ...KEPT,
];

function undeclared(store) {
  const [{ tables, columns }, known] = [stored(store), declared(store)];
  const accountedFor = new Set([...known.tables, ...known.columns, ...EXEMPT]);
  return [...tables, ...columns].filter((name) => !accountedFor.has(name));
}

function takeOutChampionships(store) {
  store.personalData = store.personalData.filter(({ obstacles }) => obstacles?.kind !== "contest");
}

test("every table is declared once, and so is every column that can hold a user id, a name or free text", async () => {
  const { store } = await world();
  const [{ tables, columns }, known] = [stored(store), declared(store)];
  expect(undeclared(store)).toEqual([]);
  expect(known.tables.sort()).toEqual(tables.sort());
  expect(known.userIds.sort()).toEqual(columns.filter((name) => name.endsWith("_id")).sort());
  expect([...known.columns, ...EXEMPT].sort()).toEqual(columns.sort());
});

test("a new table or column is found to be undeclared, and so is a feature's if it loses its declaration", async () => {
  const { store } = await world();
  store.sqlite.exec(
    "create table visits (at integer); alter table seats add motto text; alter table moves add user_id",
  );
  expect(undeclared(store).sort()).toEqual(["moves.user_id", "seats.motto", "visits"]);
  takeOutChampionships(store);
  expect(undeclared(store)).toEqual(expect.arrayContaining(["matches", "entrants.user_id", "entrants.name"]));
});

describe("with a feature taken out, and its tables left behind", () => {
  async function withSignUp() {
    const w = await world();
    await w.run(w.referee, "championship new", { name: "Kupa", kind: "base" });
    await w.run(w.anna, "championship join");
    for (const person of [w.anna, w.bela]) await w.run(person, "roll", { sides: 6, reason: "x" });
    return w;
  }

  test("whoever is in none of those tables is exported and erased", async () => {
    const { store, bela } = await withSignUp();
    takeOutChampionships(store);
    expect(JSON.parse(exportPerson(store, bela.id)).servers).toMatchObject([{ freeRolls: [{ reason: "x" }] }]);
    erasePerson(store, { userId: bela.id });
    expect(JSON.parse(exportPerson(store, bela.id)).servers).toEqual([]);
  });

  test("an erasure that would leave an id in them is refused", async () => {
    const { store, anna, guild } = await withSignUp();
    takeOutChampionships(store);
    const naming = (tables) =>
      expect.objectContaining({ phrase: { key: "privacy.refuse.undeclared", values: { tables } } });
    expect(() => erasePerson(store, { userId: anna.id })).toThrow(naming("entrants"));
    expect(() => eraseServer(store, guild.id)).toThrow(naming("championships"));
  });

  test("a restore erases the rest again, and names the table", async () => {
    const { store, anna, path } = await withSignUp();
    takeOutChampionships(store);
    const key = new ErasureList(path).keyForWriting();
    expect(eraseAgain(store, [key.write(store.now(), { userId: anna.id }, false)], key).report).toEqual([
      expect.stringContaining(`Erased again: user ${anna.id}`),
      `${anna.id} is back in entrants, a table that no feature declares.`,
    ]);
  });
});
