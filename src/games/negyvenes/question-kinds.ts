import { answer } from "./answers.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Question } from "./moves.ts";
import type { QuestionKind } from "./questions.ts";
import { STEPS } from "./steps/index.ts";
import { TRIGGERS } from "./triggers/index.ts";

const OF_STEPS = [answer, ...Object.values(STEPS).flatMap(({ asks }) => asks ?? [])];
const ALL = [...OF_STEPS, ...Object.values(TRIGGERS).map(({ asks }) => asks)];

export function kindOf(type: Question["type"]): QuestionKind {
  const kind = ALL.find((candidate) => candidate.type === type);
  if (!kind) throw new RangeError(`nothing asks the question ${type}`);
  return kind;
}

/** The questions that can come up under a ruleset. */
export function kindsIn({ ruleset }: Catalogue): QuestionKind[] {
  const ofRanks = ruleset.ranks.flatMap(({ trigger }) => (trigger ? [TRIGGERS[trigger.does].asks] : []));
  return [...new Set([...OF_STEPS, ...ofRanks])];
}
