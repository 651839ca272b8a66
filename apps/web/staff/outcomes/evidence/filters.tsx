import { DAY_MS } from "@playpath/game-core";
import { Select, TextField } from "@playpath/ui";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { createContext, useState } from "react";
import { type EvidenceProps, useWording } from "./evidence";

/** An empty string sets no limit. */
interface Scope {
  from: string;
  to: string;
  assignmentId: string;
}

export const EVERYTHING: Scope = { from: "", to: "", assignmentId: "" };

/** The scope of the evidence on the page. */
export const AskedScope = createContext(EVERYTHING);

export const limitsIn = (scope: Scope): Partial<Scope> =>
  Object.fromEntries(Object.entries(scope).filter(([, value]) => value));

/** Kept in the address too, so that it survives a visit to a play session and can be passed on. */
export function useScope() {
  const params = useSearchParams();
  const [scope, setScope] = useState<Scope>(() => ({
    from: params.get("from") ?? "",
    to: params.get("to") ?? "",
    assignmentId: params.get("assignmentId") ?? "",
  }));
  function change(to: Partial<Scope>): void {
    const next = { ...scope, ...to };
    const query = new URLSearchParams(limitsIn(next)).toString();
    setScope(next);
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
  }
  return [scope, change] as const;
}

const WEEKS = [2, 4, 12, 52];
const ALL = "all";

interface FiltersProps extends EvidenceProps {
  scope: Scope;
  onChange: (change: Partial<Scope>) => void;
  error: string | undefined;
}

export function Filters({ evidence, scope, onChange, error }: FiltersProps) {
  const t = useTranslations("evidence.filters");
  const words = useWording(evidence);
  const since = (weeks: number) =>
    new Date(Date.parse(evidence.today) - (7 * weeks - 1) * DAY_MS).toISOString().slice(0, 10);
  const periods = [
    { value: ALL, label: t("ever") },
    ...WEEKS.map((weeks) => ({ value: since(weeks), label: t("weeks", { weeks }) })),
  ];
  const period = periods.find(({ value }) => !scope.to && value === (scope.from || ALL));
  return (
    <div className="grid grid-cols-2 items-start gap-3 lg:grid-cols-[minmax(0,2fr)_repeat(3,minmax(0,1fr))]">
      <Select
        label={t("assignment")}
        className="max-sm:col-span-2"
        options={[
          { value: ALL, label: t("program") },
          ...evidence.assignments.map(({ id }) => ({ value: id, label: words.assignment(id) })),
        ]}
        value={scope.assignmentId || ALL}
        onChange={(id) => onChange({ assignmentId: id === ALL ? "" : id })}
      />
      <Select
        label={t("period")}
        className="max-sm:col-span-2"
        placeholder={t("custom")}
        options={periods}
        value={period?.value ?? null}
        onChange={(from) => onChange({ from: from === ALL ? "" : from, to: "" })}
      />
      <TextField
        type="date"
        label={t("from")}
        value={scope.from}
        onChange={(from) => onChange({ from })}
      />
      <TextField
        type="date"
        label={t("to")}
        error={error}
        value={scope.to}
        onChange={(to) => onChange({ to })}
      />
    </div>
  );
}
