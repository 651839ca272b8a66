import { ComboBox, Select, TextField } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useMessages, useTranslations } from "next-intl";
import type { z } from "zod";
import { useTRPC } from "@/shared/api/trpc";
import { actionInWords } from "./wording";

export const NO_SEARCH = { who: "people", what: "all", learnerId: "", from: "", to: "" };
export type Search = typeof NO_SEARCH;

interface AuditSearchProps {
  search: Search;
  issues: readonly z.core.$ZodIssue[];
  onChange(search: Search): void;
}

export function AuditSearch({ search, issues, onChange }: AuditSearchProps) {
  const t = useTranslations("audit");
  const words = useMessages().audit;
  const { staff = [], actions = [] } =
    useQuery(useTRPC().privacy.auditChoices.queryOptions()).data ?? {};
  const field = (name: keyof Search) => ({
    label: t(name),
    value: search[name],
    onChange: (value: string) => onChange({ ...search, [name]: value.trim() }),
    error: issues.find(({ path }) => path[0] === name)?.message,
  });
  const listed = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));

  return (
    <search className="grid grid-cols-2 gap-x-4 gap-y-3 px-4 pb-4 sm:px-6 xl:grid-cols-[1fr_1.2fr_1fr_auto_auto]">
      <Select
        {...field("who")}
        className="min-w-0"
        options={[
          ...listed(words.whoOptions),
          ...staff.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <ComboBox
        {...field("what")}
        className="min-w-0"
        emptyMessage={t("empty.title")}
        options={[
          ...listed(words.whatOptions),
          ...actions
            .map((value) => ({ value, label: actionInWords(words, value) }))
            .sort((a, b) => a.label.localeCompare(b.label)),
        ]}
      />
      <TextField {...field("learnerId")} autoComplete="off" className="min-w-0 max-xl:col-span-2" />
      <TextField {...field("from")} type="date" className="min-w-0 xl:w-40" />
      <TextField {...field("to")} type="date" className="min-w-0 xl:w-40" />
    </search>
  );
}
