import { OWN_PHOTO_ROLES, type OwnPhotoRole } from "@playpath/clinic/inputs";
import { Button, Dialog, DialogActions, RadioGroup, Select, useToast } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { sendFile } from "@/shared/api/send-file";
import { useConceptLabel } from "@/shared/content/library";
import { CropDialog, PICTURE_TYPES } from "@/staff/content/pictures/crop-dialog";
import { FilePicker } from "@/staff/content/pictures/file-picker";
import { useConceptOptions } from "../use-concepts";

export function AddPhotoDialog({ learnerId, onClose }: { learnerId: string; onClose(): void }) {
  const t = useTranslations("ownContent.photos");
  const common = useTranslations("common");
  const toast = useToast();
  const options = useConceptOptions();
  const labelOf = useConceptLabel();
  const [conceptKey, setConceptKey] = useState<string | null>(null);
  const [role, setRole] = useState<OwnPhotoRole>("variation");
  const [tried, setTried] = useState(false);
  const [file, setFile] = useState<File>();

  if (file && conceptKey) {
    const path = `/api/learners/${learnerId}/photos`;
    return (
      <CropDialog
        file={file}
        shape="card"
        title={t("of", { concept: labelOf(conceptKey) })}
        description={t("cropHint")}
        send={(chosen, framing) =>
          sendFile(path, chosen, { conceptKey, role, framing: JSON.stringify(framing) })
        }
        onClose={(sent) => {
          if (!sent) return setFile(undefined);
          toast({ message: t("added") });
          onClose();
        }}
      />
    );
  }
  return (
    <Dialog size="small" title={t("addTitle")} onClose={onClose}>
      <div className="flex flex-col gap-4">
        <Select
          label={t("concept")}
          placeholder={t("chooseConcept")}
          options={options}
          value={conceptKey}
          onChange={setConceptKey}
          error={tried && !conceptKey ? t("chooseConcept") : undefined}
        />
        <RadioGroup
          label={t("role")}
          value={role}
          onChange={setRole}
          options={OWN_PHOTO_ROLES.map((value) => ({
            value,
            label: t(`roles.${value}.label`),
            hint: t(`roles.${value}.hint`),
          }))}
        />
      </div>
      <DialogActions>
        <Button onPress={onClose}>{common("cancel")}</Button>
        <FilePicker accept={PICTURE_TYPES} onChoose={([chosen]) => setFile(chosen)}>
          {(choose) => (
            <Button variant="primary" onPress={conceptKey ? choose : () => setTried(true)}>
              {t("choose")}
            </Button>
          )}
        </FilePicker>
      </DialogActions>
    </Dialog>
  );
}
