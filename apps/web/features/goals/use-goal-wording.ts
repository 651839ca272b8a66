import { type GoalDefinition, MEASURES } from "@playpath/clinic/inputs";
import { useFormatter, useTranslations } from "next-intl";
import type { Flag, Goal, GoalPoint } from "./goal";

/** Parker and Vannest's bands for NAP. */
const STRONG = 0.93;
const MEDIUM = 0.66;

function bandOf(nap: number) {
  if (nap >= STRONG) return "strong";
  if (nap >= MEDIUM) return "medium";
  return nap > 1 - MEDIUM ? "weak" : "worse";
}

/** Every sentence about a goal, so that its card, the note and the report say the same. */
export function useGoalWording() {
  const t = useTranslations("goals");
  const format = useFormatter();
  const percent = (share: number) => format.number(share, { style: "percent" });
  /** Rounded down, so that a figure just under its target never reads as on it. */
  const figure = ({ measure }: Pick<GoalDefinition, "measure">, value: number) =>
    MEASURES[measure].unit === "share"
      ? percent(Math.floor(value * 100 + 1e-9) / 100)
      : format.number(Math.floor(value * 10 + 1e-9) / 10);
  const date = (day: string) =>
    format.dateTime(new Date(day), { dateStyle: "medium", timeZone: "UTC" });

  return {
    percent,
    figure,
    date,
    measure: ({ measure }: Pick<GoalDefinition, "measure">) => t(`measure.${measure}`),
    phase: ({ phase }: Pick<Goal, "phase">) => t(`phase.${phase}`),
    statement: (goal: GoalDefinition) =>
      t(`statement.${goal.measure}`, {
        ...goal.criterion,
        target: figure(goal, goal.criterion.target),
      }),
    /** A point's figure with its counts, and chance where there is one. */
    point: (goal: GoalDefinition, { value, score, trials, chance }: GoalPoint) =>
      [
        t(`point.${goal.measure}`, { figure: figure(goal, value), score, trials }),
        chance === null ? "" : t("point.chance", { chance: percent(chance) }),
      ]
        .join(" ")
        .trim(),
    verdict: ({ shortfall }: GoalPoint) => t(`shortfall.${shortfall ?? "none"}`),
    /** How far the present phase has come. */
    standing({ phase, run, criterion, measure, restartedBy, flags }: Goal) {
      if (flags.includes("probe_missed")) return t("standing.probeMissed");
      const cards = String(MEASURES[measure].cards);
      const standing = t(`standing.${phase}`, { run, ...criterion, cards });
      return restartedBy ? t("standing.restarted", { standing, by: restartedBy }) : standing;
    },
    reason: ({ reason }: Goal["changes"][number]) =>
      reason.code === "overruled"
        ? t("reason.overruled", { ...reason, hold: String(reason.hold) })
        : t(`reason.${reason.code}`, reason),
    flag: (flag: Flag) => t(`flag.${flag}.title`),
    effect({ effect }: Goal): string {
      const { sizes, ...counts } = effect;
      if (!sizes) return t("effect.withheld", counts);
      return t("effect.sizes", {
        ...counts,
        band: bandOf(sizes.nap),
        share: percent(sizes.nap),
        nap: sizes.nap.toFixed(2),
        tauU: sizes.tauU.toFixed(2),
      });
    },
  };
}
