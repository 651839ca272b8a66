import { guaranteed } from "@playpath/game-core";
import type { ConceptContent } from "@playpath/game-core/language";

/** Looks up what a view names. Loading the content has shown that all of it is there. */
export interface Materials {
  text(key: string): string;
  picture(assetKey: string): string;
}

export const materialsOf = (
  content: ConceptContent,
  pictures: ReadonlyMap<string, string>,
): Materials => ({
  text: (key) => guaranteed(content.strings[key], `the string ${key}`),
  picture: (assetKey) =>
    guaranteed(pictures.get(content.pictures[assetKey] ?? ""), `the picture ${assetKey}`),
});
