import clsx from "clsx";
import Image from "next/image";
import { useTranslations } from "next-intl";
import { contentFileUrl } from "./file-url";
import type { Concept } from "./library";

interface PictureProps {
  /** Without one, the picture's place is kept. */
  sha256: string | undefined;
  alt?: string;
  className?: string;
}

export function Picture({ sha256, alt = "", className }: PictureProps) {
  const style = clsx("aspect-square rounded-md object-contain", className);
  if (!sha256) return <span className={clsx(style, "block")} />;
  return (
    <Image
      src={contentFileUrl(sha256)}
      alt={alt}
      width={160}
      height={160}
      draggable={false}
      className={style}
    />
  );
}

/** The library holds no probe picture or foil, so none can appear here. */
export function TeachingPictures({ concept }: { concept: Concept }) {
  const t = useTranslations("content");
  return (
    <div className="grid grid-cols-5 gap-1.5">
      {concept.pictures.map(({ role, sha256 }) => (
        <Picture
          key={sha256}
          sha256={sha256}
          alt={t("picture", { concept: concept.label, role: t(`roles.${role}`) })}
          className="w-full border bg-card"
        />
      ))}
    </div>
  );
}
