import { RELEASE_KINDS } from "@playpath/game-core";
import { TEMPLATE_NAMES } from "@playpath/game-core/language";
import {
  keySchema,
  languageSchema,
  nameSchema,
  textSchema as text,
} from "@playpath/game-core/schemas";
import { z } from "zod";
import { draftDocument } from "./document";

export * from "./document";
export { mergeChanges } from "./merge";

/** "Crème brûlée" is creme_brulee. It is empty for a name with no Latin letter. */
export const keyFrom = (name: string) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^[^a-z]+/, "")
    .slice(0, 40)
    .replace(/_$/, "");

/** "locales" is the name of the languages' own folder, and keys index plain objects. */
export const isReserved = (key: string) => key === "locales" || key in {};

/** "Food: hot drink" is food.hot_drink. */
export const categoryFrom = (name: string) =>
  name
    .split(/[:.]/)
    .map((part) => keyFrom(part.replace(/\d/g, "")))
    .filter(Boolean)
    .join(".");

export const newConceptInput = z.object({
  name: nameSchema(60).refine(keyFrom, "Enter its name in English, such as Toothbrush"),
  category: text(100).refine(categoryFrom, "Choose a category, or name a new one in English"),
});
export type NewConceptInput = z.infer<typeof newConceptInput>;

function canonicalTag(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll("_", "-"))[0] ?? "";
  } catch {
    return "";
  }
}

export const newLanguageInput = z.object({
  language: text(40).transform(canonicalTag).pipe(languageSchema),
  direction: z.enum(["ltr", "rtl"]),
});
export type NewLanguageInput = z.infer<typeof newLanguageInput>;

export const editInput = z.object({
  kind: z.enum(RELEASE_KINDS),
  key: z.union([keySchema, languageSchema]),
});
export type EditInput = z.infer<typeof editInput>;

export const draftIdInput = z.object({ draftId: z.uuid() });

/** The revision that the admin last saw. */
export const draftRevisionInput = draftIdInput.extend({ revision: z.int().min(1).max(1e9) });
export type DraftRevision = z.infer<typeof draftRevisionInput>;

export const saveDraftInput = draftRevisionInput.extend({ document: draftDocument });
export type SaveDraftInput = z.infer<typeof saveDraftInput>;

export const previewDraftInput = draftIdInput.extend({
  concept: keySchema,
  language: languageSchema,
  template: z.enum(TEMPLATE_NAMES),
});
export type PreviewDraftInput = z.infer<typeof previewDraftInput>;
