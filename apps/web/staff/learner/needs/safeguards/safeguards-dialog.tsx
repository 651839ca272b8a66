import { MAX_OFFLINE_DAYS, safeguardsInput } from "@playpath/clinic/inputs";
import { NumberField, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import { useLibrary } from "@/shared/content/library";
import { FormDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { useDraft } from "@/shared/forms/use-draft";
import type { Needs } from "@/shared/learners/use-needs";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useNeedsEdit } from "../../use-learner-edit";
import { ExclusionGallery } from "./exclusion-gallery";

interface SafeguardsDialogProps {
  learnerId: string;
  needs: Needs;
  onClose: () => void;
}

export function SafeguardsDialog({ learnerId, needs, onClose }: SafeguardsDialogProps) {
  const t = useTranslations("needs.safeguards");
  const common = useTranslations("common");
  const library = useLibrary();
  const draft = useDraft(safeguardsInput.omit({ version: true }), {
    ...needs.safeguards,
    learnerId,
  });
  const edit = useNeedsEdit(learnerId, needs, "safeguards");
  const save = useSave(useTRPC().learners.setSafeguards, {
    done: t("saved"),
    onSuccess: onClose,
    edit,
  });
  const submit = () =>
    draft.submit((typed) => {
      const { values, version } = edit.prepare(typed);
      save.mutate({ ...values, version });
    });

  return (
    <FormDialog
      size="large"
      title={t("title")}
      submitLabel={common("save")}
      saving={save}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="flex flex-col gap-6">
        <ConflictNotice edit={edit} mine={draft.values} />
        <div className="grid gap-4 sm:grid-cols-[1fr_16rem]">
          <TextField
            {...draft.field("precaution")}
            label={common("optional", { label: t("precaution") })}
            hint={t("precautionHint")}
            rows={2}
          />
          <NumberField
            {...draft.field("offlineDays")}
            label={t("offlineDays")}
            hint={t("offlineHint")}
            minValue={1}
            maxValue={MAX_OFFLINE_DAYS}
            step={1}
          />
        </div>
        <Loaded query={library}>
          {({ concepts }) => (
            <ExclusionGallery
              library={concepts}
              categories={draft.field("excludedCategories")}
              concepts={draft.field("excludedConcepts")}
            />
          )}
        </Loaded>
      </div>
    </FormDialog>
  );
}
