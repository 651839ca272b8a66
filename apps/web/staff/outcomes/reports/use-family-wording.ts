import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { FEW_TRIALS, levelRange, type WholePlay } from "@/shared/charts/whole-play";
import type { Series } from "@/shared/outcomes/wording";
import {
  finishedIn,
  hasGoal,
  latestRounds,
  type Report,
  type Reported,
  seriesOf,
  wholePlayIn,
} from "./figures";
import { useNames } from "./use-names";

type Sentence = string | false | undefined;

export const paragraph = (...sentences: Sentence[]) => sentences.filter(Boolean).join(" ");

/** The same figures as the clinical report's, in everyday words. Where there is a goal, it says how far things have come. */
export function useFamilyWording(report: Report) {
  const t = useTranslations("reports.family");
  const all = useTranslations();
  const names = useNames(report);
  const name = isolate(report.learner.firstName);

  const played = ({ playSessions, days, completed }: Report["attendance"]) =>
    playSessions > 0
      ? t("played", { name, playSessions, days, completed, all: `${completed === playSessions}` })
      : t("none");

  function about({ activity, templates }: Reported): string {
    const games = templates.flatMap((one) => names.wordings[activity].game?.(one).about ?? []);
    return games.join(" ") || all(`${activity}.about`);
  }

  function accuracy(of: Reported): Sentence {
    const play = wholePlayIn(of);
    const latest = play.at(-1);
    if (!latest) return seriesOf(of, "accuracy").length > 0 && t("errorless", { name });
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
    );
  }

  function rounds(of: Reported): Sentence {
    const played = seriesOf(of, "rounds");
    const found = latestRounds(of);
    if (!found) return played.length > 0 && t("noWholeRound");
    const { series, latest } = found;
    const [first] = finishedIn(series);
    const cutShort = played
      .flatMap(({ points }) => points)
      .filter(({ round, position }) => !round?.finished && position > latest.position).length;
    return paragraph(
      t("round", { ...names.round(series, latest), name, level: series.level }),
      cutShort > 0 && t("cutShort", { count: cutShort }),
      !hasGoal(report, of) &&
        first &&
        first !== latest &&
        t("firstRound", names.round(series, first)),
      played.length > 1 && t("otherWays"),
    );
  }

  const results = (of: Reported) =>
    paragraph(
      accuracy(of),
      rounds(of),
      ...(names.wordings[of.activity].forFamily?.(of.series as Series[], name) ?? []),
    );

  const { incomplete, unended } = report.attendance;
  const leftOut = report.leftOut.excluded.length + report.leftOut.justTrying;
  return {
    about: (of: Reported) => paragraph(about(of), played(of.attendance)),
    results,
    overview: paragraph(played(report.attendance), leftOut > 0 && t("leftOut", { count: leftOut })),
    goodToKnow: [
      ...names.cautions.flatMap(({ family = [] }) => family),
      incomplete + unended > 0 && t("incomplete"),
      t("closing"),
    ].filter((sentence) => sentence !== false),
  };
}
