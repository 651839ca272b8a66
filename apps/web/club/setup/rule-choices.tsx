import { BOARD_SIZES, LOCK_OUT_MS, PACE_LIMITS, PENALTIES } from "@playpath/game-core/cards";
import type { MatchOptions } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Choice } from "@/club/frame/choice";
import { useClub } from "@/club/store/club";

const TIME_LIMITS_MS = [null, 180_000, 300_000, 600_000];
const TARGET_SCORES = [null, 3, 5, 10];
const PACES = [PACE_LIMITS.min, 1.5, 2, 3, 5, PACE_LIMITS.max];

interface RuleProps<Name extends keyof MatchOptions> {
  options: Pick<MatchOptions, Name>;
  onChange(changes: Pick<MatchOptions, Name>): void;
}

export function BoardSizeChoice({ options, onChange }: RuleProps<"boardSize">) {
  const t = useTranslations("club.setup.boardSize");
  return (
    <Choice
      label={t("label")}
      options={BOARD_SIZES}
      value={options.boardSize}
      nameOf={(count) => t("cards", { count })}
      onChange={(boardSize) => onChange({ boardSize })}
    />
  );
}

export function PenaltyChoice({ options, onChange }: RuleProps<"penalty">) {
  const t = useTranslations("club.setup.penalty");
  return (
    <Choice
      label={t("label")}
      options={PENALTIES}
      value={options.penalty}
      nameOf={(penalty) => t(penalty, { seconds: LOCK_OUT_MS / 1_000 })}
      onChange={(penalty) => onChange({ penalty })}
    />
  );
}

export function TimeLimitChoice({ options, onChange }: RuleProps<"timeLimitMs">) {
  const t = useTranslations("club.setup.timeLimit");
  return (
    <Choice
      label={t("label")}
      options={TIME_LIMITS_MS}
      value={options.timeLimitMs}
      nameOf={(ms) => (ms ? t("minutes", { count: ms / 60_000 }) : t("none"))}
      onChange={(timeLimitMs) => onChange({ timeLimitMs })}
    />
  );
}

export function LengthChoice({ options, onChange }: RuleProps<"targetScore">) {
  const t = useTranslations("club.setup.length");
  return (
    <Choice
      label={t("label")}
      options={TARGET_SCORES}
      value={options.targetScore}
      nameOf={(count) => (count ? t("points", { count }) : t("deck"))}
      onChange={(targetScore) => onChange({ targetScore })}
    />
  );
}

/** Pace is a need rather than a rule, so it is remembered wherever it is chosen. */
export function PaceChoice({ of }: { of: "opponent" | "stage" | "buzz" }) {
  const t = useTranslations("club.setup.pace");
  const { settings, change } = useClub();
  return (
    <Choice
      label={t("label")}
      hint={t(of)}
      options={PACES}
      value={settings.pace}
      nameOf={(pace) => (pace === 1 ? t("usual") : t("times", { pace }))}
      onChange={(pace) => change({ pace })}
    />
  );
}

/** The player's defaults, with what they vary for this one match. */
export function useOptions() {
  const { matchOptions } = useClub();
  const [varied, setVaried] = useState<Partial<MatchOptions>>({});
  return {
    options: { ...matchOptions, ...varied },
    onChange: (changes: Partial<MatchOptions>) => setVaried({ ...varied, ...changes }),
  };
}
