import { PICTURE_LIMITS } from "@playpath/clinic/inputs";
import { useEffect, useState } from "react";
import { sendFile } from "@/shared/api/send-file";

const load = (src: string) =>
  new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    const fail = () => reject(new Error("The browser cannot draw this picture."));
    image.onload = () => (image.naturalWidth > 0 ? resolve(image) : fail());
    image.onerror = fail;
    image.src = src;
  });

/** The file, upright. The server draws one that this browser cannot, such as HEIC, or says why not. */
export function useDrawnPicture(file: File) {
  const [drawn, setDrawn] = useState<{ image?: HTMLImageElement; error?: Error }>({});
  useEffect(() => {
    if (file.size > PICTURE_LIMITS.bytes) return undefined;
    let isWanted = true;
    const address = URL.createObjectURL(file);
    const byServer = async () =>
      load((await sendFile<{ src: string }>("/api/pictures/preview", file)).src);
    load(address)
      .catch(() => (isWanted ? byServer() : undefined))
      .then(
        (image) => isWanted && setDrawn({ image }),
        (error: Error) => isWanted && setDrawn({ error }),
      );
    return () => {
      isWanted = false;
      URL.revokeObjectURL(address);
    };
  }, [file]);
  return drawn;
}
