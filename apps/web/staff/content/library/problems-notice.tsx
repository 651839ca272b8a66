import { Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";

export function ProblemsNotice({
  problems,
  className,
}: {
  problems: string[];
  className?: string;
}) {
  const t = useTranslations("content");
  if (problems.length === 0) return null;
  return (
    <Notice tone="danger" title={t("unplayable")} className={className}>
      <ul>
        {[...new Set(problems)].map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </Notice>
  );
}
