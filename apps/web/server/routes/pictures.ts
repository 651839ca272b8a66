import { previewPicture } from "@playpath/clinic";
import { PICTURE_LIMITS } from "@playpath/clinic/inputs";
import type { NextRequest } from "next/server";
import { receiveUpload } from "../upload";

/** Keeps nothing. */
export const receivePicturePreview = (request: NextRequest) =>
  receiveUpload(
    request,
    { what: "A picture", maxBytes: PICTURE_LIMITS.bytes },
    async (_, bytes) => ({
      src: `data:image/webp;base64,${(await previewPicture(bytes)).toString("base64")}`,
    }),
  );
