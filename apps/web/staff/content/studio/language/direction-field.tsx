import { RadioGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";

type Direction = "ltr" | "rtl";

export function DirectionField(props: { value: Direction; onChange: (value: Direction) => void }) {
  const t = useTranslations("studio.direction");
  const options = (["ltr", "rtl"] as const).map((value) => ({ value, label: t(value) }));
  return <RadioGroup {...props} label={t("label")} options={options} />;
}
