import { DEFAULT_REACH, HEAD_DIRECTIONS, STEP_DIRECTIONS } from "@playpath/game-core/movement";
import { useTranslations } from "next-intl";
import { useAssessmentFacet } from "@/shared/charts/use-assessment-facet";
import { useWalkWording } from "../assign/use-wording";
import type { Condition, WalkPhase } from "./figures";

const isUsual = (reach: NonNullable<Condition["reach"]>) =>
  (Object.keys(reach) as (keyof typeof reach)[]).every((key) => reach[key] === DEFAULT_REACH[key]);

/** A round's conditions in words. What is as usual goes unsaid, unless it has just changed. */
export function useFacets() {
  const t = useTranslations("walk");
  const assessmentOf = useAssessmentFacet();
  const words = useWalkWording();
  return ({
    condition,
    changes = [],
  }: Pick<WalkPhase, "condition"> & { changes?: readonly string[] }) => {
    const { level, form, inputs, directions, reach } = condition;
    const { steps, turns } = directions;
    const limited = [
      steps.length < STEP_DIRECTIONS.length &&
        t("facts.steps", { directions: words.directions(steps) }),
      turns.length > 0 &&
        turns.length < HEAD_DIRECTIONS.length &&
        t("facts.turns", { directions: words.directions(turns) }),
    ].filter(Boolean);
    const showsReach = reach && (changes.includes("reach") || !isUsual(reach));
    return {
      assessment: assessmentOf(condition.assessment, changes),
      level: t("level", { level }),
      form: t(`form.${form}`),
      inputs: words.inputs(inputs),
      directions:
        limited.join(" · ") || (changes.includes("directions") ? t("facts.everyDirection") : null),
      reach: showsReach ? t("facts.reach", { ...reach }) : null,
    };
  };
}

export const inOneLine = (facets: Record<string, string | null>) =>
  Object.values(facets).filter(Boolean).join(" · ");
