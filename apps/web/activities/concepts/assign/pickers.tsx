import { CONCEPT_TEMPLATES } from "@playpath/game-core/concepts";
import {
  type ConceptSettings,
  defaultSettings,
  scoringOf,
  type Template,
  type TemplateName,
  templateOf,
} from "@playpath/game-core/language";
import { Button, Card, Notice, Tile, TileGroup } from "@playpath/ui";
import {
  Copy,
  LayoutGrid,
  type LucideIcon,
  MessageCircleMore,
  Search,
  Sparkles,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Concept, Picture, useLanguageName } from "@/shared/content/library";

/** What the editor holds: settings that several games share, and each game's number of trials. */
export interface Choices extends Omit<ConceptSettings, "template" | "trials"> {
  templates: TemplateName[];
  trials: Partial<Record<TemplateName, number>>;
}

const GAMES = CONCEPT_TEMPLATES.map(({ name }) => name);

export function choicesFrom(
  { template, trials, ...shared } = defaultSettings(CONCEPT_TEMPLATES[0].name, []),
): Choices {
  return { ...shared, templates: [template], trials: { [template]: trials } };
}

/** One for each chosen game, in teaching order. */
export function settingsFrom({ templates, trials, ...shared }: Choices): ConceptSettings[] {
  return GAMES.filter((template) => templates.includes(template)).map((template) => ({
    ...shared,
    template,
    trials: trials[template] ?? defaultSettings(template, []).trials,
    // With one card a probe could not be got wrong.
    fieldSize:
      scoringOf({ template }) === "probe" && shared.fieldSize === 1 ? null : shared.fieldSize,
  }));
}

const domainOf = (category: string) => category.split(".")[0];

/** A second target. It is from another category, since only then is each the other's distractor at every level. */
export function partnerFor(first: Concept, library: readonly Concept[]) {
  const candidates = library.filter(
    ({ category, problems }) =>
      domainOf(category) !== domainOf(first.category) && problems.length === 0,
  );
  return candidates.find(({ key }) => first.companions.includes(key)) ?? candidates[0];
}

/** The keys of every concept that play with these targets may show. */
export const conceptsShown = (
  targets: readonly string[],
  library: readonly Pick<Concept, "key" | "companions">[],
) =>
  new Set(
    library.flatMap(({ key, companions }) => (targets.includes(key) ? [key, ...companions] : [])),
  );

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
            button={{
              label: t("alone", { first: first.label }),
              onPress: () => choose([first.key]),
            }}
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

const ICONS: Record<Template["look"]["cover"], LucideIcon> = {
  card: Search,
  pair: Copy,
  row: LayoutGrid,
  scene: MessageCircleMore,
  new_card: Sparkles,
};

interface GamePickerProps {
  value: TemplateName[];
  onChange: (templates: TemplateName[]) => void;
  /** An assignment that exists cannot change its game. */
  isFixed: boolean;
  error?: string;
}

export function GamePicker({ value, onChange, isFixed, error }: GamePickerProps) {
  const t = useTranslations("assignConcepts.picker");
  if (isFixed) {
    return (
      <Card title={t("fixedTitle")} description={t("fixed")}>
        {value.map((template) => (
          <Game key={template} template={template} />
        ))}
      </Card>
    );
  }
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={
        <Button size="small" onPress={() => onChange([...GAMES])}>
          {t("all")}
        </Button>
      }
    >
      <TileGroup
        aria-label={t("title")}
        value={value}
        onChange={(ticked) => onChange(GAMES.filter((template) => ticked.includes(template)))}
        error={error}
        className="@xl:grid-cols-2 @xl:*:last:col-span-2"
      >
        {GAMES.map((template) => (
          <Tile key={template} value={template} className="p-3 pe-10">
            <Game template={template} />
          </Tile>
        ))}
      </TileGroup>
    </Card>
  );
}

function Game({ template }: { template: TemplateName }) {
  const t = useTranslations("gameTemplates");
  const Icon = ICONS[templateOf({ template }).look.cover];
  return (
    <span className="flex items-start gap-3">
      <span className="grid size-10 shrink-0 place-items-center rounded-md bg-primary-soft text-primary">
        <Icon size={20} />
      </span>
      <span>
        <span className="block font-semibold leading-5">{t(`${template}.name`)}</span>{" "}
        <span className="block text-muted text-sm">{t(`${template}.purpose`)}</span>
      </span>
    </span>
  );
}
