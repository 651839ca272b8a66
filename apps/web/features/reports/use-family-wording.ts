import { isMastered, MEASURES } from "@playpath/clinic/inputs";
import { useTranslations } from "next-intl";
import { FEW_TRIALS } from "@/features/concepts/results/series-mark";
import {
  finishedIn,
  isErrorless,
  isMatching,
  latestAccuracy,
  latestRounds,
  levelOf,
  type Report,
  type Reported,
  type ReportedGoal,
  type Round,
  usesCamera,
} from "./figures";
import { useNames } from "./use-names";

type Sentence = string | false | undefined;

const paragraph = (...sentences: Sentence[]) => sentences.filter(Boolean).join(" ");

/** The same figures as the clinical report's, in everyday words, for the latest way of playing. */
export function useFamilyWording(report: Report) {
  const t = useTranslations("reports.family");
  const names = useNames(report);
  const name = report.learner.firstName;

  const played = ({ playSessions, days, completed }: Report["attendance"]) =>
    playSessions > 0
      ? t("played", { name, playSessions, days, completed, all: `${completed === playSessions}` })
      : t("none");

  const about = ({ activity, templates }: Reported) =>
    (activity === "concepts" ? templates : [activity]).map((game) => t(`about.${game}`)).join(" ");

  function accuracy(of: Reported): Sentence {
    const found = latestAccuracy(of);
    if (!found) return false;
    const { series, latest } = found;
    const first = series.points.find(({ firstAttempts }) => firstAttempts >= FEW_TRIALS);
    const day = names.day(latest.startedAt);
    if (isErrorless(series)) return t("errorless", { name, day });
    const chance = names.percent(latest.chance);
    return paragraph(
      t("latest", { ...latest, name, day, chance, level: levelOf(series) }),
      first && first !== latest && t("first", { ...first, day: names.day(first.startedAt) }),
      isMatching(series) && t("matching"),
      of.accuracy.length > 1 && t("otherWays"),
    );
  }

  function steps(of: Reported): Sentence {
    const found = latestRounds(of);
    if (!found) return of.rounds.length > 0 && t("noWholeRound");
    const { series, latest } = found;
    const [first] = finishedIn(series);
    const facts = ({ steps, stepsPerMinute, startedAt }: Round) => ({
      steps,
      day: names.day(startedAt),
      rate: stepsPerMinute === null ? "none" : String(Math.round(stepsPerMinute)),
    });
    return paragraph(
      t("steps", { ...facts(latest), name, level: series.condition.level }),
      first && first !== latest && t("firstSteps", facts(first)),
      of.rounds.length > 1 && t("otherWays"),
    );
  }

  function probes({ probes }: Reported): Sentence {
    if (!probes) return false;
    const firsts = probes.firstExposures.map(({ shown, independent, chance }) =>
      t("probes", { name, shown, independent, chance: names.percent(chance) }),
    );
    return paragraph(...firsts) || t("noProbes");
  }

  function communication({ use }: Reported): Sentence {
    const latest = use.at(-1);
    if (!latest) return false;
    const { acts, unprompted, opportunities } = latest;
    return paragraph(
      t("use", { name, acts, unprompted, opportunities }),
      use.length > 1 && t("otherWays"),
    );
  }

  const results = (of: Reported) =>
    paragraph(
      accuracy(of),
      steps(of),
      probes(of),
      communication(of),
      ...of.groups.map(({ setsFound, rounds }) => t("group", { name, setsFound, rounds })),
    );

  function goal({ measure, criterion: { target }, phase, endedAt, targetDate }: ReportedGoal) {
    const amount = MEASURES[measure].unit === "share" ? names.percent(target) : names.rate(target);
    return paragraph(
      t(`goal.${measure}`, { target: amount }),
      t(`phase.${endedAt ? "closed" : phase}`, { name }),
      !endedAt && !isMastered(phase) && t("by", { date: names.date(targetDate) }),
    );
  }

  const { incomplete, unended } = report.attendance;
  const leftOut = report.leftOut.excluded.length + report.leftOut.justTrying;
  return {
    about: (of: Reported) => paragraph(about(of), played(of.attendance)),
    results,
    goal,
    overview: paragraph(played(report.attendance), leftOut > 0 && t("leftOut", { count: leftOut })),
    goodToKnow: [
      usesCamera(report) && t("inferred"),
      incomplete + unended > 0 && t("incomplete"),
      t("closing"),
    ].filter((sentence) => sentence !== false),
  };
}
