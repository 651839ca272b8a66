"use client";

import { PageHeader } from "@playpath/ui";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { Segmented } from "@/shared/charts/segmented";
import { type Learner, withLearner } from "@/shared/learners/learner";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
import { PrintButton } from "@/shared/staff-pages/print-button";
import { ClinicalReport } from "./clinical-report";
import { DaysField, useDays } from "./days-field";
import { FamilyReport } from "./family-report";

const FORMS = { clinical: ClinicalReport, family: FamilyReport };

export const ReportScreen = withLearner(ReportPage);

function ReportPage({ learner }: { learner: Learner }) {
  const t = useTranslations("reports");
  const choice = useDays("month", learner.timeZone);
  const [form, setForm] = useState<keyof typeof FORMS>("clinical");
  const input = choice.days ? { ...choice.days, learnerId: learner.id } : skipToken;
  const report = useQuery(useTRPC().reports.forDays.queryOptions(input));
  const Written = FORMS[form];

  return (
    <div className="mx-auto not-print:max-w-[210mm]">
      <div className="mb-6 print:hidden">
        <PageHeader
          title={t("title")}
          back={{ href: learnerPath(learner.id), label: learner.name }}
          actions={<PrintButton isDisabled={!report.data}>{t("print")}</PrintButton>}
        />
        <div className="flex flex-wrap items-end justify-between gap-4 max-sm:*:w-full">
          <DaysField choice={choice} periods={["week", "month", "quarter", "all", "chosen"]} />
          <Segmented
            showLabel
            label={t("form.label")}
            options={(["clinical", "family"] as const).map((value) => ({
              value,
              label: t(`form.${value}`),
            }))}
            value={form}
            onChange={setForm}
          />
        </div>
      </div>
      {choice.days && (
        <Loaded query={report} skeleton="h-96">
          {(data) => <Written report={data} />}
        </Loaded>
      )}
    </div>
  );
}
