import {
  type GoalDefinition,
  isShare,
  isWithCards,
  successesNeeded,
} from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { useFormatter, useTranslations } from "next-intl";
import { useOutcomeWords } from "@/shared/outcomes/wording";
import { type Figure, type Flag, type Goal, type GoalPoint, isMixed, isShort } from "./goal";

type Measured = Pick<GoalDefinition, "measure">;
type Rework = NonNullable<Goal["reworked"]>;

const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(" ");

/** Every sentence about a goal, so that its card, the note and the report say the same. */
export function useGoalWording() {
  const t = useTranslations("goals");
  const format = useFormatter();
  const all = useTranslations();
  const { percent, rate, term, levels } = useOutcomeWords();
  const figure = (goal: Measured, value: number) => (isShare(goal) ? percent(value) : rate(value));
  const date = (day: string) =>
    format.dateTime(new Date(day), { dateStyle: "medium", timeZone: "UTC" });
  const flag = (flag: Flag) => t(`flag.${flag}.title`);

  /** A figure with its counts, and chance where there is one. */
  const result = (goal: Measured, { value, score, trials, chance }: Figure) =>
    sentences(
      term(goal.measure, "point", { figure: figure(goal, value), score, trials }),
      chance !== null && t("point.chance", { chance: percent(chance) }),
    );

  /** How the day's figure comes from its play. It follows the result of the whole day. */
  function workings(goal: Goal, point: GoalPoint): string {
    const { own, value, trialsAsked: asked } = point;
    const byLevel = `${point.lowestLevel < goal.criterion.level}`;
    const counted = figure(goal, value);
    return sentences(
      isMixed(point) &&
        t(own.trials > 0 ? "point.own" : "point.noOwn", {
          byLevel,
          own: term(goal.measure, "own", {
            score: own.score,
            trials: own.trials,
            figure: figure(goal, own.value),
          }),
        }),
      isShort(point) &&
        t("point.short", { trials: own.trials, asked, noun: term(goal.measure, "trials") }),
      isMixed(point) &&
        point.phase !== "baseline" &&
        t("point.counted", { counted, lowered: `${value < own.value}` }),
    );
  }

  const whole = (goal: Goal, point: GoalPoint) =>
    isMixed(point)
      ? t("point.whole", {
          result: result(goal, point.whole),
          levels: levels(goal.activity, point),
        })
      : result(goal, point.whole);

  const verdictIn = ({ phase, flags }: Rework["was"]) =>
    [t(`phase.${phase}`), ...flags.map((one) => flag(one).toLowerCase())].join(", ");

  return {
    percent,
    term,
    levels,
    figure,
    date,
    flag,
    whole,
    workings,
    measure: ({ measure }: Measured) => term(measure, "name"),
    phase: ({ phase }: Pick<Goal, "phase">) => t(`phase.${phase}`),
    dealt: ({ phases }: GoalPoint) =>
      phases.map((phase) => t(`phase.${phase}`)).join(t("point.then")),
    statement: ({ measure, criterion: { luckCheck, ...criterion } }: GoalDefinition) =>
      sentences(
        all(`${measure}.goal`, {
          ...criterion,
          target: figure({ measure }, criterion.target),
          needed: successesNeeded({ measure, criterion }),
        }),
        luckCheck === true && t("statement.luckCheck"),
      ),
    /** The whole day first, and then what of it counts toward the goal. */
    point: (goal: Goal, point: GoalPoint) =>
      sentences(`${whole(goal, point)}.`, workings(goal, point)),
    verdict(goal: Measured, { shortfall, value, target }: GoalPoint) {
      const looksMet = value < target && figure(goal, value) === figure(goal, target);
      return t(`shortfall.${looksMet ? "just_below" : (shortfall ?? "none")}`);
    },
    /** How far the present phase has come. */
    standing({ phase, run, criterion, measure, restartedBy, flags }: Goal) {
      if (flags.includes("probe_missed")) return t("standing.probeMissed");
      const cards = String(isWithCards({ measure }));
      const { days, baselineSessions } = criterion;
      const standing = t(`standing.${phase}`, { run, days, baselineSessions, cards });
      return restartedBy
        ? t("standing.restarted", { standing, by: isolate(restartedBy) })
        : standing;
    },
    reason: ({ reason }: Goal["changes"][number]) =>
      reason.code === "overruled"
        ? t("reason.overruled", { ...reason, hold: String(reason.hold) })
        : t(`reason.${reason.code}`, reason),
    rework: ({ cause, was, became }: Rework) =>
      t("reworked.body", { cause, was: verdictIn(was), became: verdictIn(became) }),
    effect({ effect: { sizes, ...counts } }: Goal): string {
      if (!sizes) return t("effect.withheld", counts);
      return sentences(
        t(`effect.verdict.${sizes.verdict}`, { higher: `${sizes.nap > 0.5}` }),
        t("effect.sizes", {
          ...counts,
          share: percent(sizes.nap),
          low: percent(sizes.low),
          high: percent(sizes.high),
          nap: sizes.nap.toFixed(2),
          tauU: sizes.tauU.toFixed(2),
        }),
        sizes.byPace && t("effect.byPace"),
        counts.daysAtZero > 0 && t("effect.atZero", counts),
        sizes.verdict !== "declined" && sizes.high < 0.5 && t("effect.noDecline"),
      );
    },
  };
}
