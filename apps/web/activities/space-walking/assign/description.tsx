import { DEFAULT_REACH, HEAD_DIRECTIONS, STEP_DIRECTIONS } from "@playpath/game-core/movement";
import type { WalkView } from "@playpath/game-core/space-walking";
import { LEVELS, levelAt, type WalkSettings } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import { MovementLiveStatus } from "@/kits/movement/staff/live-status";
import type { AssignmentDescription, LiveStatusProps } from "@/shared/staff-activity";
import { SpaceWalkingCover } from "../art/cover";
import { useWalkWording } from "./use-wording";

export function useWalkDescription(stored: object): AssignmentDescription {
  const t = useTranslations("walk");
  const words = useWalkWording();
  const settings = stored as WalkSettings;
  const { form, ceiling, promotionSteps, stepDirections, headDirections, reach } = settings;
  const steps = promotionSteps.slice(0, ceiling - 1).join(" / ");
  const someTurns = levelAt(ceiling).headTurns && headDirections.length < HEAD_DIRECTIONS.length;
  return {
    title: t("title"),
    subject: t(`form.${form}`),
    facts: [
      form === "timed" &&
        steps &&
        t("facts.promotion", { steps, rounds: settings.promotionRounds }),
      stepDirections.length < STEP_DIRECTIONS.length &&
        t("facts.steps", { directions: words.directions(stepDirections) }),
      someTurns && t("facts.turns", { directions: words.directions(headDirections) }),
      reach.stepMm !== DEFAULT_REACH.stepMm && t("facts.stepSize", { mm: reach.stepMm }),
    ].flatMap((fact) => fact || []),
    levels: LEVELS.slice(0, ceiling).map((_, index) => words.levelAsks(index + 1, form)),
  };
}

export function WalkThumbnail() {
  return <SpaceWalkingCover className="h-14 w-20 rounded-base sm:w-24" />;
}

export function WalkLiveStatus(props: LiveStatusProps) {
  const t = useTranslations("walk");
  const view = props.view as WalkView;
  return <MovementLiveStatus view={view} score={t("liveSteps", { steps: view.steps })} />;
}
