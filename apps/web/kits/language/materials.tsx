import { guaranteed } from "@playpath/game-core";
import type { ConceptContent } from "@playpath/game-core/language";

/** Looks up what a view names. Loading the content has shown that all of it is there. */
export type Materials = ReturnType<typeof materialsOf>;

export const materialsOf = (content: ConceptContent, pictures: ReadonlyMap<string, string>) => ({
  text: (key: string) => guaranteed(content.strings[key], `the string ${key}`),
  picture: (assetKey: string) =>
    guaranteed(pictures.get(content.pictures[assetKey] ?? ""), `the picture ${assetKey}`),
});

/** The address of each recording, by its words, so that the same words always sound the same. */
export const recordedWords = (
  { strings, recordings = {} }: ConceptContent,
  addresses: ReadonlyMap<string, string>,
) =>
  new Map(
    Object.entries(recordings).flatMap(([key, sha256]) => {
      const [words, address] = [strings[key], addresses.get(sha256)];
      return words && address ? [[words, address] as const] : [];
    }),
  );

interface PictureProps {
  src: string | undefined;
  /** Without one the picture is decorative. */
  alt?: string;
  assetKey?: string;
  className?: string;
}

export function Picture({ src, alt = "", assetKey, className }: PictureProps) {
  return (
    <img
      src={src}
      alt={alt}
      data-asset={assetKey}
      decoding="sync"
      draggable={false}
      className={className}
    />
  );
}
