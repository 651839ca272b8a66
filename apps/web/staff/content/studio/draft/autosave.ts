import { type DraftDocument, mergeChanges } from "@playpath/clinic/inputs";
import type { Outputs } from "@/shared/api/trpc";
import { createObservable } from "@/shared/observable";

export type Draft = Outputs["studio"]["draft"];
export type Finding = Draft["checklist"][number];
type Stored = Pick<Draft, "document" | "revision" | "checklist">;

export interface DraftState extends Stored {
  readonly unsaved: boolean;
  /** Why the last save failed. The next change tries again. */
  readonly failure: unknown;
}

const QUIET_MS = 500;

/** Holds what is being typed, and saves it in order, one request at a time. */
export function createAutosave(
  opened: Stored,
  save: (change: Omit<Stored, "checklist">) => Promise<Omit<Stored, "document">>,
) {
  const settled = ({ document, revision, checklist }: Stored): DraftState => ({
    document,
    revision,
    checklist,
    unsaved: false,
    failure: null,
  });
  const { get: state, set, subscribe } = createObservable(settled(opened));
  let saved = opened.document;
  let saving: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const update = (change: Partial<DraftState>) => set({ ...state(), ...change });

  async function drain(): Promise<void> {
    while (state().unsaved) {
      const { document, revision } = state();
      const answer = await save({ document, revision }).catch((failure: unknown) => {
        update({ failure });
        throw failure;
      });
      saved = document;
      update({ ...answer, unsaved: state().document !== document, failure: null });
    }
  }

  /** Gives the revision that holds everything typed so far. */
  async function flush(): Promise<number> {
    clearTimeout(timer);
    saving ??= drain().finally(() => {
      saving = undefined;
    });
    await saving;
    return state().revision;
  }

  /** A failure shows in the state. */
  const saveNow = () => void flush().catch(() => undefined);

  function replace(document: DraftDocument): void {
    update({ document, unsaved: true });
    clearTimeout(timer);
    timer = setTimeout(saveNow, QUIET_MS);
  }

  /** Drops whatever is unsaved. */
  function adopt(latest: Stored): void {
    saved = latest.document;
    update(settled(latest));
  }

  return {
    state,
    subscribe,
    /** `edit` is handed a copy to change. */
    change(edit: (document: DraftDocument) => void): void {
      const document = structuredClone(state().document);
      edit(document);
      replace(document);
    },
    /** Lays what is unsaved over someone else's save. */
    mergeWith(latest: Stored): void {
      const merged = mergeChanges(saved, state().document, latest.document);
      adopt(latest);
      replace(merged);
    },
    adopt,
    flush,
    saveNow,
  };
}

export type Autosave = ReturnType<typeof createAutosave>;
