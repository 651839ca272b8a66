import { CONCEPT_TEMPLATES } from "@playpath/game-core/concepts";
import {
  type ConceptSettings,
  defaultSettings,
  scoringOf,
  type TemplateName,
} from "@playpath/game-core/language";

/** What the editor holds: settings that several games share, and each game's number of trials. */
export interface Choices extends Omit<ConceptSettings, "template" | "trials"> {
  templates: TemplateName[];
  trials: Partial<Record<TemplateName, number>>;
}

export const GAMES = CONCEPT_TEMPLATES.map(({ name }) => name);

interface Offer {
  key: string;
  category: string;
  companions: readonly string[];
  problems: readonly string[];
}

export function choicesFrom(
  { template, trials, ...shared } = defaultSettings(CONCEPT_TEMPLATES[0].name, []),
): Choices {
  return { ...shared, templates: [template], trials: { [template]: trials } };
}

/** One for each chosen game, in teaching order. */
export function settingsFrom({ templates, trials, ...shared }: Choices): ConceptSettings[] {
  return GAMES.filter((template) => templates.includes(template)).map((template) => ({
    ...shared,
    template,
    trials: trials[template] ?? defaultSettings(template, []).trials,
    // With one card a probe could not be got wrong.
    fieldSize:
      scoringOf({ template }) === "probe" && shared.fieldSize === 1 ? null : shared.fieldSize,
  }));
}

const domainOf = (category: string) => category.split(".")[0];

/** A second target. It is from another category, since only then is each the other's distractor at every level. */
export function partnerFor<Concept extends Offer>(
  first: Concept,
  library: readonly Concept[],
): Concept | undefined {
  const candidates = library.filter(
    ({ category, problems }) =>
      domainOf(category) !== domainOf(first.category) && problems.length === 0,
  );
  return candidates.find(({ key }) => first.companions.includes(key)) ?? candidates[0];
}

/** The keys of every concept that play with these targets may show. */
export const conceptsShown = (targets: readonly string[], library: readonly Offer[]) =>
  new Set(
    library.flatMap(({ key, companions }) => (targets.includes(key) ? [key, ...companions] : [])),
  );
