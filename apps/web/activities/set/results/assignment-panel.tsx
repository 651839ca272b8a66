import { Disclosure, EmptyState } from "@playpath/ui";
import { ChartLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Adherence } from "@/shared/charts/adherence";
import type { Results } from "./figures";
import { RungChanges } from "./rung-changes";
import { Section } from "./section";
import { Trend } from "./trend";

const MEANINGS = ["independent", "chance", "speed", "hints", "phases"] as const;
const strong = (text: ReactNode) => <strong className="text-ink">{text}</strong>;

export function AssignmentPanel({ results }: { results: Results }) {
  const t = useTranslations("setResults");
  return (
    <div className="@container space-y-4">
      {results.points.length > 0 ? (
        <Trend points={results.points} />
      ) : (
        <EmptyState icon={ChartLine} headingLevel={3} title={t("empty.title")}>
          {t("empty.body")}
        </EmptyState>
      )}
      <div className="grid @3xl:grid-cols-2 grid-cols-1 gap-4">
        <Section title={t("changes.title")}>
          <RungChanges results={results} />
        </Section>
        <Section title={t("adherence")}>
          <Adherence adherence={results.adherence} />
        </Section>
      </div>
      <Disclosure title={t("meaning.title")} className="max-w-3xl text-muted text-sm">
        {MEANINGS.map((key) => (
          <p key={key} className="mb-2">
            {t.rich(`meaning.${key}`, { strong })}
          </p>
        ))}
      </Disclosure>
    </div>
  );
}
