import { isByHand } from "@playpath/game-core/movement";
import type { WalkCondition } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import { type ActivityWording, type Series, those } from "@/shared/outcomes/wording";
import { useFacets } from "./results/use-facets";

export function useWalkOutcomeWording(): ActivityWording {
  const t = useTranslations("walkResults.cautions");
  const facetsOf = useFacets();
  return {
    facets(condition: WalkCondition, changes) {
      const { assessment: _, ...facets } = facetsOf({ condition, changes });
      return facets;
    },
    cautions(series: readonly Series<WalkCondition>[]) {
      const byCamera = series.some(({ condition }) => condition.inputs.includes("camera"));
      const byHand = series.some(({ condition }) => isByHand(condition.inputs));
      return {
        clinical: those(byCamera && t("inferred"), byHand && t("keys")),
        family: those(byCamera && t("inferredForFamily")),
      };
    },
  };
}
