import clsx from "clsx";
import { useTranslations } from "next-intl";
import { Picture } from "@/shared/content/picture";

interface PlayedPictureProps {
  sha256: string | null;
  alt: string;
  className: string;
}

/** When its release is gone, the picture's name stands in its place. */
export function PlayedPicture({ sha256, alt, className }: PlayedPictureProps) {
  const t = useTranslations("results");
  const frame = clsx("shrink-0 bg-card", className);
  if (sha256) return <Picture sha256={sha256} alt={alt} className={frame} />;
  return (
    <span
      className={clsx(frame, "grid place-items-center rounded-md text-center text-muted text-xs")}
    >
      {t("noPicture", { alt })}
    </span>
  );
}
