import { Card, RadioGroup } from "@playpath/ui";
import { useFormatter, useTranslations } from "next-intl";
import type { Reading } from "./use-roster";

export function DateQuestion({ preview: { dateQuestion }, choices, choose }: Reading) {
  const t = useTranslations("roster.dates");
  const format = useFormatter();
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
          label: format.dateTime(new Date(date), { dateStyle: "long", timeZone: "UTC" }),
          hint: t(order),
        }))}
      />
    </Card>
  );
}
