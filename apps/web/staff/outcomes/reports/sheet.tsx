import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { useProfile } from "@/shared/staff-pages/profile";
import type { Report } from "./figures";
import { useNames } from "./use-names";

/** Every character is escaped, so that no name can end the string. */
const cssString = (text: string) =>
  `"${[...text].map((character) => `\\${character.codePointAt(0)?.toString(16)} `).join("")}"`;

/** A page that gets separated from the rest still says whose it is, and whether it is real. */
function PageMargins({ report }: { report: Report }) {
  const t = useTranslations("reports.sheet");
  const { learner, simulated, attendance } = report;
  const marks = [
    isolate(learner.name),
    simulated && t("simulated"),
    attendance.pilot > 0 && t("pilot"),
  ];
  const look = "font-family: var(--font-sans); font-size: 8pt;";
  const rule = `@page {
      margin: 15mm 16mm 18mm;
      @bottom-left { ${look} content: ${cssString(marks.filter(Boolean).join(" · "))}; }
      @bottom-right { ${look} content: ${cssString(`${t("page")} `)} counter(page) ${cssString(` ${t("of")} `)} counter(pages); }
    }`;
  // The content security policy refuses a style element, and allows a sheet made by script.
  useEffect(() => {
    if (!document.adoptedStyleSheets) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rule);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== sheet);
    };
  }, [rule]);
  return null;
}

interface SheetProps {
  report: Report;
  title: ReactNode;
  /** The first thing to be read. */
  lead?: string;
  /** What the reader must know before any figure. */
  warnings: readonly string[];
  children: ReactNode;
}

/** The paper that both forms of the report are written on. */
export function Sheet({ report, title, lead, warnings, children }: SheetProps) {
  const t = useTranslations("reports.sheet");
  const names = useNames(report);
  const { name } = useProfile();
  const { reference, birthDate } = report.learner;
  const facts = [
    [t("period"), names.period()],
    [t("prepared"), t("preparedBy", { day: names.date(names.today), name: isolate(name) })],
    [t("reference"), reference],
    [t("born"), birthDate && names.date(birthDate)],
  ].filter(([, value]) => value);

  return (
    <article className="wrap-break-word not-print:rounded-base not-print:border not-print:bg-card not-print:p-4 not-print:shadow-soft not-print:sm:p-10">
      <PageMargins report={report} />
      <header className="border-primary border-b-2 pb-4">
        <p className="font-semibold text-muted text-sm">{report.clinic}</p>
        <h2 className="font-bold text-2xl tracking-tight">{title}</h2>
        <dl className="mt-3 flex flex-wrap gap-x-8 gap-y-2 text-sm">
          {facts.map(([term, value]) => (
            <div key={term} className="min-w-0">
              <dt className="text-muted text-xs">{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </header>
      {lead && <p className="mt-4 font-semibold text-lg">{lead}</p>}
      {warnings.length > 0 && (
        <div className="mt-4 rounded-md border border-attention px-3 py-2 text-sm">
          <Sentences of={warnings} />
        </div>
      )}
      {children}
    </article>
  );
}

interface PartProps {
  title: ReactNode;
  /** Kept on one page with the title, even when the whole part is too long for one. */
  lead?: ReactNode;
  children?: ReactNode;
}

export function Part({ title, lead, children }: PartProps) {
  return (
    <div className="mt-6 break-inside-avoid">
      <div className="break-inside-avoid">
        <h3 className="mb-1 break-after-avoid font-bold text-lg text-primary">{title}</h3>
        {lead}
      </div>
      {children}
    </div>
  );
}

export const Sentences = ({ of }: { of: readonly string[] }) =>
  of.map((sentence, index) => (
    <p key={index} className="break-inside-avoid not-first:mt-1">
      {sentence}
    </p>
  ));
