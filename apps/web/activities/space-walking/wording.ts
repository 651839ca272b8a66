import {
  DEFAULT_REACH,
  HEAD_DIRECTIONS,
  isByHand,
  STEP_DIRECTIONS,
} from "@playpath/game-core/movement";
import type { WalkCondition } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import { type ActivityWording, type Series, those, useFacets } from "@/shared/outcomes/wording";
import { useWalkWording } from "./assign/use-wording";

const isUsual = (reach: NonNullable<WalkCondition["reach"]>) =>
  (Object.keys(reach) as (keyof typeof reach)[]).every((key) => reach[key] === DEFAULT_REACH[key]);

export const useRoundFacets = () => useFacets(useWalkOutcomeWording());

export function useWalkOutcomeWording(): ActivityWording {
  const t = useTranslations("walk");
  const caution = useTranslations("walkResults.cautions");
  const words = useWalkWording();
  return {
    // What is as usual goes unsaid, unless it has just changed.
    facets(condition: WalkCondition, changes) {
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
        level: t("level", { level }),
        form: t(`form.${form}`),
        inputs: words.inputs(inputs),
        directions:
          limited.join(" · ") ||
          (changes.includes("directions") ? t("facts.everyDirection") : null),
        reach: showsReach ? t("facts.reach", { ...reach }) : null,
      };
    },
    cautions(series: readonly Series<WalkCondition>[]) {
      const byCamera = series.some(({ condition }) => condition.inputs.includes("camera"));
      const byHand = series.some(({ condition }) => isByHand(condition.inputs));
      return {
        clinical: those(byCamera && caution("inferred"), byHand && caution("keys")),
        family: those(byCamera && caution("inferredForFamily")),
      };
    },
  };
}
