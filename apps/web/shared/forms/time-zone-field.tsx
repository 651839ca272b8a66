import { ComboBox } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";

interface TimeZoneFieldProps {
  value: string;
  onChange: (timeZone: string) => void;
  hint?: string;
  error?: string;
}

export const timeZoneLabel = (timeZone: string) => timeZone.replaceAll("_", " ");

export function TimeZoneField(props: TimeZoneFieldProps) {
  const t = useTranslations("common");
  // Browsers list only one name for each zone, and some leave out UTC.
  const [options] = useState(() =>
    [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", props.value])]
      .sort()
      .map((value) => ({ value, label: timeZoneLabel(value) })),
  );
  return (
    <ComboBox {...props} label={t("timeZone")} options={options} emptyMessage={t("noTimeZone")} />
  );
}
