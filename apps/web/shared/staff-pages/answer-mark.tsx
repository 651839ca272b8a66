import { Check } from "lucide-react";
import { useTranslations } from "next-intl";

/** Marks a card in the controls as the answer. The learner's screen never shows it. */
export function AnswerMark() {
  const t = useTranslations("live");
  return (
    <span className="absolute -end-1 -top-1 grid size-5 place-items-center rounded-full bg-success text-card">
      <Check size={14} strokeWidth={3} />
      <span className="sr-only">{t("answer")}</span>
    </span>
  );
}
