import { useEffect, useState } from "react";

/** The file as this browser draws it, upright. "undrawable" leaves the server to say why. */
export function useDrawnPicture(file: File) {
  const [drawn, setDrawn] = useState<HTMLImageElement | "loading" | "undrawable">("loading");
  useEffect(() => {
    const image = new Image();
    image.onload = () => setDrawn(image.naturalWidth > 0 ? image : "undrawable");
    image.onerror = () => setDrawn("undrawable");
    image.src = URL.createObjectURL(file);
    return () => {
      image.onload = null;
      image.onerror = null;
      URL.revokeObjectURL(image.src);
    };
  }, [file]);
  return drawn;
}
