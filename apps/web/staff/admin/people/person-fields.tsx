import { DISCIPLINES, type InviteInput } from "@playpath/clinic/inputs";
import { Checkbox, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Draft, tickFor } from "@/shared/forms/use-draft";

interface PersonFieldsProps {
  field: Draft<InviteInput>["field"];
  /** What follows from a change of role. */
  children?: ReactNode;
}

export function PersonFields({ field, children }: PersonFieldsProps) {
  const t = useTranslations("people.form");
  const nameOf = useTranslations("reviews.disciplines");
  const held = field("disciplines");
  function role(name: "isClinician" | "isAdmin") {
    const { value, ...rest } = field(name);
    return { isSelected: value, ...rest };
  }

  return (
    <div className="flex flex-col gap-5">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field("name")} label={t("name")} autoComplete="off" isRequired autoFocus />
        <TextField
          {...field("email")}
          label={t("email")}
          inputMode="email"
          autoComplete="off"
          isRequired
        />
      </div>
      <fieldset>
        <legend className="mb-1 font-semibold text-sm">{t("roles")}</legend>
        <Checkbox {...role("isClinician")} label={t("clinician")} hint={t("clinicianHint")} />
        <Checkbox {...role("isAdmin")} label={t("admin")} hint={t("adminHint")} className="mt-1" />
      </fieldset>
      {children}
      <fieldset>
        <legend className="font-semibold text-sm">{t("disciplines")}</legend>
        <p className="mb-1 text-muted text-sm">{t("disciplinesHint")}</p>
        <div className="grid gap-x-4 sm:grid-cols-2">
          {DISCIPLINES.map((one) => (
            <Checkbox key={one} label={nameOf(one)} {...tickFor(held, one)} />
          ))}{" "}
        </div>
      </fieldset>
    </div>
  );
}
