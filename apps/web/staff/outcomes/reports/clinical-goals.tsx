import { useTranslations } from "next-intl";
import { ResultsLearner } from "@/shared/charts/learner-context";
import { isPartial, PeriodNote } from "@/shared/charts/periods";
import { GoalChart, GoalKey } from "../goals/goal-chart";
import type { Report } from "./figures";
import { Part, Sentences } from "./sheet";
import { useNames } from "./use-names";
import { useGoalStatements } from "./use-statements";

export function ClinicalGoals({ report }: { report: Report }) {
  const t = useTranslations("reports.goals");
  const names = useNames(report);
  const statementsOf = useGoalStatements(report);
  const { id: learnerId, timeZone } = report.learner;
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
                  // Narrower than A4 or Letter, because this chart is not redrawn for the paper.
                  <figure className="my-3 max-w-[175mm]">
                    <div className="pointer-events-none h-56">
                      <GoalChart goal={goal} />
                    </div>
                    <figcaption className="text-muted text-xs [&_ul]:text-xs">
                      <GoalKey goal={goal} />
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
