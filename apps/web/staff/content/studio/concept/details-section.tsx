import { categoryFrom, DRAFT_LIMITS } from "@playpath/clinic/inputs";
import { Card, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useConceptDraft } from "../draft/context";
import { fieldId } from "../draft/fields";
import { CategoryField } from "./category-field";

export function DetailsSection() {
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
