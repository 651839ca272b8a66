import { Card } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useConceptDraft } from "../draft/context";
import { fieldId } from "../draft/fields";
import { ConceptsField } from "./concepts-field";

export function DistractorsSection() {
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
