import type {
  ConceptDocument,
  DraftDocument,
  LanguageDocument,
  Line,
} from "@playpath/clinic/inputs";
import { activityStringsFile, guaranteed } from "@playpath/game-core";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { useTranslations } from "next-intl";
import { createContext, use, useSyncExternalStore } from "react";
import { useLanguageName } from "@/shared/content/library";
import type { Autosave, Draft, DraftState, Finding } from "./autosave";

interface OpenDraft {
  /** As last read. Its document, revision and checklist are stale: those are the autosave's. */
  readonly draft: Draft;
  readonly autosave: Autosave;
}

export const DraftContext = createContext<OpenDraft | undefined>(undefined);

export const useOpenDraft = () => guaranteed(use(DraftContext), "an open draft");

/** `select` must give a primitive, or a part of the state as it is. */
export function useDraftState<T>(select: (state: DraftState) => T): T {
  const { autosave } = useOpenDraft();
  return useSyncExternalStore(autosave.subscribe, () => select(autosave.state()));
}

/** For an editor that is shown only for its own kind of draft. */
function useDocument<Document extends ConceptDocument | LanguageDocument>() {
  const { draft, autosave } = useOpenDraft();
  return {
    draft,
    document: useDraftState((state) => state.document) as Document,
    change: (edit: (document: Document) => void) => autosave.change((one) => edit(one as Document)),
  };
}

export const useConceptDraft = () => useDocument<ConceptDocument>();
export const useLanguageDraft = () => useDocument<LanguageDocument>();

export type DraftField = NonNullable<Finding["field"]>;

/** The id of the element that holds a field, or a whole section. */
export const fieldId = (field: DraftField) =>
  ["field", field.section, "group" in field && field.group, field.key].filter(Boolean).join("/");

/** Falls back on the field's section, for a field that is not on the screen. */
export function focusField(field: DraftField): void {
  const place =
    document.getElementById(fieldId(field)) ??
    document.getElementById(fieldId({ ...field, key: undefined }));
  const control = place?.querySelector<HTMLElement>("textarea, input:not([hidden]), button");
  control?.focus({ preventScroll: true });
  (control ?? place)?.scrollIntoView({ block: "center" });
}

const FILES = { "strings.json": "pages", "live.json": "live" } as const;

const activityOf = (file: string) => ACTIVITY_KEYS.find((key) => activityStringsFile(key) === file);

export function useNames() {
  const t = useTranslations();
  const { draft } = useOpenDraft();
  const languageName = useLanguageName();
  const concept = (key: string) => draft.concepts.find((one) => one.key === key)?.label ?? key;
  function part(group: string): string {
    const activity = activityOf(group);
    if (activity) return t(`${activity}.name`);
    return Object.hasOwn(FILES, group)
      ? t(`studio.parts.${FILES[group as keyof typeof FILES]}`)
      : concept(group);
  }
  return {
    concept,
    language: languageName,
    /** The activities that have a file among a language's parts. */
    activities: draft.parts.flatMap(({ group }) => (activityOf(group) ? part(group) : [])),
    /** A concept's words are grouped by language, and a language's by part. */
    group: draft.document.kind === "concept" ? languageName : part,
  };
}

export interface LinePlace {
  readonly group: string;
  readonly stringKey: string;
}

/** The line in a document that is being changed. It is added if it is not there yet. */
export function lineAt({ words }: DraftDocument, { group, stringKey }: LinePlace): Line {
  const line = words[group]?.[stringKey] ?? { text: "" };
  words[group] = { ...words[group], [stringKey]: line };
  return line;
}

/** Follows one line alone, so that typing in it redraws none of the hundreds around it. */
export function useLine(place: LinePlace) {
  const { autosave } = useOpenDraft();
  const lineIn = ({ document }: { document: DraftDocument }) =>
    document.words[place.group]?.[place.stringKey];
  return {
    text: useDraftState((state) => lineIn(state)?.text ?? ""),
    recording: useDraftState((state) => lineIn(state)?.recording?.file),
    recordedText: useDraftState((state) => lineIn(state)?.recording?.of),
    setRecording: (recording: Line["recording"]) =>
      autosave.change((document) => {
        lineAt(document, place).recording = recording;
      }),
  };
}

export interface EditorProps {
  /** The group of words that is open: a language of a concept, or a part of a language. */
  group: string | null;
  onGroup: (group: string | null) => void;
  /** The field that the checklist last led to. */
  sought: DraftField | null;
}
