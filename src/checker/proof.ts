import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { type Content, type Html, html } from "../record/page/html.ts";
import { type Outline, sentence } from "../record/page/outline.ts";

type Claims = Record<"proved" | "unproved", (Phrase | false)[]>;

/** A record with a fault proves that fault, and whichever seals were checked before it. */
function claimsOf({ report: { verdict, names, checks, houseRules }, name }: Outline): Claims {
  if (verdict === "unreadable" || names.length === 0)
    return { proved: [], unproved: [phrase("checker.unproved.unreadable")] };
  const isReplayed = verdict === "clean" || verdict === "unfinished";
  const decks = (checked: boolean): string =>
    (checks?.fingerprints ?? [])
      .flatMap((fingerprint, seat) => ((fingerprint?.checked ?? false) === checked ? [name(seat)] : []))
      .join(", ");
  const isOpened = checks?.sealOpened ?? false;
  return {
    proved: [
      (isReplayed || verdict === "illegal") && phrase(`checker.proved.${verdict}`),
      isOpened && phrase("checker.proved.dice"),
      decks(true) !== "" && phrase("checker.proved.decks", { names: decks(true) }),
    ],
    unproved: [
      !isReplayed && phrase(`checker.unproved.${verdict}`),
      checks !== null && !isOpened && phrase("checker.unproved.dice"),
      decks(false) !== "" && phrase("checker.unproved.decks", { names: decks(false) }),
      verdict !== "partial" && phrase("checker.unproved.moves"),
      houseRules.length > 0 && phrase("checker.unproved.houseRules"),
      decks(true) !== "" && phrase("checker.unproved.shuffle"),
      phrase("checker.unproved.host"),
    ],
  };
}

/** What the check proved and what it did not, in plain words. */
export function proofSection(outline: Outline): Html {
  const { t } = outline;
  const claims = claimsOf(outline);
  const list = (kind: keyof Claims): Content => {
    const items = claims[kind].flatMap((claim) => (claim ? [html`<li>${sentence(t, claim)}</li>`] : []));
    return items.length > 0 && html`<h2>${t(`checker.${kind}.heading`)}</h2><ul id="${kind}">${items}</ul>`;
  };
  return html`<section class="proof">${list("proved")}${list("unproved")}</section>`;
}
