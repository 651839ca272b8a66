import type { WalkEvent } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import { type Facts, useOutcomeWords } from "@/shared/outcomes/wording";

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
