import type { ExemplarRole } from "@playpath/game-core/language";
import { Button, useToast } from "@playpath/ui";
import { Images } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { CropDialog } from "../../pictures/crop-dialog";
import { FilePicker } from "../../pictures/file-picker";
import { PICTURE_TYPES } from "../../pictures/picture-upload";
import { useConceptDraft } from "../draft/context";
import { addExemplar } from "./edits";
import { useSendPicture } from "./use-pictures";

/** Fills the empty slots in order, framing each picture in turn. Cancel passes over one. */
export function SeveralPictures({ empty }: { empty: readonly ExemplarRole[] }) {
  const t = useTranslations("studio");
  const toast = useToast();
  const { draft, change } = useConceptDraft();
  const send = useSendPicture();
  const [queue, setQueue] = useState<{ file: File; role: ExemplarRole }[]>([]);
  const [next] = queue;

  function choose(files: File[]): void {
    setQueue(empty.flatMap((role, at) => (files[at] ? [{ role, file: files[at] }] : [])));
    const count = files.length - empty.length;
    if (count > 0) toast({ message: t("pictures.spare", { count }) });
  }

  return (
    <>
      {empty.length > 1 && (
        <FilePicker multiple accept={PICTURE_TYPES} onChoose={choose}>
          {(open) => (
            <Button size="small" icon={Images} onPress={open}>
              {t("pictures.several")}
            </Button>
          )}
        </FilePicker>
      )}
      {next && (
        <CropDialog
          key={next.role}
          file={next.file}
          shape="card"
          title={t(`slots.${next.role}.name`)}
          description={t(`slots.${next.role}.guidance`)}
          send={async (chosen, framing) => {
            const file = await send(chosen, "card", framing);
            change((document) => addExemplar(document, draft.key, next.role, file));
          }}
          onClose={() => setQueue((waiting) => waiting.filter((one) => one !== next))}
        />
      )}
    </>
  );
}
