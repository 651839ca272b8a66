import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { FamilyGoalChart, RoundsChart, WholePlayChart } from "./charts";
import { hasGoal, latestRounds, type Report, type Reported, wholePlayIn } from "./figures";
import { Part, Sentences, Sheet } from "./sheet";
import { useFamilyGoals, useFamilyWording } from "./use-family-wording";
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
