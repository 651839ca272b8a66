import type {
  HeadDirection,
  Movement,
  MovementInput,
  StepDirection,
} from "@playpath/game-core/movement";
import { levelAt, type RoundForm, UNTIMED_STEPS } from "@playpath/game-core/space-walking";
import { useFormatter, useTranslations } from "next-intl";
import { useNumbers } from "@/shared/charts/use-numbers";

/** The staff's words for the game's terms. */
export function useWalkWording() {
  const t = useTranslations("walk");
  const format = useFormatter();
  const { percent, rate } = useNumbers();
  return {
    levelAsks(level: number, form: RoundForm) {
      const { durationMs, headTurns } = levelAt(level);
      const values = { minutes: durationMs / 60_000, steps: UNTIMED_STEPS, turns: `${headTurns}` };
      return t(form === "timed" ? "levelAsks" : "levelAsksUntimed", values);
    },
    directions: (all: readonly (StepDirection | HeadDirection)[]) =>
      format.list(all.map((one) => t(`direction.${one}`).toLowerCase())),
    movement: ({ kind, direction }: { kind: Movement["kind"]; direction: string }) =>
      t(`movement.${kind}`, { direction }),
    inputs: (all: readonly MovementInput[]) =>
      format.list(all.map((one) => t(`input.${one}`))) || t("notRecorded"),
    seconds: (ms: number) => t("seconds", { seconds: ms / 1000 }),
    clock(ms: number) {
      const seconds = Math.floor(ms / 1000);
      return `${Math.floor(seconds / 60)}:${format.number(seconds % 60, { minimumIntegerDigits: 2 })}`;
    },
    share: percent,
    rate,
  };
}
