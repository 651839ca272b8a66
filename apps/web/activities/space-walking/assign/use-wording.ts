import { levelAt, type RoundForm, UNTIMED_STEPS } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import { useMovementWording } from "@/kits/movement/staff/wording";
import { useNumbers } from "@/shared/outcomes/numbers";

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
