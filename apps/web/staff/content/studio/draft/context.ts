import type { ConceptDocument, LanguageDocument } from "@playpath/clinic/inputs";
import { guaranteed } from "@playpath/game-core";
import { createContext, use, useSyncExternalStore } from "react";
import type { Autosave, Draft, DraftState } from "./autosave";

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
