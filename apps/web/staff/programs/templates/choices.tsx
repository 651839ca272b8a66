import { MAX_SELECTION } from "@playpath/clinic/inputs";
import { LinkButton, Notice, Select } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { TEMPLATES_PATH } from "./paths";

interface TemplateChoiceProps {
  value: string | undefined;
  onChange: (templateId: string) => void;
}

export function TemplateChoice({ value, onChange }: TemplateChoiceProps) {
  const t = useTranslations("templates");
  return (
    <Loaded query={useQuery(useTRPC().templates.list.queryOptions())} skeleton="h-18">
      {(templates) => {
        const options = templates
          .filter(({ items }) => items.length > 0)
          .map(({ id, name, items }) => ({
            value: id,
            label: name,
            hint: t("count", { count: items.length }),
          }));
        return options.length > 0 ? (
          <Select
            label={t("assign.template")}
            placeholder={t("assign.chooseTemplate")}
            options={options}
            value={value ?? null}
            onChange={onChange}
          />
        ) : (
          <Notice
            title={t("assign.none")}
            action={
              <LinkButton size="small" href={TEMPLATES_PATH}>
                {t("assign.make")}
              </LinkButton>
            }
          />
        );
      }}
    </Loaded>
  );
}

export function GroupChoice({
  onChange,
}: {
  onChange: (learnerIds: string[] | undefined) => void;
}) {
  const t = useTranslations();
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <Loaded query={useQuery(useTRPC().caseload.cohorts.queryOptions())} skeleton="h-18">
      {({ groups, noProgram, everyone }) => {
        const options = [
          ...groups.map(({ id, name, ...cohort }) => ({ value: id, label: name, ...cohort })),
          { value: "no_program", label: t("templates.assign.noProgram"), ...noProgram },
          { value: "everyone", label: t("templates.assign.everyone"), ...everyone },
        ].map(({ size, ...option }) => {
          const fault =
            (size === 0 && t("templates.assign.nobody")) ||
            (size > MAX_SELECTION && t("caseload.select.tooMany", { max: MAX_SELECTION })) ||
            undefined;
          return { ...option, fault, hint: t("caseload.count", { count: size }) };
        });
        const optionOf = (value: string | null) => options.find((option) => option.value === value);
        return (
          <Select
            label={t("templates.assign.to")}
            placeholder={t("templates.assign.chooseGroup")}
            hint={t.rich("templates.assign.pick", {
              link: (words) => (
                <Link href="/learners" className="text-primary underline">
                  {words}
                </Link>
              ),
            })}
            error={optionOf(chosen)?.fault}
            options={options}
            value={chosen}
            onChange={(value) => {
              setChosen(value);
              onChange(optionOf(value)?.fault ? undefined : optionOf(value)?.learnerIds);
            }}
          />
        );
      }}
    </Loaded>
  );
}
