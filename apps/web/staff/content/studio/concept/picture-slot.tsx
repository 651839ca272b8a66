import { type DraftPicture, type PictureShape, sha256Of } from "@playpath/clinic/inputs";
import { IconButton } from "@playpath/ui";
import clsx from "clsx";
import { ImagePlus, Trash2 } from "lucide-react";
import Image from "next/image";
import { useTranslations } from "next-intl";
import { draftFileUrl } from "@/shared/content/file-url";
import { PictureUpload } from "../../pictures/picture-upload";
import { useOpenDraft } from "../draft/context";
import { AlsoShows } from "./also-shows";
import { useSendPicture } from "./use-pictures";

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
  return (
    <div id={id} className="relative min-w-0">
      <PictureUpload
        shape={shape}
        title={name}
        description={guidance}
        send={async (file, framing) => onPicture(await send(file, shape, framing))}
      >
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
                src={draftFileUrl(draft.id, sha256Of(picture.file))}
                className="object-cover"
              />
            ) : (
              <ImagePlus size={32} strokeWidth={1.5} />
            )}
          </button>
        )}
      </PictureUpload>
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
