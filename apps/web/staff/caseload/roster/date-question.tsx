import { Card, RadioGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useClinicTime } from "@/shared/staff-pages/clinic-time";
import type { Reading } from "./use-roster";

export function DateQuestion({ preview: { dateQuestion }, choices, choose }: Reading) {
  const t = useTranslations("roster.dates");
  const clinic = useClinicTime();
  if (!dateQuestion) return null;
  const { row, value, readings } = dateQuestion;
  return (
    <Card title={t("title")} description={t("description")}>
      <RadioGroup
        label={t("question", { row, value })}
        value={choices.dates ?? null}
        onChange={(dates) => choose({ dates })}
        options={readings.map(({ order, date }) => ({
          value: order,
          label: clinic.date(date, "long"),
          hint: t(order),
        }))}
      />
    </Card>
  );
}
