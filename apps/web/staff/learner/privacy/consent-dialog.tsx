import {
  CONSENT_PURPOSES,
  type ConsentPurpose,
  consentInput,
  RELATIONSHIPS,
  type Relationship,
} from "@playpath/clinic/inputs";
import { calendarDay } from "@playpath/game-core";
import { Checkbox, Select, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { tickFor, useDraft } from "@/shared/forms/use-draft";
import { useProfile } from "@/shared/staff-pages/profile";

export function ConsentDialog({ learnerId, onClose }: { learnerId: string; onClose(): void }) {
  const t = useTranslations("privacy.consent");
  const common = useTranslations("common");
  const { timeZone } = useProfile().clinic;
  const draft = useDraft(consentInput, () => ({
    learnerId,
    purposes: [] as ConsentPurpose[],
    givenBy: "",
    relationship: null as Relationship | null,
    givenOn: calendarDay(Date.now(), timeZone),
    note: "",
  }));
  const save = useSave(useTRPC().privacy.recordConsent, {
    done: ({ outdated }) => t(outdated ? "outdated" : "recorded"),
    onSuccess: onClose,
  });
  const purposes = draft.field("purposes");
  const needsNote = purposes.value.includes("other");

  return (
    <FormDialog
      title={t("record")}
      submitLabel={t("record")}
      saving={save}
      onSubmit={() => draft.submit(save.mutate)}
      onClose={onClose}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <fieldset className="sm:col-span-2">
          <legend className="mb-1 font-semibold text-sm">{t("purpose")}</legend>
          {CONSENT_PURPOSES.map((purpose) => (
            <Checkbox
              key={purpose}
              label={t(`purposes.${purpose}`)}
              {...tickFor(purposes, purpose)}
              error={purpose === CONSENT_PURPOSES.at(-1) ? purposes.error : undefined}
            />
          ))}
        </fieldset>
        <TextField
          {...draft.field("givenBy")}
          label={t("givenBy")}
          autoComplete="off"
          className="sm:col-span-2"
        />
        <Select
          {...draft.field("relationship")}
          label={t("relationship")}
          placeholder={t("choose")}
          options={RELATIONSHIPS.map((value) => ({ value, label: t(`relationships.${value}`) }))}
        />
        <TextField {...draft.field("givenOn")} label={t("givenOn")} type="date" />
        <TextField
          {...draft.field("note")}
          label={needsNote ? t("note") : common("optional", { label: t("note") })}
          hint={t("noteHint")}
          rows={2}
          className="sm:col-span-2"
        />
      </div>
    </FormDialog>
  );
}
