import type { LanguageEvidence } from "@playpath/game-core/language";
import type { EvidencePanelProps } from "@/shared/outcomes/wording";
import { DistractorsPanel } from "./distractors-panel";
import { ProbesPanel } from "./probes-panel";
import { SidesPanel } from "./sides-panel";

export const ConceptPanels = (props: EvidencePanelProps<LanguageEvidence>) => (
  <>
    {props.data.mastery.rows.length > 0 && <ProbesPanel {...props} />}
    {props.played && <SidesPanel {...props} />}
    {props.played && <DistractorsPanel {...props} />}
  </>
);
