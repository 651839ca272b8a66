import type { DraftDocument, Line } from "@playpath/clinic/inputs";
import { useDraftState, useOpenDraft } from "../draft/context";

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
