import { Button, Card, Notice, Tile, TileGroup } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Concept } from "@/shared/content/library";
import { Picture } from "@/shared/content/picture";
import { useLanguageName } from "@/shared/content/use-language-name";
import { partnerFor } from "./choices";

interface ConceptGalleryProps {
  concepts: Concept[];
  /** Those that are not excluded for this learner. */
  allowed: Concept[];
  /** The learner's. A template has none. */
  language: string | undefined;
  value: string[];
  onChange: (targets: string[]) => void;
  error?: string;
}

export function ConceptGallery({
  concepts,
  allowed,
  language,
  value,
  onChange,
  error,
}: ConceptGalleryProps) {
  const t = useTranslations("assignConcepts.gallery");
  const [suggested, setSuggested] = useState<Concept>();
  const [maySuggest, setMaySuggest] = useState(value.length === 0);
  const conceptOf = (wanted?: string) => concepts.find(({ key }) => key === wanted);
  const isAllowed = (wanted: string) => allowed.some(({ key }) => key === wanted);
  const languageName = useLanguageName();
  const isTranslated = ({ languages }: Pick<Concept, "languages">) =>
    !language || languages.includes(language);
  const first = conceptOf(value[0]);

  // Only the very first choice brings a partner, which gives way to a second choice.
  function choose(ticked: string[]) {
    const isReplaced = (key: string) => key === suggested?.key && ticked.length > value.length;
    const targets = ticked.filter((key) => !isReplaced(key));
    const chosen = conceptOf(targets[0]);
    const partner =
      maySuggest && chosen ? partnerFor(chosen, allowed.filter(isTranslated)) : undefined;
    setMaySuggest(false);
    setSuggested(partner);
    onChange(partner ? [...targets, partner.key] : targets);
  }

  return (
    <Card title={t("title")} description={t("lead")}>
      <TileGroup
        aria-label={t("title")}
        value={value}
        onChange={choose}
        error={error}
        className="@2xl:grid-cols-6 @xs:grid-cols-4 grid-cols-3"
      >
        {concepts.map(({ key, label, pictures, problems, languages }) => (
          <Tile
            key={key}
            value={key}
            isDisabled={
              (problems.length > 0 || !isAllowed(key) || !isTranslated({ languages })) &&
              !value.includes(key)
            }
            className="flex-col items-center px-1 py-2 text-center"
            look="picture"
          >
            <Picture sha256={pictures[0]?.sha256} className="w-full max-w-20" />
            <span className="wrap-anywhere font-semibold text-sm">{label}</span>
            {key === suggested?.key && <span className="text-xs">{t("suggested")}</span>}
            {!isAllowed(key) && <span className="text-xs">{t("excluded")}</span>}
            {problems.length > 0 && <span className="text-xs">{t("unplayable")}</span>}
            {language && problems.length === 0 && !isTranslated({ languages }) && (
              <span className="text-xs">
                {t("untranslated", { language: languageName(language) })}
              </span>
            )}
          </Tile>
        ))}
      </TileGroup>
      <div role="status" className="*:mt-4">
        {first && suggested && (
          <Notice
            tone="primary"
            action={
              <Button size="small" onPress={() => choose([first.key])}>
                {t("alone", { first: first.label })}
              </Button>
            }
          >
            {t("partner", { first: first.label, partner: suggested.label })}
          </Notice>
        )}
        {first && value.length === 1 && (
          <Notice title={t("singleTitle")}>{t("single", { first: first.label })}</Notice>
        )}
      </div>
    </Card>
  );
}
