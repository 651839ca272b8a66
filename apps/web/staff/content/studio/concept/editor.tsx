import { categoryFrom, DRAFT_LIMITS } from "@playpath/clinic/inputs";
import { Card, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type EditorProps, fieldId, useConceptDraft } from "../draft/open-draft";
import { CategoryField, ConceptsField } from "./fields";
import { NodesSection } from "./nodes-section";
import { PicturesSection } from "./pictures-section";
import { RoutineSection } from "./routine-section";
import { WordsSection } from "./words-section";

/** What must be supplied comes first. Everything after it starts with a sound default. */
export function ConceptEditor(props: EditorProps) {
  return (
    <>
      <PicturesSection />
      <WordsSection {...props} />
      <RoutineSection />
      <DistractorsSection />
      <NodesSection />
      <DetailsSection />
    </>
  );
}

function DistractorsSection() {
  const t = useTranslations("studio.distractors");
  const { document, change } = useConceptDraft();
  return (
    <Card title={t("title")} description={t("lead")}>
      <div id={fieldId({ section: "distractors" })} className="flex flex-col gap-5">
        {(["unrelated", "same_category"] as const).map((kind) => (
          <ConceptsField
            key={kind}
            label={t(`${kind}.label`)}
            hint={t(`${kind}.hint`)}
            value={document.distractors[kind]}
            onChange={(keys) =>
              change(({ distractors }) => {
                distractors[kind] = keys;
              })
            }
          />
        ))}
      </div>
    </Card>
  );
}

function DetailsSection() {
  const t = useTranslations("studio.details");
  const { draft, document, change } = useConceptDraft();
  return (
    <Card title={t("title")}>
      <div className="flex flex-col gap-4">
        <div id={fieldId({ section: "details", key: "category" })} className="flex flex-col gap-4">
          <CategoryField
            concepts={draft.concepts}
            value={document.category}
            onChange={(name) =>
              change((one) => {
                one.category = categoryFrom(name);
              })
            }
          />
        </div>
        {(["name", "source"] as const).map((part) => (
          <div key={part} id={fieldId({ section: "details", key: part })}>
            <TextField
              label={t(`${part}.label`)}
              hint={t(`${part}.hint`)}
              maxLength={DRAFT_LIMITS.line}
              value={document.licence[part]}
              onChange={(text) =>
                change(({ licence }) => {
                  licence[part] = text;
                })
              }
            />
          </div>
        ))}
      </div>
    </Card>
  );
}
