import { EXEMPLAR_ROLES } from "@playpath/game-core/language";
import {
  briefSchema,
  keySchema,
  languageSchema,
  shownSchema,
  stringKeySchema,
  textSchema as text,
} from "@playpath/game-core/schemas";
import { z } from "zod";

// What a draft holds. It is looser than a release, so that unfinished work can be saved.

export const DRAFT_LIMITS = {
  line: 1000,
  pictures: 40,
  steps: 12,
  keys: 200,
  sheetBytes: 5e6,
} as const;

/** A file is named by its SHA-256 and its format. */
export const fileName = (file: { sha256: string; extension: string }) =>
  `${file.sha256}.${file.extension}`;
export const sha256InName = (name: string) => name.slice(0, 64);

const pictureFile = z.string().regex(/^[0-9a-f]{64}\.(svg|png|jpg|webp)$/);
const soundFile = z.string().regex(/^[0-9a-f]{64}\.(wav|mp3|m4a|ogg|webm)$/);
const keys = z.array(keySchema).max(DRAFT_LIMITS.keys);
const shown = z.array(shownSchema).max(DRAFT_LIMITS.keys);
const picture = z.object({ asset_key: keySchema, file: pictureFile, also_shows: shown.optional() });

const line = z.object({
  text: text(DRAFT_LIMITS.line),
  /** The English that it was last written or checked against, in this draft. */
  english: text(DRAFT_LIMITS.line).optional(),
  /** `of` is the text as it stood when it was recorded. */
  recording: z.object({ file: soundFile, of: text(DRAFT_LIMITS.line) }).optional(),
});
const lines = z.record(stringKeySchema, line);

const step = z.object({
  key: keySchema,
  node_key: keySchema,
  /** Null borrows the everyday picture. */
  scene: picture.nullable(),
  alternatives: keys,
});

export const conceptDocument = z.object({
  kind: z.literal("concept"),
  concept_type: keySchema,
  category: text(200),
  licence: z.object({ name: text(DRAFT_LIMITS.line), source: text(DRAFT_LIMITS.line) }),
  learning_nodes: keys,
  exemplars: z
    .array(picture.extend({ role: z.enum(EXEMPLAR_ROLES), also_shows: shown }))
    .max(DRAFT_LIMITS.pictures),
  foils: z.array(picture).max(DRAFT_LIMITS.pictures),
  symbol: picture.nullable(),
  distractors: z.object({ unrelated: keys, same_category: keys }),
  routine: z.object({ key: keySchema, steps: z.array(step).max(DRAFT_LIMITS.steps) }),
  games: briefSchema.shape.games,
  /** By language. */
  words: z.record(languageSchema, lines),
});

export const languageDocument = z.object({
  kind: z.literal("locale"),
  direction: z.enum(["ltr", "rtl"]),
  /** Who translated it, and who has checked it. */
  source: text(DRAFT_LIMITS.line),
  /** By part: one of the locale's files, or a concept's key. */
  words: z.record(z.string().regex(/^[\w.-]{1,100}$/), lines),
});

export const draftDocument = z.discriminatedUnion("kind", [conceptDocument, languageDocument]);

export type Line = z.infer<typeof line>;
export type Lines = z.infer<typeof lines>;
export type DraftPicture = z.infer<typeof picture>;
export type DraftStep = z.infer<typeof step>;
export type ConceptDocument = z.infer<typeof conceptDocument>;
export type LanguageDocument = z.infer<typeof languageDocument>;
export type DraftDocument = z.infer<typeof draftDocument>;

export const draftPictures = ({ exemplars, foils, symbol, routine }: ConceptDocument) =>
  [...exemplars, ...foils, symbol, ...routine.steps.map(({ scene }) => scene)].filter(
    (one) => one !== null,
  );

export const filesNamedBy = (document: DraftDocument): string[] => [
  ...(document.kind === "concept" ? draftPictures(document).map(({ file }) => file) : []),
  ...Object.values(document.words)
    .flatMap((group) => Object.values(group))
    .flatMap(({ recording }) => recording?.file ?? []),
];

const placeholdersIn = (text: string) => [...new Set(text.match(/\{[^{}]*\}/g))];

/** A placeholder, such as {count}, is filled in by name: a translation has the English's own. */
export function placeholderFaults(english: string, translation: string) {
  const [wanted, found] = [placeholdersIn(english), placeholdersIn(translation)];
  const missing = wanted.filter((one) => !found.includes(one));
  const unknown = found.filter((one) => !wanted.includes(one));
  return translation.trim() && missing.length + unknown.length > 0 ? { missing, unknown } : null;
}
