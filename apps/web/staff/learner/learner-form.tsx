import { learnerInput } from "@playpath/clinic/inputs";
import { Select, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { Inputs } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import type { SharedEdit } from "@/shared/conflicts/use-shared-edit";
import { useLibrary } from "@/shared/content/library";
import { useLanguageName } from "@/shared/content/use-language-name";
import { FormDialog } from "@/shared/forms/dialogs";
import type { Saving } from "@/shared/forms/saving";
import { TimeZoneField } from "@/shared/forms/time-zone-field";
import { useDraft } from "@/shared/forms/use-draft";
import { AvatarField } from "./avatar-field";
import { useSimilarCheck } from "./similar-learners";

type Details = Inputs["learners"]["add"];

interface DetailsDialogProps {
  title: string;
  /** Of the learner who is being edited. */
  learnerId?: string;
  initial: Details;
  submitLabel: string;
  saving: Saving;
  /** Present when a colleague could save first. */
  edit?: SharedEdit;
  onSubmit: (details: Details) => void;
  onClose: () => void;
}

/** Asks for a learner's details, to add them or to change them. */
export function DetailsDialog({
  learnerId,
  initial,
  saving,
  edit,
  onSubmit,
  ...dialog
}: DetailsDialogProps) {
  const t = useTranslations("learners");
  const common = useTranslations("common");
  const languageName = useLanguageName();
  const library = useLibrary();
  const languages = new Set([
    initial.language,
    ...(library.data?.languages ?? []).map(({ key }) => key),
  ]);
  const sourceOf = (language: string) =>
    library.data?.languages.find(({ key }) => key === language)?.source ?? undefined;
  const draft = useDraft(learnerInput, { birthDate: "", ...initial });
  const similar = useSimilarCheck(draft.values, learnerId);
  const submit = () => draft.submit((details) => similar.before(() => onSubmit(details)));
  const optional = (label: string) => common("optional", { label });

  return (
    <FormDialog
      {...dialog}
      size="large"
      description={t("form.privacy")}
      autoComplete="off"
      saving={{
        isPending: saving.isPending || similar.isPending,
        error: similar.error ?? saving.error,
      }}
      onSubmit={submit}
    >
      {edit && <ConflictNotice edit={edit} mine={draft.values} className="mb-4" />}
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...draft.field("firstName")} label={t("form.firstName")} isRequired autoFocus />
        <TextField {...draft.field("lastName")} label={optional(t("form.lastName"))} />
        <TextField
          {...draft.field("birthDate")}
          type="date"
          label={optional(t("form.birthDate"))}
        />
        <TextField {...draft.field("reference")} label={optional(t("form.reference"))} />
        <Select
          {...draft.field("language")}
          label={t("form.language")}
          hint={sourceOf(draft.values.language) ?? t("form.languageHint")}
          options={[...languages].map((value) => ({
            value,
            label: languageName(value),
            hint: sourceOf(value),
          }))}
        />
        <TimeZoneField {...draft.field("timeZone")} hint={t("form.timeZoneHint")} />
        <div className="sm:col-span-2">
          <AvatarField {...draft.field("avatar")} />
        </div>
      </div>
      {similar.warning}
    </FormDialog>
  );
}
