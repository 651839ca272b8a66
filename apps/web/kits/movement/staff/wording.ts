import type {
  HeadDirection,
  Movement,
  MovementInput,
  StepDirection,
} from "@playpath/game-core/movement";
import { useFormatter, useTranslations } from "next-intl";

/** The staff's words for the terms that movement games share. */
export function useMovementWording() {
  const t = useTranslations("movement");
  const format = useFormatter();
  return {
    directions: (all: readonly (StepDirection | HeadDirection)[]) =>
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
