import { useTranslations } from "next-intl";
import { Chart } from "@/shared/charts/chart";
import { ChartKey } from "@/shared/charts/chart-key";
import { ResultsLearner } from "@/shared/charts/learner-context";
import { isPartial, PeriodNote } from "@/shared/charts/periods";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { useGoalChart } from "../goals/goal-chart";
import type { Report } from "./figures";
import { Part, Sentences } from "./sheet";
import { useNames } from "./use-names";
import { useGoalStatements } from "./use-statements";

export function ClinicalGoals({ report }: { report: Report }) {
  const t = useTranslations("reports.goals");
  const names = useNames(report);
  const statementsOf = useGoalStatements(report);
  const { id: learnerId, timeZone } = report.learner;
  const when = usePlayTime(timeZone);
  const chartOf = useGoalChart();
  return (
    <ResultsLearner value={{ learnerId, timeZone }}>
      {report.goals.map((goal) => {
        const { aim, standing, latest, changes, effect } = statementsOf(goal);
        return (
          <Part
            key={goal.id}
            title={t("title", { goal: names.titleOf(goal) })}
            lead={
              <>
                <Sentences of={[aim, [standing, ...latest].join(" ")]} />
                {goal.points.length > 0 && (
                  <figure className="my-3">
                    <Chart {...chartOf(goal)} size="paper" dayOf={when.day} />
                    <figcaption className="text-muted text-xs [&_ul]:text-xs">
                      <ChartKey {...chartOf(goal)} />
                      {isPartial(goal.period) ? (
                        <PeriodNote period={goal.period} unit="points" />
                      ) : (
                        t("wholeCourse")
                      )}
                    </figcaption>
                  </figure>
                )}
              </>
            }
          >
            <Sentences of={[...changes.map(({ text }) => text), effect]} />
          </Part>
        );
      })}
    </ResultsLearner>
  );
}
