import { guaranteed } from "../../engine/result";
import type { ConceptSettings } from "./settings-schema";
import { type ExemplarRole, TEACHING_ROLES, type Template } from "./vocabulary";

export interface Level {
  readonly fieldSize: number;
  readonly sameCategory: boolean;
  readonly roles: readonly ExemplarRole[];
}

const level = (fieldSize: number, pictures: number, sameCategory = false): Level => ({
  fieldSize,
  sameCategory,
  roles: TEACHING_ROLES.slice(0, pictures),
});

// Each level differs from the next in more than field size, so that a step still means something
// when a clinician holds the field fixed.
const TWO_CARDS = [level(2, 2), level(2, 3), level(2, 4), level(2, 5)];
const LADDERS: Partial<Record<Template, readonly Level[]>> = {
  single_choice: TWO_CARDS,
  image_match: TWO_CARDS,
  discrimination: [level(2, 2), level(2, 3), level(3, 4), level(3, 4, true), level(4, 5, true)],
};

/** Use and the probe teach nothing, so they have no ladder to climb. */
const STEADY = level(2, 2);

export const teaches = (template: Template) => template in LADDERS;

export const topLevel = ({ template }: Pick<ConceptSettings, "template">) =>
  LADDERS[template]?.length ?? null;

export function clampLevel(settings: ConceptSettings, wanted: number): number {
  return Math.max(1, Math.min(wanted, topLevel(settings) ?? wanted));
}

export function levelsOf(settings: Pick<ConceptSettings, "template" | "fieldSize">): Level[] {
  return (LADDERS[settings.template] ?? [STEADY]).map((step) => ({
    ...step,
    fieldSize: settings.fieldSize ?? step.fieldSize,
  }));
}

export function levelAt(settings: ConceptSettings, difficulty: number): Level {
  const index = teaches(settings.template) ? difficulty - 1 : 0;
  return guaranteed(levelsOf(settings)[index], `level ${difficulty}`);
}
