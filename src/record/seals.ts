import { fingerprintOf, sealedRolls, sealOf } from "../engine/dice.ts";
import { at } from "../lib/lists.ts";
import { phrase, Refusal } from "../lib/text/phrase.ts";
import { bare, clip } from "../lib/text/typing.ts";
import { type Fault, FaultFound } from "./fault.ts";
import type { Sheet } from "./sheet.ts";

type Hex = { line: number; value: string } | undefined;

export interface Seals {
  seal: Hex;
  seed: Hex;
  decks: { fingerprint: Hex; salt: Hex }[];
}

/** What was really checked. A check whose input is absent is skipped. */
export interface SealChecks {
  seal: string | null;
  sealOpened: boolean;
  /** How many rolls were compared with the seed; null without a seed. */
  rollsChecked: number | null;
  /** By seat, with null where the record gives none. Empty in a game without decks of one's own. */
  fingerprints: ({ value: string; checked: boolean } | null)[];
}

function readHex(body: string): string {
  const hex = bare(body);
  if (!/^[0-9a-f]+$/i.test(hex)) throw new Refusal("record.notHex", { text: clip(body, 70) });
  return hex.toLowerCase();
}

export function readSeals(sheet: Sheet): Seals {
  return {
    seal: sheet.value("Pecsét", readHex),
    seed: sheet.value("Mag", readHex),
    decks: (sheet.knows("Lenyomat") ? sheet.names : []).map((_, seat) => ({
      fingerprint: sheet.value("Lenyomat", readHex, seat),
      salt: sheet.value("Só", readHex, seat),
    })),
  };
}

const sealFault = (line: number, cause: Fault["cause"]): FaultFound => new FaultFound({ code: "seal", line, cause });

/** Checks the seal, then each deck's fingerprint, then each roll, and throws at the first that is false. */
export function checkSeals(
  sheet: Sheet,
  { seal, seed, decks }: Seals,
  orders: (readonly string[] | null)[],
): SealChecks {
  if (seal && seed && sealOf(seed.value) !== seal.value) throw sealFault(seal.line, phrase("record.fault.seal"));

  const fingerprints = decks.map(({ fingerprint, salt }, seat) => {
    if (!fingerprint) return null;
    const order = orders[seat];
    if (salt && order && fingerprintOf(salt.value, order) !== fingerprint.value) {
      throw sealFault(fingerprint.line, phrase("record.fault.fingerprint", { name: at(sheet.names, seat) }));
    }
    return { value: fingerprint.value, checked: Boolean(salt && order) };
  });

  const roll = seed && sealedRolls(seed.value);
  for (const [index, { number, seat, sides, result }] of sheet.rolls.entries()) {
    const due = roll ? roll(index + 1, sides) : result;
    if (due === result) continue;
    throw sealFault(
      number,
      phrase("record.fault.roll", { name: at(sheet.names, seat), k: index + 1, sides, result, due }),
    );
  }
  return {
    seal: seal?.value ?? null,
    sealOpened: Boolean(seal && seed),
    rollsChecked: seed ? sheet.rolls.length : null,
    fingerprints,
  };
}
