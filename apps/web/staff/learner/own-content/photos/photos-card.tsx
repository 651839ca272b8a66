import { Button, Card, IconButton } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { ImagePlus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useConceptLabel } from "@/shared/content/library";
import { Picture } from "@/shared/content/picture";
import { useAction } from "@/shared/forms/saving";
import { focusSection } from "@/shared/learners/sections";
import { Loaded } from "@/shared/staff-pages/loaded";
import { AddPhotoDialog } from "./add-photo-dialog";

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
          isPending={change.isPending}
          className="-me-2"
          onPress={() => change.mutate({ learnerId, photoId: photo.id, removed: true })}
        />
      </div>
    </li>
  );
}

export function PhotosCard({ learnerId }: { learnerId: string }) {
  const t = useTranslations("ownContent.photos");
  const photos = useQuery(useTRPC().ownContent.photos.queryOptions({ learnerId }));
  const [adding, setAdding] = useState(false);
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={
        <Button icon={ImagePlus} onPress={() => setAdding(true)}>
          {t("add")}
        </Button>
      }
    >
      <Loaded query={photos} skeleton="h-12">
        {(all) =>
          all.length === 0 ? (
            <p>{t("none")}</p>
          ) : (
            <>
              <ul className="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-3">
                {all.map((photo) => (
                  <PhotoTile key={photo.id} {...{ learnerId, photo }} />
                ))}
              </ul>
              <p className="mt-2 text-muted text-sm">{t("clue")}</p>
            </>
          )
        }
      </Loaded>
      {adding && <AddPhotoDialog learnerId={learnerId} onClose={() => setAdding(false)} />}
    </Card>
  );
}
