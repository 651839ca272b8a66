import { type ReactNode, useState } from "react";
import { CropDialog, type CropDialogProps } from "./crop-dialog";
import { FilePicker } from "./file-picker";

/** A system that cannot show HEIC does not count it among its pictures. */
export const PICTURE_TYPES = "image/*,.heic,.heif";

interface PictureUploadProps extends Omit<CropDialogProps, "file" | "onClose"> {
  /** Draws the button that starts it. */
  children: (choose: () => void) => ReactNode;
}

/** Chooses a picture, frames it, and sends it. */
export function PictureUpload({ children, ...dialog }: PictureUploadProps) {
  const [file, setFile] = useState<File>();
  return (
    <>
      <FilePicker accept={PICTURE_TYPES} onChoose={([chosen]) => setFile(chosen)}>
        {children}
      </FilePicker>
      {file && <CropDialog {...dialog} file={file} onClose={() => setFile(undefined)} />}
    </>
  );
}
