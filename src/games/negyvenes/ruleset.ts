import * as z from "zod";
import data from "../../../assets/ruleset.json" with { type: "json" };

// Tables store these values for ever: a field may be added, as an optional one, but none may change its meaning.

/** A card or a rank is its name, spelled as in the ruleset. */
export type Card = string;
export type Rank = string;

export const DECK_SIZE = 27;
export const MAX_RANKS = 3;
export const FORTY = 40;

export const SWITCHES = ["pap-saját", "élet-kaszás", "császár-vakon", "orgyilkos-mindent", "tükör-célzott"] as const;
export type Switch = (typeof SWITCHES)[number];

const count = z.int().positive();

const stepSchema = z.strictObject({
  do: z.enum([
    "draw",
    "discard",
    "reset",
    "jail",
    "steal",
    "look",
    "poison",
    "act",
    "knockOut",
    "stealAndKeepOne",
    "stealAndKeepAny",
    "exchange",
    "keepOnlyNumbers",
    "keepOnlyBaseNumbers",
  ]),
  count: count.optional(),
  /** Whom the step acts on; by default the effect's targets. */
  on: z.enum(["self", "everyone"]).optional(),
});

const effectSchema = z.strictObject({
  /** Whom the effect is aimed at. With the first four aims, the player names the targets. */
  aim: z.enum(["another", "anyone", "opponent", "pair", "everyoneElse", "nobody"]),
  steps: z.array(stepSchema).min(1),
});

const entry = {
  name: z.string(),
  /** Base cards have no print run, and rare ones no price. */
  printRun: count.optional(),
  price: count.optional(),
  /** What playing the card does. A rank's effect is an action, once a deal. */
  effect: effectSchema.optional(),
  /** This field and those below are for what a community adds. A record's entry has no print run or price. */
  invented: z.boolean().optional(),
  /** No deck may bring a retired card or rank to a table. */
  retired: z.boolean().optional(),
  flavour: z.string().optional(),
  /** One of the academy's drawings, or the hash of an uploaded picture. */
  emblem: z.union([z.strictObject({ drawing: z.string() }), z.strictObject({ upload: z.string() })]).optional(),
};

const cardSchema = z
  .strictObject({
    ...entry,
    points: z.int().nonnegative(),
    inBaseDeck: z.int().min(1).max(2).optional(),
    aliases: z.array(z.string()).optional(),
    answer: z
      .strictObject({
        does: z.enum(["turnBack", "cancel"]),
        to: z.union([z.array(z.string()), z.enum(["everyCard", "namedTargets"])]),
        /** The cards that this one would answer too, but for a ruling. */
        ruledOut: z.array(z.string()).optional(),
      })
      .optional(),
  })
  .refine((card) => !card.inBaseDeck !== !card.printRun, "needs either inBaseDeck or printRun");

const rankSchema = z.strictObject({
  ...entry,
  /** The record's word for using its effect. */
  word: z.string().optional(),
  limits: z.partialRecord(z.enum(["draw", "swap", "swapExtra"]), count).optional(),
  /** Points added to each such card in the rank owner's hand, or to every card if none is named. */
  bonus: z.strictObject({ card: z.string().optional(), points: z.int() }).optional(),
  pair: z
    .strictObject({ cards: z.tuple([z.string(), z.string()]), points: count, for: z.enum(["owner", "everyone"]) })
    .optional(),
  takesBackFrom: z.enum(["self", "anyone"]).optional(),
  spies: z.boolean().optional(),
  callsOutOfTurn: z.boolean().optional(),
  /** A trigger with a `card` is set off only when the rank's owner plays that card. */
  trigger: z
    .strictObject({
      does: z.enum(["leaveKnockedOut", "stealSeen", "stealSeenBlind", "interceptSteal", "takeDiscarded"]),
      card: z.string().optional(),
    })
    .optional(),
});

/** A ruleset's cards and ranks are in catalogue order. */
const rulesetSchema = z
  .strictObject({
    baseDeckPrice: count,
    cards: z.array(cardSchema),
    ranks: z.array(rankSchema),
    switches: z.array(z.enum(SWITCHES)).optional(),
  })
  .refine(
    ({ cards }) => cards.reduce((sum, { inBaseDeck = 0 }) => sum + inBaseDeck, 0) === DECK_SIZE,
    `the base deck must have ${DECK_SIZE} cards`,
  );

export type StepEntry = z.infer<typeof stepSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Aim = Effect["aim"];
export type CardEntry = z.infer<typeof cardSchema>;
export type RankEntry = z.infer<typeof rankSchema>;
export type Emblem = NonNullable<CardEntry["emblem"]>;
export type Limit = keyof NonNullable<RankEntry["limits"]>;
export type Ruleset = z.infer<typeof rulesetSchema>;

export function checkRuleset(candidate: unknown): Ruleset {
  const result = rulesetSchema.safeParse(candidate);
  if (!result.success) throw new Error(`assets/ruleset.json is wrong:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export const STANDARD_RULESET: Ruleset = checkRuleset(data);

/** How many players each aim has its user name. */
export const NAMED: Record<Aim, number> = { another: 1, anyone: 1, opponent: 1, pair: 2, everyoneElse: 0, nobody: 0 };
