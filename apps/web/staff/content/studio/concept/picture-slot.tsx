import {
  type ConceptDocument,
  type DraftPicture,
  type Framing,
  type PictureShape,
  sha256InName,
} from "@playpath/clinic/inputs";
import { CATEGORY_TAG } from "@playpath/game-core/language";
import { Checkbox, IconButton } from "@playpath/ui";
import clsx from "clsx";
import { ImagePlus, Trash2 } from "lucide-react";
import Image from "next/image";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { sendFile } from "@/shared/api/files";
import { draftFileUrl } from "@/shared/content/file-url";
import { categoryName } from "@/shared/content/library";
import { DialogButton } from "@/shared/forms/dialogs";
import { tickFor, useUndoToast } from "@/shared/forms/form";
import { draftApiPath } from "../../paths";
import { CropDialog, PICTURE_TYPES } from "../../pictures/crop-dialog";
import { FilePicker } from "../../pictures/file-picker";
import { useConceptDraft, useNames, useOpenDraft } from "../draft/open-draft";
import { ConceptsDialog } from "./fields";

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
  const toast = useUndoToast();
  const { change } = useConceptDraft();
  const { autosave } = useOpenDraft();
  return (message: string, remove: Edit, restore: Edit) => {
    change(remove);
    toast(message, () => {
      change(restore);
      autosave.saveNow();
    });
  };
}

/**
 * Probes are counted by asset key. Taking the key from the picture itself means that one which is
 * removed and added again is not taken for a first exposure.
 */
export const newPicture = (concept: string, use: string, file: string): DraftPicture => ({
  asset_key: `${concept}_${use}_${file.slice(0, 8)}`,
  file,
});

interface PictureSlotProps {
  id?: string;
  name: string;
  guidance: string;
  shape?: PictureShape;
  picture: DraftPicture | null | undefined;
  onPicture: (file: string) => void;
  onRemove?: () => void;
  onAlsoShows: (alsoShows: string[]) => void;
}

export function PictureSlot(props: PictureSlotProps) {
  const { id, name, guidance, shape = "card", picture, onPicture, onRemove, onAlsoShows } = props;
  const t = useTranslations("studio.pictures");
  const { draft } = useOpenDraft();
  const send = useSendPicture();
  const [chosen, setChosen] = useState<File>();
  return (
    <div id={id} className="relative min-w-0">
      <FilePicker accept={PICTURE_TYPES} onChoose={([file]) => setChosen(file)}>
        {(choose) => (
          <button
            type="button"
            onClick={choose}
            aria-label={t(picture ? "replace" : "add", { name })}
            className={clsx(
              "relative grid w-full cursor-pointer place-items-center overflow-clip rounded-base transition-colors hover:border-primary",
              shape === "card" ? "aspect-square" : "aspect-2/1",
              picture
                ? "border"
                : "border-2 border-line-strong/60 border-dashed bg-paper text-primary hover:bg-primary-soft",
            )}
          >
            {picture ? (
              <Image
                fill
                alt=""
                src={draftFileUrl(draft.id, sha256InName(picture.file))}
                className="object-cover"
              />
            ) : (
              <ImagePlus size={32} strokeWidth={1.5} />
            )}
          </button>
        )}
      </FilePicker>
      {chosen && (
        <CropDialog
          file={chosen}
          shape={shape}
          title={name}
          description={guidance}
          send={async (file, framing) => onPicture(await send(file, shape, framing))}
          onClose={() => setChosen(undefined)}
        />
      )}
      {picture && onRemove && (
        <IconButton
          size="small"
          variant="secondary"
          icon={Trash2}
          label={t("remove", { name })}
          onPress={onRemove}
          className="absolute end-1.5 top-1.5"
        />
      )}
      <p className="mt-2 font-semibold text-sm">{name}</p>
      <p className="text-muted text-sm">{guidance}</p>
      {picture && <AlsoShows name={name} value={picture.also_shows} onChange={onAlsoShows} />}
    </div>
  );
}

/** What a slot does when it holds one picture or none. `setTo` gives the edit that puts one there. */
export function useSingleSlot(
  use: "symbol" | "scene",
  picture: DraftPicture | null,
  setTo: (picture: DraftPicture | null) => Edit,
) {
  const t = useTranslations("studio.pictures");
  const { draft, change } = useConceptDraft();
  const remove = useRemoval();
  return {
    picture,
    onPicture: (file: string) => change(setTo(newPicture(draft.key, use, file))),
    onAlsoShows: (also_shows: string[]) => change(setTo(picture && { ...picture, also_shows })),
    onRemove: () => remove(t("removed"), setTo(null), setTo(picture)),
  };
}

interface AlsoShowsProps {
  /** The picture's. */
  name: string;
  /** Undefined until someone has looked. */
  value: string[] | undefined;
  onChange: (alsoShows: string[]) => void;
}

const isCategory = (shown: string) => shown.startsWith(CATEGORY_TAG);

/** What else is in a picture, so that it is kept from learners who must not see that. */
function AlsoShows({ name, value, onChange }: AlsoShowsProps) {
  const t = useTranslations("studio.pictures");
  const format = useFormatter();
  const names = useNames();
  const { concepts } = useOpenDraft().draft;
  const shown = value ?? [];
  const categories = shown.filter(isCategory);
  const offered = new Set([
    ...concepts.map(({ category }) => CATEGORY_TAG + category),
    ...categories,
  ]);
  const nameOf = (one: string) =>
    isCategory(one) ? categoryName(one.slice(CATEGORY_TAG.length)) : names.concept(one);
  const dialog = (onClose: () => void) => (
    <ConceptsDialog
      title={t("alsoShowsTitle")}
      description={t("alsoShowsLead")}
      value={shown.filter((one) => !isCategory(one))}
      onChange={(keys) => onChange([...keys, ...categories])}
      onDone={() => value ?? onChange([])}
      onClose={onClose}
    >
      <fieldset className="mt-4">
        <legend className="font-semibold text-sm">{t("alsoShowsKinds")}</legend>
        <div className="grid gap-x-4 sm:grid-cols-3">
          {[...offered].sort().map((category) => (
            <Checkbox
              key={category}
              label={nameOf(category)}
              {...tickFor({ value: shown, onChange }, category)}
            />
          ))}
        </div>
      </fieldset>
    </ConceptsDialog>
  );

  return (
    <DialogButton variant="quiet" size="small" className="-ms-3 text-start" dialog={dialog}>
      <span className="sr-only">{name}: </span>
      {t("alsoShows", { count: shown.length, concepts: format.list(shown.map(nameOf)) })}
    </DialogButton>
  );
}
