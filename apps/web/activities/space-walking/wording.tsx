import {
  DEFAULT_REACH,
  HEAD_DIRECTIONS,
  isByHand,
  STEP_DIRECTIONS,
} from "@playpath/game-core/movement";
import {
  LEVELS,
  levelAt,
  type RoundForm,
  UNTIMED_STEPS,
  type WalkCondition,
  type WalkEvent,
  type WalkSettings,
  type WalkView,
} from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import { MovementLiveStatus, useMovementWording } from "@/kits/movement/staff/wording";
import { useNumbers } from "@/shared/outcomes/numbers";
import {
  type ActivityWording,
  type Facts,
  type Series,
  those,
  useFacets,
  useOutcomeWords,
} from "@/shared/outcomes/wording";
import type { AssignmentDescription, LiveStatusProps } from "@/shared/staff-activity";
import { SpaceWalkingCover } from "./art/cover";

/** The staff's words for the game's terms. */
export function useWalkWording() {
  const t = useTranslations("walk");
  const { rate } = useNumbers();
  return {
    ...useMovementWording(),
    levelAsks(level: number, form: RoundForm) {
      const { durationMs, headTurns } = levelAt(level);
      const values = { minutes: durationMs / 60_000, steps: UNTIMED_STEPS, turns: `${headTurns}` };
      return t(form === "timed" ? "levelAsks" : "levelAsksUntimed", values);
    },
    rate,
  };
}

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

type Move = Extract<WalkEvent, { kind: "step" | "head_turn" }>;

export function useMoveFacts() {
  const t = useTranslations();
  const { seconds } = useOutcomeWords();
  return ({ kind, payload }: Move): Facts => ({
    title: t(`movement.name.${kind}`, { direction: payload.direction }),
    outcome: t(payload.unbroken ? "replay.facts.complete" : "replay.facts.broken"),
    rows: {
      out: seconds(payload.outMs),
      back: seconds(payload.totalMs),
      input: t(`movement.input.${payload.input}`),
    },
  });
}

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
