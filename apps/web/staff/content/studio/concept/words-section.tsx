import { conceptStringKeys, stringKey, templateOf } from "@playpath/game-core/language";
import { Badge, Card, Tabs } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type EditorProps, fieldId, useConceptDraft, useNames } from "../draft/open-draft";
import { LineField } from "../words/line-field";

/** Every string that the concept needs. Those that no default can supply come first. */
function useSentences() {
  const t = useTranslations("studio.words");
  const games = useTranslations("gameTemplates");
  const { draft, document } = useConceptDraft();
  const { key } = draft;
  const needed = conceptStringKeys({ ...document, concept_key: key });
  return [
    { key: stringKey.label(key), label: t("label") },
    { key: stringKey.verbalCue(key), label: t("cue"), example: t("cueExample") },
    ...document.routine.steps.map((step, at) => ({
      key: stringKey.routineStep(key, step.key),
      label: t("step", { number: at + 1 }),
      example: t("stepExample"),
    })),
    { key: stringKey.given(key), label: t("given") },
    { key: stringKey.model(key), label: t("model") },
    ...document.games.map((game) => ({
      key: stringKey.instruction(key, game),
      label: t("instruction", { game: games(`${templateOf(game).name}.name`) }),
    })),
  ].filter((sentence) => needed.includes(sentence.key));
}

export function WordsSection({ group, onGroup }: EditorProps) {
  const t = useTranslations("studio.words");
  const names = useNames();
  const { draft, document } = useConceptDraft();
  const sentences = useSentences();
  const tags = new Set([
    "en",
    ...draft.languages.map(({ key }) => key),
    ...Object.keys(document.words),
  ]);

  function tabFor(tag: string) {
    const missing = sentences.filter(({ key }) => !document.words[tag]?.[key]?.text.trim()).length;
    const direction = draft.languages.find(({ key }) => key === tag)?.direction ?? "ltr";
    const isEnglish = tag === "en";
    const label = (
      <>
        {names.language(tag)}
        {missing > 0 && (
          <Badge tone={missing < sentences.length ? "attention" : "neutral"}>
            {missing < sentences.length ? t("missing", { count: missing }) : t("none")}
          </Badge>
        )}
      </>
    );
    const content = (
      <div id={fieldId({ section: "words", group: tag })} className="flex flex-col gap-3">
        {!isEnglish && (
          <p className="text-muted text-sm">{t("optional", { language: names.language(tag) })}</p>
        )}
        {sentences.map(({ key, label, example }) => {
          const english = document.words.en?.[key]?.text;
          return (
            <LineField
              key={key}
              recordable
              group={tag}
              stringKey={key}
              language={tag}
              direction={direction}
              english={isEnglish ? undefined : english}
              label={!isEnglish && english ? t("translating", { label, english }) : label}
              placeholder={isEnglish ? example : undefined}
            />
          );
        })}
      </div>
    );
    return { id: tag, label, content };
  }

  return (
    <Card title={t("title")} description={t("lead")}>
      <Tabs
        label={t("languages")}
        selectedKey={group ?? "en"}
        onSelectionChange={(key) => onGroup(String(key))}
        tabs={[...tags].map(tabFor)}
      />
    </Card>
  );
}
