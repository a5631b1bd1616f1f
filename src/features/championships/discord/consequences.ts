import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import type { Asker } from "../../../tables/hooks.ts";
import type { TableStore } from "../../../tables/store.ts";
import { logLook } from "../../registry/looks.ts";
import { type Contest, contestOf, isLive, type Match, namesIn, resultsInDoubt } from "../contest.ts";
import { onlyIn } from "../corrections.ts";
import { awardsOf, namedAwards, undecidedLines } from "../ending.ts";
import { debtLines, dueTo, payersOf } from "../pot.ts";
import { isOpen } from "../rules/draw.ts";
import type { Entrant } from "../schema.ts";

const MOST_NAMED = 12;

const listed = (names: readonly (string | number)[]): string =>
  names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");

/** The matches that are taken out of the draw. */
export function removedMatches(before: Contest, after: Contest): Match[] {
  const kept = new Set(after.matches.map(({ id }) => id));
  return before.matches.filter(({ id }) => !kept.has(id));
}

function stateLines(store: TableStore, before: Contest, after: Contest): Phrase[] {
  const { status, pot, isSuspended } = after.championship;
  if (isSuspended) return [phrase("championship.follows.suspended")];
  if (status === "cancelled") return [phrase("championship.follows.cancelled")];
  if (status === "signup") return [];
  if (status === "running")
    return [phrase(`championship.follows.${isLive(before.championship) ? "goesOn" : "runsAgain"}`)];
  if (after.matches.some(isOpen)) return undecidedLines(after);
  return [
    phrase(`championship.follows.${isLive(before.championship) ? "ends" : "standings"}`),
    ...namedAwards(awardsOf(store, after)).map(({ place, name, prize }) =>
      phrase(`championship.follows.${prize > 0 ? "prize" : "winner"}`, { place, name, prize }),
    ),
    ...(pot === "held"
      ? [phrase(`championship.follows.${resultsInDoubt(after).length > 0 ? "inDoubt" : "held"}`)]
      : []),
  ];
}

function paymentLines(before: Contest, after: Contest): Phrase[] {
  const gained = ({ id, received }: Entrant): number => received - before.entrant(id).received;
  const moved = after.field.filter((entrant) => gained(entrant) !== 0).sort((a, b) => gained(a) - gained(b));
  if (moved.length === 0) return [];
  const changes = moved.map(
    (entrant) => `${entrant.name} ${gained(entrant) > 0 ? "+" : "−"}${Math.abs(gained(entrant))}`,
  );
  return [phrase("championship.follows.gold", { names: listed(changes) })];
}

/** A line for each kind of change to the draw that there is. */
function drawLines(store: TableStore, before: Contest, after: Contest): Phrase[] {
  const running = before.matches.flatMap(({ games }) => games.filter(({ status }) => status === "running"));
  const voided = running.filter(({ tableId }) => store.tables.get(tableId).status === "void");
  const redrawn = removedMatches(before, after).filter(({ by }) => by !== "bye");
  const [wasRunning, isRunning] = [before, after].map(({ championship }) => championship.status === "running");
  const openNow = new Set(after.matches.filter(isOpen).map(({ id }) => id));
  const reopened = before.matches.filter((was) => !isOpen(was) && openNow.has(was.id));
  const changes = [
    ["voided", voided.map(({ number }) => number)],
    ["redrawn", redrawn.map((match) => namesIn(before, match))],
    ["reopened", isRunning ? reopened.map((match) => namesIn(before, match)) : []],
    ["out", wasRunning ? onlyIn(before, after).map(({ name }) => name) : []],
    ["back", isRunning ? onlyIn(after, before).map(({ name }) => name) : []],
  ] as const;
  return changes.flatMap(([what, names]) =>
    names.length > 0 ? phrase(`championship.follows.${what}`, { names: listed(names) }) : [],
  );
}

/** Tries `step` without storing it, and says what would follow. It throws what the step would. */
export function consequencesOf(store: TableStore, asker: Asker, before: Contest, step: () => void): Phrase[] {
  const { lines, short } = store.rehearse(() => {
    step();
    const after = contestOf(store, before.championship.id);
    const debts = debtLines(after).slice(0, MOST_NAMED);
    return {
      lines: [
        ...drawLines(store, before, after),
        ...stateLines(store, before, after),
        ...paymentLines(before, after),
        ...debts,
      ],
      short: payersOf(before, after).filter((payer) => payer.received > dueTo(after.championship, payer)),
    };
  });
  // Whoever cannot give it all back gives all that they have free, so the lines show their purse.
  for (const { userId, name } of short)
    logLook(store, asker, { action: "collection", of: userId === null ? [] : [userId], name });
  return lines;
}
