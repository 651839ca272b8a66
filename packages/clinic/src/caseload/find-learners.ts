import { z } from "zod";

export const LONGEST_SEARCH = 200;

export const searchInput = z.object({ q: z.string().max(LONGEST_SEARCH).default("") });

const fold = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();

/** Those whose name or record number holds every word typed. Words that begin so come first. */
export function findLearners<Learner extends { name: string; reference: string }>(
  learners: readonly Learner[],
  query: string,
): Learner[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...learners];
  const beginning: Learner[] = [];
  const within: Learner[] = [];
  for (const learner of learners) {
    const text = fold(` ${learner.name} ${learner.reference}`);
    if (words.every((word) => text.includes(` ${word}`))) beginning.push(learner);
    else if (words.every((word) => text.includes(word))) within.push(learner);
  }
  return [...beginning, ...within];
}
