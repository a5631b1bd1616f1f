import { expect } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { isErased } from "../../src/store/people-queries.ts";

/**
 * Follows the ledger from outside. It knows only what people pressed and were shown, and fails on any loss that none of
 * that, and no logged ruling, explains.
 */
export function accountant(w) {
  const all = (query, ...values) => w.store.sqlite.prepare(query).all(...values);
  const lastId = (table) => all(`select coalesce(max(id), 0) as id from ${table}`)[0].id;
  /** By table and person: who else sat there when they last said yes. */
  const accepted = new Map();
  /** What a restore brought back, and no referee or loser has touched since. */
  const unseen = new Set();
  const kindsOfLoss = new Set();
  const seatedAt = (tableId) => w.store.tables.seats(tableId).map(({ userId }) => userId);

  function lossesAfter(receiptId) {
    const of = (table, what, join = "") =>
      all(
        `select kind, table_id as tableId, user_id as userId, ${what} from ${table} join receipts r on r.id = receipt_id
         join characters c on c.id = from_id ${join} where r.id > ?`,
        receiptId,
      );
    return [...of("ledger", "ledger.gold"), ...of("transfers", "card", "join copies on copies.id = copy_id")];
  }

  function checkStake({ tableId, userId, gold, card }) {
    const table = w.store.tables.get(tableId);
    const { won, deck } = w.store.tables.seats(tableId).find((seat) => seat.userId === userId);
    expect([won, unseen.has(`table ${tableId}`)]).toEqual([false, false]);
    if (card) expect([...deck.order, ...deck.ranks]).toContain(card);
    else expect(gold).toBe(table.stake);
  }

  return {
    kindsOfLoss,
    saidYes: (person, tableId) => accepted.set(`${tableId} ${person.id}`, seatedAt(tableId).sort()),
    lookedAt: (what) => unseen.delete(what),
    restored() {
      for (const { id } of all("select id from tables where status != 'void'")) unseen.add(`table ${id}`);
      for (const { id } of all("select id from championships")) unseen.add(`championship ${id}`);
    },

    /** Each person's gold and copies, over all their characters. */
    books: () =>
      all(`select user_id, sum(gold) as gold, (select group_concat(id order by id) from copies where owner_id in
             (select id from characters where user_id = c.user_id)) as copies from characters c group by user_id`),
    debtsLogged: () => all("select id from interventions where referee_id = '' and action != 'stopped'").length,

    /** `agreed` lists what this step's makers were shown and confirmed: `{ person, kind, gold, card }`. */
    async watch(step, agreed = []) {
      const [receiptId, entryId] = [lastId("receipts"), lastId("interventions")];
      const lobbies = w.store.tables.allLive().filter(({ status }) => status === "lobby");
      const pots = () => all("select championship_id as id, sum(received) as paid from entrants group by 1");
      const potsBefore = pots();
      const result = await step();

      const rulings = all(
        "select id from interventions where id > ? and referee_id = ? and reason != ''",
        entryId,
        w.referee.id,
      );
      for (const loss of lossesAfter(receiptId)) {
        kindsOfLoss.add(`${loss.kind} ${loss.card ? "card" : "gold"}`);
        const fits = ({ person, kind, gold, card }) =>
          person.id === loss.userId && kind === loss.kind && (loss.card ? card === loss.card : gold === loss.gold);
        if (loss.kind === "stake") checkStake(loss);
        else if (isErased(loss.userId)) expect(loss.kind).toMatch(/take|reversal/);
        else if (["take", "move", "reversal"].includes(loss.kind))
          expect(rulings, JSON.stringify(loss)).not.toEqual([]);
        else expect(agreed.some(fits), JSON.stringify(loss)).toBe(true);
      }
      for (const { id, kind, matchId } of lobbies) {
        if (kind !== "official" || matchId !== null || w.store.tables.get(id).setup === null) continue;
        for (const userId of seatedAt(id)) expect(accepted.get(`${id} ${userId}`)).toEqual(seatedAt(id).sort());
      }
      const waiting = ({ id }) => unseen.has(`championship ${id}`);
      if (rulings.length === 0)
        expect(pots().filter((pot) => waiting(pot) && pot.paid > 0)).toEqual(
          potsBefore.filter((pot) => waiting(pot) && pot.paid > 0),
        );
      expect(checkBooks(w.store)).toEqual([]);
      return result;
    },
  };
}
