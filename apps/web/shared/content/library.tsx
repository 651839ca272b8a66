import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import Image from "next/image";
import { useLocale, useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { contentFileUrl } from "./file-url";

export type Library = Outputs["content"]["library"];
export type Concept = Library["concepts"][number];

/** Content changes seldom, and every row of a program asks for it. */
const FRESH_MS = 60_000;

export const useLibrary = () =>
  useQuery(useTRPC().content.library.queryOptions(undefined, { staleTime: FRESH_MS }));

/** Names a concept by its label, or by its key if the library does not hold it. */
export function useConceptLabel() {
  const concepts = useLibrary().data?.concepts;
  return (key: string) => concepts?.find((each) => each.key === key)?.label ?? key;
}

/** Categories belong to the content, so they have no messages: "food.drink" is "Food: drink". */
export const categoryName = (category: string) =>
  category
    .replaceAll(".", ": ")
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());

export function useLanguageName() {
  const names = new Intl.DisplayNames(useLocale(), { type: "language" });
  return (language: string) => names.of(language) ?? language;
}

/** The library's concepts as options, in the order of their labels. */
export const useConceptOptions = () =>
  (useLibrary().data?.concepts ?? [])
    .map(({ key, label }) => ({ value: key, label }))
    .sort((a, b) => a.label.localeCompare(b.label));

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
