import { CATEGORY_TAG } from "@playpath/game-core/language";
import { Button, Checkbox } from "@playpath/ui";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { categoryName } from "@/shared/content/category-name";
import { useOpenDraft } from "../draft/context";
import { useNames } from "../draft/use-names";
import { ConceptsDialog } from "./concepts-dialog";

interface AlsoShowsProps {
  /** The picture's. */
  name: string;
  /** Undefined until someone has looked. */
  value: string[] | undefined;
  onChange: (alsoShows: string[]) => void;
}

const isCategory = (shown: string) => shown.startsWith(CATEGORY_TAG);

/** What else is in a picture, so that it is kept from learners who must not see that. */
export function AlsoShows({ name, value, onChange }: AlsoShowsProps) {
  const t = useTranslations("studio.pictures");
  const format = useFormatter();
  const names = useNames();
  const { concepts } = useOpenDraft().draft;
  const [choosing, setChoosing] = useState(false);
  const shown = value ?? [];
  const categories = shown.filter(isCategory);
  const offered = new Set([
    ...concepts.map(({ category }) => CATEGORY_TAG + category),
    ...categories,
  ]);
  const nameOf = (one: string) =>
    isCategory(one) ? categoryName(one.slice(CATEGORY_TAG.length)) : names.concept(one);
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        className="-ms-3 text-start"
        onPress={() => setChoosing(true)}
      >
        <span className="sr-only">{name}: </span>
        {t("alsoShows", { count: shown.length, concepts: format.list(shown.map(nameOf)) })}
      </Button>
      {choosing && (
        <ConceptsDialog
          title={t("alsoShowsTitle")}
          description={t("alsoShowsLead")}
          value={shown.filter((one) => !isCategory(one))}
          onChange={(keys) => onChange([...keys, ...categories])}
          onDone={() => value ?? onChange([])}
          onClose={() => setChoosing(false)}
        >
          <fieldset className="mt-4">
            <legend className="font-semibold text-sm">{t("alsoShowsKinds")}</legend>
            <div className="grid gap-x-4 sm:grid-cols-3">
              {[...offered].sort().map((category) => (
                <Checkbox
                  key={category}
                  label={nameOf(category)}
                  isSelected={shown.includes(category)}
                  onChange={(seen) =>
                    onChange(seen ? [...shown, category] : shown.filter((one) => one !== category))
                  }
                />
              ))}
            </div>
          </fieldset>
        </ConceptsDialog>
      )}
    </>
  );
}
