import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { sealOf } from "../../src/engine/dice.ts";
import { submitDeck } from "../../src/features/decks/decks.ts";
import { checkBooks } from "../../src/features/registry/books.ts";
import { choicesFor, payDebt } from "../../src/features/registry/debts.ts";
import { makeGrant } from "../../src/features/registry/grants.ts";
import { reverseReceipt, reverseSettlement } from "../../src/features/registry/reversal.ts";
import { buy, quote } from "../../src/features/registry/shop.ts";
import { cancelTrade, confirmTrade, draftTrade } from "../../src/features/registry/trades.ts";
import { Refusal } from "../../src/lib/text/phrase.ts";
import { tick } from "../../src/tables/clock.ts";
import { voidGame } from "../../src/tables/desk.ts";
import { openTable } from "../../src/tables/lobby.ts";
import { resign } from "../../src/tables/players.ts";
import { STAKED_POLICY } from "../../src/tables/policy.ts";
import { startGame } from "../../src/tables/start.ts";
import { keepDeck } from "../support/kept-decks.ts";
import { runs } from "../support/seeds.ts";
import { emptyStore } from "../support/shortcuts.ts";
import { BASE_DECK, catalogue } from "../support/standard.ts";
import { snapshot } from "./steps.ts";
import { fundCharacter, refereeOf } from "./support.ts";

const GUILD = "1";
const referee = refereeOf(GUILD);
const CARDS = ["Mulatság", "Harcos", "Kereskedő", "Vándor", "alappakli", "Méreg", "Halál"];
const one = (list, n) => list[n % list.length];

/** A server with four rich characters, and all that can be done on it, each by three arbitrary numbers. */
function economy() {
  let [now, dealt] = [0, 0];
  const store = emptyStore({ now: () => now, newSeed: () => sealOf(`books ${++dealt}`) });
  const people = ["a", "b", "c", "d"].map((id) =>
    fundCharacter(store, GUILD, id, id, { gold: 600, cards: "alappakli, Mulatság, Harcos, Kereskedő, Vándor" }),
  );
  const [tables, trades] = [[], []];
  const requestGrant = (n) => ({ referee, character: one(people, n), reason: "test" });
  const order = (n) => ({ referee, tableId: one(tables, n), reason: "test" });
  const cards = (n) => [{ card: one(CARDS, n), serial: null }];
  const person = ({ userId, name }) => ({ userId, name });

  const sit = (tableId, character, n) => {
    const free = store.copies.ownedBy(character.id).filter(({ heldAt }) => heldAt === null);
    const names = [...new Set(free.map(({ card }) => card))];
    const specials = names.filter(catalogue.isCard).slice(0, n % 3);
    const ranks = names.filter(catalogue.isRank).slice(0, n % 4 === 0 ? 2 : n % 2);
    submitDeck(store, tableId, person(character), [...specials, ...BASE_DECK.slice(specials.length)], ranks);
  };

  const actions = {
    buy: (a, b, c) =>
      buy(store, one(people, a), one(CARDS, b), `token ${c % 8}`, quote(store, one(people, a), one(CARDS, b))),
    gold: (a, b) => makeGrant(store, requestGrant(a), { action: "gold", gold: 8 * b - 500 }),
    grant: (a, b, c) => makeGrant(store, requestGrant(a), { action: "give", cards: cards(b), makers: {}, price: c }),
    take: (a, b) => makeGrant(store, requestGrant(a), { action: "take", cards: cards(b) }),
    ungrant: (a) => reverseReceipt(store, referee, a + 1, "test"),
    offer(a, b, c) {
      const [proposer, partner] = [one(people, a), one(people, a + 1 + (b % 3))];
      const goods = { gives: { gold: b, cards: cards(c) }, asks: { gold: 3 * c, cards: cards(b) } };
      const { id } = draftTrade(store, "channel", { proposer, partner, ...goods });
      trades.push({ id, userId: partner.userId });
      confirmTrade(store, id, proposer.userId);
    },
    answer(a, b) {
      const trade = one(trades, a);
      if (trade) (b % 5 ? confirmTrade : cancelTrade)(store, trade.id, trade.userId);
    },
    play: (a, b, c) =>
      store.transaction(() => {
        const seated = Array.from({ length: 2 + (b % 3) }, (_, seat) => one(people, a + seat));
        const teams = seated.length === 4 && c % 2 ? 2 : 0;
        const terms = {
          guildId: GUILD,
          game: "negyvenes",
          kind: "official",
          pace: "live",
          teams,
          stake: 2 * c,
          judgeId: null,
        };
        keepDeck({ store, guild: { id: GUILD } }, { id: seated[0].userId }, { cards: [...BASE_DECK], ranks: [] });
        const { id } = openTable(
          store,
          { ...terms, policy: STAKED_POLICY, firstUserId: null },
          `channel ${tables.length}`,
          [person(seated[0])],
        );
        for (const [seat, character] of seated.entries()) sit(id, character, a + c + seat);
        startGame(store, id, person(seated[0]));
        tables.push(id);
      }),
    resign(a, b) {
      const table = one(store.tables.liveOnServer(GUILD), a);
      if (table) resign(store, table, one(store.tables.seats(table.id), b).userId);
    },
    choose(a, b) {
      const debt = one(
        people.flatMap(({ id }) => store.debts.owedBy(id)),
        a,
      );
      if (debt) payDebt(store, debt, one(choicesFor(store, debt), b)?.id);
    },
    void: (a) => tables.length > 0 && voidGame(store, order(a)),
    reverse: (a) => tables.length > 0 && reverseSettlement(store, order(a)),
    wait() {
      now += 6 * 60_000;
      tick(store, (error) => {
        throw error;
      });
    },
  };
  return { store, actions };
}

