import { isMastered, isShare } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { hasFewTrials, levelRange, type WholePlay } from "@/shared/outcomes/whole-play";
import type { Series } from "@/shared/outcomes/wording";
import type { Figure, Flag } from "../goals/goal";
import { useGoalWording } from "../goals/use-goal-wording";
import { FamilyGoalChart, RoundsChart, WholePlayChart } from "./charts";
import {
  finishedIn,
  hasGoal,
  latestRounds,
  type Report,
  type Reported,
  type ReportedGoal,
  seriesOf,
  wholePlayIn,
} from "./figures";
import { Part, Sentences, Sheet } from "./sheet";
import { useNames } from "./use-names";
import { useStatements } from "./use-statements";

/** Holds nothing that a clinician typed for colleagues, such as the reason for an exclusion. */
export function FamilyReport({ report }: { report: Report }) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const say = useFamilyWording(report);
  const goals = useFamilyGoals(report);
  const { incidents } = useStatements(report);
  const warnings = [
    report.simulated && t("simulated"),
    report.attendance.pilot > 0 && t("family.pilot"),
  ].filter((warning) => warning !== false);
  const title = t("family.title", { name: isolate(report.learner.firstName) });

  return (
    <Sheet report={report} title={title} lead={goals.lead} warnings={warnings}>
      <p className="mt-6">{say.overview}</p>
      {report.goals.length > 0 && (
        <Part title={t("family.sections.goals")}>
          {report.goals.map((goal) => (
            <div key={goal.id} className="mt-2 break-inside-avoid">
              <b className="block">{names.titleOf(goal)}</b>
              <Sentences of={goals.account(goal)} />
              <FamilyGoalChart report={report} goal={goal} />
            </div>
          ))}
        </Part>
      )}
      {report.activities.map((of) => (
        <Part
          key={of.key}
          title={names.title(of)}
          lead={
            <>
              <p className="mb-1 text-muted">{say.about(of)}</p>
              <p>{say.results(of)}</p>
              {!hasGoal(report, of) && <GameChart report={report} of={of} />}
            </>
          }
        />
      ))}
      {incidents.length > 0 && (
        <Part title={t("sections.incidents")}>
          <Sentences of={incidents} />
        </Part>
      )}
      <Part title={t("family.sections.reading")} lead={<Sentences of={say.goodToKnow} />} />
    </Sheet>
  );
}

function GameChart({ report, of }: { report: Report; of: Reported }) {
  const rounds = latestRounds(of)?.series;
  return rounds ? (
    <RoundsChart plain report={report} series={[rounds]} />
  ) : (
    <WholePlayChart report={report} series={wholePlayIn(of)} />
  );
}

type Sentence = string | false | undefined;

const paragraph = (...sentences: Sentence[]) => sentences.filter(Boolean).join(" ");

/** The same figures as the clinical report's, in everyday words. Where there is a goal, it says how far things have come. */
function useFamilyWording(report: Report) {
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
    const first = !hasGoal(report, of) && play.find((one) => !hasFewTrials(one));
    const facts = (one: WholePlay) => ({
      score: one.score,
      trials: one.trials,
      ...levelRange(one),
      day: names.day(one.startedAt),
    });
    return paragraph(
      t("latest", { ...facts(latest), name, chance: names.percent(latest.chance) }),
      hasFewTrials(latest) && t("short"),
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

const STUCK: readonly Flag[] = ["stalled", "regressing"];

/** How a goal stands, as a family would ask it. */
function statusOf({ phase, flags, endedAt, canConfirm, effect }: ReportedGoal) {
  if (isMastered(phase)) return flags.includes("regressing") ? "slipping" : "met";
  if (endedAt) return "ended";
  if (phase === "baseline") return "starting";
  if (canConfirm) return "nearly";
  const improved = effect.sizes?.verdict === "improved";
  if (flags.some((flag) => STUCK.includes(flag))) return improved ? "levelled" : "stuck";
  if (improved) return "improving";
  return effect.sizes?.verdict === "rising" ? "rising" : "practising";
}

function nextAfterMastery(goal: ReportedGoal) {
  if (goal.endedAt) return "closed";
  if (statusOf(goal) === "slipping") return "slipping";
  return goal.phase === "maintenance" ? "maintenance" : "generalisation";
}

/** Each goal's aim, its baseline, where things stand at its level, and whether it was met. */
function useFamilyGoals(report: Report) {
  const t = useTranslations("reports.family");
  const all = useTranslations();
  const words = useGoalWording();
  const names = useNames(report);
  const name = isolate(report.learner.firstName);

  function lead(): string | undefined {
    const statuses = report.goals.map(statusOf);
    const [only] = statuses;
    if (!only) return undefined;
    if (statuses.length === 1) return t(`status.${only}`, { name });
    const count = (...wanted: typeof statuses) =>
      statuses.filter((one) => wanted.includes(one)).length;
    return t("severalGoals", {
      name,
      count: statuses.length,
      met: count("met", "slipping"),
      slipping: count("slipping"),
      improving: count("improving", "rising", "nearly"),
      stuck: count("stuck", "levelled"),
    });
  }

  const result = (goal: ReportedGoal, { score, trials, value }: Figure) =>
    words.term(goal.measure, "forFamily", { score, trials, figure: words.figure(goal, value) });

  function now(goal: ReportedGoal): string | false {
    const { latest, latestWhole, criterion } = goal;
    if (!latest || !latestWhole) return false;
    const facts = { name, days: latest.count };
    const missed = ({ trials, score }: Figure) => trials - score;
    const misses = isShare(goal) ? missed(latestWhole) - missed(latest) : 0;
    if (latest.trials === 0) return t("notReached", facts);
    return paragraph(
      t("now", { ...facts, result: result(goal, latest) }),
      latest.trials < criterion.trials && t("short"),
      misses > 0 && t("otherMisses", { count: misses }),
    );
  }

  function account(goal: ReportedGoal): string[] {
    const { measure, criterion, phase, baseline, sinceBaseline, endedAt, targetDate, changes } =
      goal;
    const metAt = changes.findLast(({ from, to }) => isMastered(to) && !isMastered(from))?.at;
    const isMet = isMastered(phase);
    return [
      paragraph(
        all(`${measure}.goalForFamily`, { target: words.figure(goal, criterion.target) }),
        !endedAt && !isMet && t("by", { date: names.date(targetDate) }),
      ),
      paragraph(
        baseline !== null && t("start", { name, result: result(goal, baseline) }),
        baseline !== null &&
          baseline.value >= criterion.target &&
          !sinceBaseline &&
          t("alreadyThere"),
        now(goal),
        sinceBaseline !== null && t(`sinceStart.${sinceBaseline}`),
      ),
      paragraph(
        isMet && metAt
          ? t("metOn", { name, day: names.day(metAt) })
          : t(`status.${statusOf(goal)}`, { name }),
        isMet && t(`next.${nextAfterMastery(goal)}`, { name }),
      ),
    ].filter(Boolean);
  }

  return { lead: lead(), account };
}
