import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { FEW_TRIALS, levelRange, type WholePlay } from "@/shared/charts/whole-play";
import {
  finishedIn,
  hasGoal,
  isMatching,
  latestRounds,
  type Report,
  type Reported,
  type Round,
  usesCamera,
  wholePlayIn,
} from "./figures";
import { useNames } from "./use-names";

type Sentence = string | false | undefined;

export const paragraph = (...sentences: Sentence[]) => sentences.filter(Boolean).join(" ");

/** The same figures as the clinical report's, in everyday words. Where there is a goal, it says how far things have come. */
export function useFamilyWording(report: Report) {
  const t = useTranslations("reports.family");
  const names = useNames(report);
  const name = isolate(report.learner.firstName);

  const played = ({ playSessions, days, completed }: Report["attendance"]) =>
    playSessions > 0
      ? t("played", { name, playSessions, days, completed, all: `${completed === playSessions}` })
      : t("none");

  const about = ({ activity, templates }: Reported) =>
    (activity === "concepts" ? templates : [activity]).map((game) => t(`about.${game}`)).join(" ");

  function accuracy(of: Reported): Sentence {
    const play = wholePlayIn(of);
    const latest = play.at(-1);
    if (!latest) return of.accuracy.length > 0 && t("errorless", { name });
    const first = !hasGoal(report, of) && play.find((one) => one.firstAttempts >= FEW_TRIALS);
    const facts = (one: WholePlay) => ({
      ...one,
      ...levelRange(one),
      day: names.day(one.startedAt),
    });
    return paragraph(
      t("latest", { ...facts(latest), name, chance: names.percent(latest.chance) }),
      latest.firstAttempts < FEW_TRIALS && t("short"),
      first && first !== latest && t("first", facts(first)),
      play.some((one) => one.lowestLevel < latest.level || one.level > latest.level) && t("levels"),
      of.accuracy.some(isMatching) && t("matching"),
    );
  }

  function steps(of: Reported): Sentence {
    const found = latestRounds(of);
    if (!found) return of.rounds.length > 0 && t("noWholeRound");
    const { series, latest } = found;
    const [first] = finishedIn(series);
    const cutShort = of.rounds
      .flatMap(({ points }) => points)
      .filter(({ finished, position }) => !finished && position > latest.position).length;
    const facts = ({ steps, stepsPerMinute, startedAt }: Round) => ({
      steps,
      day: names.day(startedAt),
      rate: stepsPerMinute === null ? "none" : names.rate(stepsPerMinute),
    });
    return paragraph(
      t("steps", { ...facts(latest), name, level: series.condition.level }),
      cutShort > 0 && t("cutShort", { count: cutShort }),
      !hasGoal(report, of) && first && first !== latest && t("firstSteps", facts(first)),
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
    if (use.length === 0) return false;
    const total = (key: "acts" | "unprompted" | "opportunities") =>
      use.reduce((sum, one) => sum + one[key], 0);
    return t("use", {
      name,
      acts: total("acts"),
      unprompted: total("unprompted"),
      opportunities: total("opportunities"),
    });
  }

  const results = (of: Reported) =>
    paragraph(
      accuracy(of),
      steps(of),
      probes(of),
      communication(of),
      ...of.groups.map(({ setsFound, rounds }) => t("group", { name, setsFound, rounds })),
    );

  const { incomplete, unended } = report.attendance;
  const leftOut = report.leftOut.excluded.length + report.leftOut.justTrying;
  return {
    about: (of: Reported) => paragraph(about(of), played(of.attendance)),
    results,
    overview: paragraph(played(report.attendance), leftOut > 0 && t("leftOut", { count: leftOut })),
    goodToKnow: [
      usesCamera(report) && t("inferred"),
      incomplete + unended > 0 && t("incomplete"),
      t("closing"),
    ].filter((sentence) => sentence !== false),
  };
}
