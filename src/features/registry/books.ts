import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { itemsOf, printRunOf } from "./goods.ts";
import { entries } from "./schema.ts";

const CONTEST = entries.contest.name;
const AT_STAKE = "(t.status = 'running' or t.id in (select table_id from held_stakes))";

/** Each query gives a line for every row that breaks its rule. They read the rows, and trust no code that wrote them. */
const RULES = [
  // Gold
  `select format('Character %d has %d gold, but its ledger entries add up to %d.', id, gold, total) from (
     select id, gold, (select total(gold) from ledger where to_id = c.id)
                    - (select total(gold) from ledger where from_id = c.id) as total from characters c
   ) where gold != total`,
  "select format('Character %d has a negative purse: %d gold.', id, gold) from characters where gold < 0",
  `select format('Character %d has %d gold, less than the %d that it has at stake.', c.id, c.gold, sum(t.stake))
   from characters c join seats s on s.character_id = c.id join tables t on t.id = s.table_id
   where ${AT_STAKE} group by c.id having c.gold < sum(t.stake)`,
  `select format('Receipt %d is a %s, but made or destroyed gold.', r.id, r.kind)
   from receipts r join ledger l on l.receipt_id = r.id
   where r.kind in ('trade', 'stake') and (l.from_id is null or l.to_id is null)`,

  // Copies
  `select format('Copy %d (%s) is not with the owner that its history ends at.', id, card) from copies c
   where not exists (select 1 from transfers where copy_id = c.id)
      or owner_id is not (select to_id from transfers where copy_id = c.id order by id desc limit 1)`,
  `select format('Copy %d was handed on by someone who did not own it (transfer %d).', copy_id, id) from (
     select id, copy_id, from_id, lag(to_id) over (partition by copy_id order by id) as owner_id from transfers
   ) where from_id is not owner_id`,
  `select format('Copy %d (%s) has no owner on its server.', c.id, card)
   from copies c left join characters o on o.id = c.owner_id
   where c.owner_id is not null and o.guild_id is not c.guild_id`,
  `select format('%s #%d has %d owners on server %s.', card, serial, count(*), guild_id) from copies
   where owner_id is not null and serial is not null group by guild_id, card, serial having count(*) > 1`,

  // Holds and debts
  `select format('Copy %d (%s) is held by table %d, with no running game or open debt of its owner.', c.id, card, t.id)
   from holds h join copies c on c.id = h.copy_id join tables t on t.id = h.table_id
   where t.inquiry_since is null
     and not exists (select 1 from seats where ${AT_STAKE} and table_id = t.id and character_id = c.owner_id)
     and not exists (select 1 from debts where table_id = t.id and loser_id = c.owner_id)`,
  `select format('Copy %d (%s) is held for ${CONTEST} %d, which its owner is not in.', c.id, card, h.${CONTEST})
   from entry_holds h join copies c on c.id = h.copy_id
   where c.id in (select copy_id from holds)
      or not exists (select 1 from entries where character_id = c.owner_id and ${CONTEST} = h.${CONTEST})`,
  `select format('Character %d owes a card at table %d, which is not finished.', loser_id, t.id)
   from debts join tables t on t.id = table_id where t.status != 'finished'`,
  `select format('Table %d holds its stakes back, but is not finished.', t.id)
   from held_stakes join tables t on t.id = table_id where t.status != 'finished'`,
];

/** Serials are unique, so a print run is kept if each of them lies within it. */
function beyondPrintRuns(store: TableStore): string[] {
  const issued = store.sqlite.prepare<[], { guildId: string; card: string }>(
    "select distinct guild_id as guildId, card from copies",
  );
  const outside = store.sqlite.prepare<{ guildId: string; card: string; most: number | null }, string>(
    `select format('Copy %d (%s, serial %s) is outside its print run.', id, card, coalesce(serial, 'none')) from copies
     where guild_id = :guildId and card = :card
       and not iif(:most is null, serial is null, coalesce(serial, 0) between 1 and :most)`,
  );
  return issued.all().flatMap(({ guildId, card }) => {
    const catalogue = serverCatalogue(store, guildId);
    const most = itemsOf(catalogue).includes(card) ? (printRunOf(catalogue, card) ?? null) : 0;
    return outside.pluck().all({ guildId, card, most });
  });
}

/** What is wrong with the gold, the copies and the holds of every server; empty when the books are in order. */
export function checkBooks(store: TableStore): string[] {
  // One snapshot, in case the bot is running.
  return store.sqlite.transaction(() => [
    ...RULES.flatMap((rule) => store.sqlite.prepare<[], string>(rule).pluck().all()),
    ...beyondPrintRuns(store),
    ...store.hooks.flatMap((hooks) => hooks.faultsInBooks?.() ?? []),
  ])();
}
