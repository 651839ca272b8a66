import {
  isBeforeSetUp,
  type Movement,
  type MovementInput,
  type MovementView,
} from "@playpath/game-core/movement";
import { useFormatter, useTranslations } from "next-intl";

/** The staff's words for the terms that movement games share. */
export function useMovementWording() {
  const t = useTranslations("movement");
  const format = useFormatter();
  return {
    directions: (all: readonly Movement["direction"][]) =>
      format.list(all.map((one) => t(`direction.${one}`).toLowerCase())),
    movement: ({ kind, direction }: { kind: Movement["kind"]; direction: string }) =>
      t(`name.${kind}`, { direction }),
    inputs: (all: readonly MovementInput[]) =>
      format.list(all.map((one) => t(`input.${one}`))) || t("notRecorded"),
    seconds: (ms: number) => t("seconds", { seconds: ms / 1000 }),
    clock(ms: number) {
      const seconds = Math.floor(ms / 1000);
      return `${Math.floor(seconds / 60)}:${format.number(seconds % 60, { minimumIntegerDigits: 2 })}`;
    },
  };
}

/** `score` is the game's own count so far, in words. */
export function MovementLiveStatus({ view, score }: { view: MovementView; score: string }) {
  const t = useTranslations("movement.live");
  const { phase, cue, level, lost, reporting } = view;
  const placing = lost && phase === "countdown";
  const stage = reporting ? "reporting" : placing ? "placing" : phase;
  const doing = cue && !lost ? t("cue", { ...cue.movement }) : t("phase", { phase: stage });
  return (
    <>
      {t("status", { doing, score })}
      {!isBeforeSetUp(phase) && (
        <span className="block font-normal text-muted text-sm">{t("fixed", { level })}</span>
      )}
    </>
  );
}
