import type { EditorProps } from "../draft/workspace";
import { DetailsSection } from "./details-section";
import { DistractorsSection } from "./distractors-section";
import { NodesSection } from "./nodes-section";
import { PicturesSection } from "./pictures-section";
import { RoutineSection } from "./routine-section";
import { WordsSection } from "./words-section";

/** What must be supplied comes first. Everything after it starts with a sound default. */
export function ConceptEditor({ group, onGroup }: EditorProps) {
  return (
    <>
      <PicturesSection />
      <WordsSection language={group ?? "en"} onLanguage={onGroup} />
      <RoutineSection />
      <DistractorsSection />
      <NodesSection />
      <DetailsSection />
    </>
  );
}
