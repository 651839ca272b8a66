import { useTranslations } from "next-intl";
import { AccuracyChart, RoundsChart } from "./charts";
import { isErrorless, latestAccuracy, latestRounds, type Report, type Reported } from "./figures";
import { Part, Sentences, Sheet } from "./sheet";
import { useFamilyWording } from "./use-family-wording";
import { useNames } from "./use-names";
import { useStatements } from "./use-statements";

/** Holds nothing that a clinician typed for colleagues, such as the reason for an exclusion. */
export function FamilyReport({ report }: { report: Report }) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const say = useFamilyWording(report);
  const { incidents } = useStatements(report);
  const warnings = [
    report.simulated && t("simulated"),
    report.attendance.pilot > 0 && t("family.pilot"),
  ].filter((warning) => warning !== false);
  const title = t("family.title", { name: report.learner.firstName });

  return (
    <Sheet report={report} title={title} warnings={warnings}>
      <p className="mt-6">{say.overview}</p>
      {report.goals.length > 0 && (
        <Part title={t("family.sections.goals")}>
          {report.goals.map((goal) => (
            <p key={goal.id} className="mt-2 break-inside-avoid">
              <b className="block">{names.goalTitle(goal)}</b>
              {say.goal(goal)}
            </p>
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
              <LatestChart report={report} of={of} />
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

function LatestChart({ report, of }: { report: Report; of: Reported }) {
  const [accuracy, rounds] = [latestAccuracy(of)?.series, latestRounds(of)?.series];
  if (rounds) return <RoundsChart plain report={report} series={[rounds]} />;
  if (!accuracy || isErrorless(accuracy)) return null;
  return <AccuracyChart plain report={report} series={[accuracy]} />;
}
