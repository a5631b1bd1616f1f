import type { Phrase } from "../../lib/text/phrase.ts";

/**
 * The values by which a phrase states what someone lacks and could get. They travel with the phrase, so a refusal
 * that quotes it among other reasons states the lack too.
 */
export const LACKS = {
  /** With no `userId`, it is whoever asks. */
  character: (userId = "") => ({ lacksCharacter: userId }),
  gold: (shortBy: number) => ({ lacksGold: shortBy }),
  card: (name: string) => ({ lacksCard: name }),
};

export interface Lack {
  hasNoCharacter: boolean;
  gold?: number;
  cards: string[];
}

/** The values of a phrase, and of all the phrases inside it. */
function valuesIn({ values = {} }: Phrase): NonNullable<Phrase["values"]>[] {
  const inner = Object.values(values).flatMap((value) => (typeof value === "object" ? value : []));
  return [values, ...inner.flatMap(valuesIn)];
}

export function lackStatedBy(refusal: Phrase, askerId: string): Lack | undefined {
  const stated = valuesIn(refusal);
  const hasNoCharacter = ["", askerId].some((userId) => userId === refusal.values?.lacksCharacter);
  const [gold] = stated.flatMap(({ lacksGold }) => (typeof lacksGold === "number" ? lacksGold : []));
  const cards = stated.flatMap(({ lacksCard }) => (typeof lacksCard === "string" ? lacksCard : []));
  return hasNoCharacter || gold !== undefined || cards.length > 0 ? { hasNoCharacter, gold, cards } : undefined;
}
