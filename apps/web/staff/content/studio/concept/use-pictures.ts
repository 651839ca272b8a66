import type { ConceptDocument, Framing, PictureShape } from "@playpath/clinic/inputs";
import { useToast } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { sendFile } from "@/shared/api/send-file";
import { useConceptDraft, useOpenDraft } from "../draft/context";
import { draftApiPath } from "../paths";

/** Uploads a picture, and gives the name by which the document can use it. */
export function useSendPicture() {
  const { draft } = useOpenDraft();
  return async (file: File, shape: PictureShape, framing: Framing) => {
    const query = { shape, framing: JSON.stringify(framing) };
    return (await sendFile<{ file: string }>(draftApiPath(draft.id, "pictures"), file, query)).file;
  };
}

type Edit = (document: ConceptDocument) => void;

/** Makes a change at once, and offers to take it back. */
export function useRemoval() {
  const t = useTranslations("common");
  const toast = useToast();
  const { change } = useConceptDraft();
  const { autosave } = useOpenDraft();
  return (message: string, remove: Edit, restore: Edit) => {
    change(remove);
    async function run(): Promise<void> {
      change(restore);
      autosave.saveNow();
    }
    toast({ message, action: { label: t("undo"), run } });
  };
}
