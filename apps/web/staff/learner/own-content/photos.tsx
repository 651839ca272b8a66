import { OWN_PHOTO_ROLES, type OwnPhotoRole } from "@playpath/clinic/inputs";
import { Dialog, IconButton, RadioGroup, Select, useToast } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { ImagePlus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { sendFile } from "@/shared/api/files";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Picture, useConceptLabel, useConceptOptions, useLibrary } from "@/shared/content/library";
import { DialogButtons, DialogCard } from "@/shared/forms/dialogs";
import { described, pressTo, useAction } from "@/shared/forms/form";
import { focusSection } from "@/shared/learners/sections";
import { Loaded } from "@/shared/staff-pages/load-states";
import { CropDialog, PICTURE_TYPES } from "@/staff/content/pictures/crop-dialog";
import { FilePicker } from "@/staff/content/pictures/file-picker";

type Photo = Outputs["ownContent"]["photos"][number];

function PhotoTile({ learnerId, photo }: { learnerId: string; photo: Photo }) {
  const t = useTranslations("ownContent.photos");
  const concept = useConceptLabel()(photo.conceptKey);
  const change = useAction(useTRPC().ownContent.setPhotoRemoved, {
    done: t("removed"),
    undo: (_answer, sent) => ({ ...sent, removed: false }),
    onSuccess: () => focusSection("access"),
  });

  return (
    <li className="min-w-0">
      <Picture sha256={photo.sha256} alt={t("of", { concept })} className="w-full border" />
      <div className="flex items-center justify-between">
        <span className="truncate font-semibold text-sm">{concept}</span>
        <IconButton
          icon={X}
          size="small"
          label={t("remove", { concept })}
          className="-me-2"
          {...pressTo(change, { learnerId, photoId: photo.id, removed: true })}
        />
      </div>
    </li>
  );
}

export function PhotosCard({ learnerId }: { learnerId: string }) {
  const t = useTranslations("ownContent.photos");
  const photos = useQuery(useTRPC().ownContent.photos.queryOptions({ learnerId }));
  return (
    <DialogCard
      title={t("title")}
      description={t("lead")}
      button={{ icon: ImagePlus, children: t("add") }}
      dialog={(onClose) => <AddPhotoDialog {...{ learnerId, onClose }} />}
    >
      <Loaded query={photos} skeleton="h-12" empty={<p>{t("none")}</p>}>
        {(all) => (
          <>
            <ul className="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-3">
              {all.map((photo) => (
                <PhotoTile key={photo.id} {...{ learnerId, photo }} />
              ))}
            </ul>
            <p className="mt-2 text-muted text-sm">{t("clue")}</p>
          </>
        )}
      </Loaded>
    </DialogCard>
  );
}

function AddPhotoDialog({ learnerId, onClose }: { learnerId: string; onClose(): void }) {
  const t = useTranslations("ownContent.photos");
  const toast = useToast();
  const library = useLibrary();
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
        {/* A select with no options ignores a press, so it waits for them. */}
        <Loaded query={library} skeleton="h-18">
          {() => (
            <Select
              label={t("concept")}
              placeholder={t("chooseConcept")}
              options={options}
              value={conceptKey}
              onChange={setConceptKey}
              error={tried && !conceptKey ? t("chooseConcept") : undefined}
            />
          )}
        </Loaded>
        <RadioGroup
          label={t("role")}
          value={role}
          onChange={setRole}
          options={described(OWN_PHOTO_ROLES, (value, part) => t(`roles.${value}.${part}`))}
        />
      </div>
      <FilePicker accept={PICTURE_TYPES} onChoose={([chosen]) => setFile(chosen)}>
        {(choose) => (
          <DialogButtons
            submitLabel={t("choose")}
            onPress={conceptKey ? choose : () => setTried(true)}
            onClose={onClose}
          />
        )}
      </FilePicker>
    </Dialog>
  );
}
