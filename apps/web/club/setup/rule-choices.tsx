import { BOARD_SIZES, LOCK_OUT_MS, PACE_LIMITS, PENALTIES } from "@playpath/game-core/cards";
import type { MatchOptions } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Choice } from "@/club/frame/choice";
import { useClub } from "@/club/store/club";

const TIME_LIMITS_MS = [null, 180_000, 300_000, 600_000];
const TARGET_SCORES = [null, 3, 5, 10];
const PACES = [PACE_LIMITS.min, 1.5, 2, 3, 5, PACE_LIMITS.max];

const RULES = ["targetScore", "boardSize", "penalty", "timeLimitMs"] as const;
type Rule = (typeof RULES)[number];

interface RuleChoicesProps {
  /** Those to offer, in order. */
  rules?: readonly Rule[];
  options: MatchOptions;
  onChange(changes: Partial<Pick<MatchOptions, Rule>>): void;
}

export function RuleChoices({ rules = RULES, options, onChange }: RuleChoicesProps) {
  const t = useTranslations("club.setup");
  const choice = <Name extends Rule>(
    rule: Name,
    label: string,
    values: readonly MatchOptions[Name][],
    nameOf: (value: MatchOptions[Name]) => string,
  ) => (
    <Choice
      key={rule}
      {...{ label, nameOf }}
      options={values}
      value={options[rule]}
      onChange={(value) => onChange({ [rule]: value })}
    />
  );
  const choices = {
    targetScore: choice("targetScore", t("length.label"), TARGET_SCORES, (count) =>
      count ? t("length.points", { count }) : t("length.deck"),
    ),
    boardSize: choice("boardSize", t("boardSize.label"), BOARD_SIZES, (count) =>
      t("boardSize.cards", { count }),
    ),
    penalty: choice("penalty", t("penalty.label"), PENALTIES, (penalty) =>
      t(`penalty.${penalty}`, { seconds: LOCK_OUT_MS / 1_000 }),
    ),
    timeLimitMs: choice("timeLimitMs", t("timeLimit.label"), TIME_LIMITS_MS, (ms) =>
      ms ? t("timeLimit.minutes", { count: ms / 60_000 }) : t("timeLimit.none"),
    ),
  };
  return rules.map((rule) => choices[rule]);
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