const count = (store, query) => store.sqlite.prepare(query).pluck().get();
const totals = (store) => ({
  gold: count(store, "select sum(gold) from characters"),
  copies: count(store, "select count(owner_id) from copies"),
});

test("random purchases, trades, games, voids and repeated presses keep the books", () => {
  const fromAcademy = ["buy", "gold", "grant", "take", "ungrant"];
  const names = [
    ...fromAcademy,
    "offer",
    "answer",
    "play",
    "play",
    "resign",
    "resign",
    "choose",
    "void",
    "reverse",
    "wait",
  ];
  const step = fc.tuple(fc.constantFrom(...names), fc.boolean(), fc.nat(40), fc.nat(100), fc.nat(100));
  const seen = new Set();
  const property = fc.property(fc.array(step, { minLength: 50, maxLength: 70 }), (steps) => {
    const { store, actions } = economy();
    const attempt = (name, numbers) => {
      // A referee's refused order is logged as a look.
      const before = JSON.stringify(snapshot(store, ["interventions"]));
      try {
        actions[name](...numbers);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(JSON.stringify(snapshot(store, ["interventions"]))).toBe(before);
      }
    };
    for (const [name, isRepeated, ...numbers] of steps) {
      const before = totals(store);
      attempt(name, numbers);
      if (!fromAcademy.includes(name)) expect(totals(store)).toEqual(before);
      if (isRepeated && ["buy", "answer", "void", "reverse", "ungrant"].includes(name)) {
        const once = JSON.stringify(snapshot(store, ["interventions"]));
        attempt(name, numbers);
        expect(JSON.stringify(snapshot(store, ["interventions"]))).toBe(once);
      }
      expect(checkBooks(store)).toEqual([]);
    }
    const kinds =
      "select kind || iif(table_id is null, '', ' at a table') from receipts join transfers on receipt_id = receipts.id";
    for (const kind of store.sqlite.prepare(kinds).pluck().all()) seen.add(kind);
  });
  fc.assert(property, { seed: 40, numRuns: runs(8) });
  expect([...seen]).toEqual(
    expect.arrayContaining(["purchase", "trade", "take", "reversal", "stake at a table", "reversal at a table"]),
  );
}, 120_000);

function smallStore() {
  const { store, actions } = economy();
  onTestFinished(() => store.close());
  actions.play(0, 0, 50);
  expect(checkBooks(store)).toEqual([]);
  return store;
}

test.each([
  ["update characters set gold = gold + 1 where id = 1", /601 gold, but its ledger entries add up to 600/],
  ["pragma ignore_check_constraints = on; update characters set gold = -1 where id = 4", /negative purse/],
  ["update tables set stake = 601", /less than the 601/],
  ["update copies set owner_id = 4 where id = 1", /Copy 1 \(alappakli\) is not with the owner/],
  ["insert into transfers (receipt_id, copy_id, from_id, to_id) values (1, 1, 3, 1)", /did not own it/],
  ["update copies set guild_id = '2' where id = 1", /no owner on its server/],
  ["drop index copies_serial; update copies set serial = 1 where card = 'Harcos'", /Harcos #1 has 4 owners/],
  ["update copies set serial = 301 where card = 'Harcos' and serial = 1", /outside its print run/],
  ["update tables set status = 'void'", /held by table 1, with no running game or open debt/],
  ["insert into debts values (1, 1, 2, 0, 0, null, 0)", /not finished/],
])("the books notice: %s", (damage, problem) => {
  const store = smallStore();
  store.sqlite.exec(damage);
  expect(checkBooks(store).join("\n")).toMatch(problem);
});

test.each(["receipts", "ledger", "transfers"])("%s can only be added to", (table) => {
  const { sqlite } = smallStore();
  expect(() => sqlite.exec(`delete from ${table}`)).toThrow("append-only");
  expect(() => sqlite.exec(`update ${table} set id = id`)).toThrow("append-only");
});
