import { useTranslations } from "next-intl";
import { AccuracyChart, RoundsChart } from "./charts";
import { ClinicalGoals } from "./clinical-goals";
import { type Report, seriesOf } from "./figures";
import { Part, Sentences, Sheet } from "./sheet";
import { AccuracyTable, RoundsTable } from "./tables";
import { useNames } from "./use-names";
import { useStatements } from "./use-statements";

export function ClinicalReport({ report }: { report: Report }) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const say = useStatements(report);
  const title = t.rich("titleFor", { name: report.learner.name, bdi: (name) => <bdi>{name}</bdi> });
  return (
    <Sheet report={report} title={title} warnings={say.provenance}>
      <div className="text-sm">
        <Part
          title={t("sections.overview")}
          lead={<p>{say.attendance(report.attendance).join(" ")}</p>}
        />
        {say.incidents.length > 0 && (
          <Part title={t("sections.incidents")}>
            <Sentences of={say.incidents} />
          </Part>
        )}
        <ClinicalGoals report={report} />
        {report.activities.map((of) => (
          <Part
            key={of.key}
            title={names.title(of)}
            lead={
              <>
                <Sentences
                  of={[
                    [...say.attendance(of.attendance), ...say.dose(of)].join(" "),
                    ...say.latestWhole(of),
                    ...say.otherResults(of),
                  ]}
                />
                <AccuracyChart report={report} series={seriesOf(of, "accuracy")} />
                <RoundsChart report={report} series={seriesOf(of, "rounds")} />
              </>
            }
          >
            <AccuracyTable report={report} of={of} />
            <RoundsTable report={report} of={of} />
          </Part>
        ))}
        <Part title={t("sections.leftOut")}>
          <Sentences of={say.leftOut.length > 0 ? say.leftOut : [t("leftOut.nothing")]} />
        </Part>
        <Part
          title={t("sections.reading")}
          lead={<p className="text-muted text-xs">{[...say.cautions, ...say.method].join(" ")}</p>}
        />
      </div>
    </Sheet>
  );
}
