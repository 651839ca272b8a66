import {
  type ConceptSettings,
  excludedAmong,
  SETTINGS_LIMITS,
  showsExcluded,
  type TemplateName,
} from "@playpath/game-core/language";
import { Badge, Button, Card, Dialog, EmptyState, LinkButton } from "@playpath/ui";
import { Images, ZoomIn } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Concept, type Library, useLibrary } from "@/shared/content/library";
import { TeachingPictures } from "@/shared/content/picture";
import type { Learner } from "@/shared/learners/learner";
import { type Safeguards, useNeeds } from "@/shared/learners/learner";
import type { EditorProps } from "@/shared/plans/plan-form";
import { PlanForm } from "@/shared/plans/plan-form";
import { Loaded } from "@/shared/staff-pages/loaded";
import { AdvancedSettings } from "./advanced-settings";
import { type Choices, choicesFrom, conceptsShown, settingsFrom } from "./choices";
import { ConceptGallery, GamePicker } from "./pickers";

export function ConceptEditor(props: EditorProps) {
  const t = useTranslations("assignConcepts.gallery");
  const { learner } = props;
  return (
    <Loaded query={useLibrary()} skeleton="h-96">
      {(library) =>
        library.concepts.length > 0 ? (
          learner ? (
            <LearnerConceptForm {...props} learner={learner} library={library} />
          ) : (
            <ConceptForm {...props} library={library} />
          )
        ) : (
          <Card>
            <EmptyState
              icon={Images}
              title={t("emptyTitle")}
              action={<LinkButton href="/content">{t("emptyAction")}</LinkButton>}
            >
              {t("emptyBody")}
            </EmptyState>
          </Card>
        )
      }
    </Loaded>
  );
}

interface ConceptFormProps extends EditorProps {
  library: Library;
  safeguards?: Safeguards;
}

function LearnerConceptForm(props: ConceptFormProps & { learner: Learner }) {
  return (
    <Loaded query={useNeeds(props.learner.id)} skeleton="h-96">
      {({ safeguards }) => <ConceptForm {...props} safeguards={safeguards} />}
    </Loaded>
  );
}

function ConceptForm({ library, safeguards, ...props }: ConceptFormProps) {
  const t = useTranslations("assignConcepts");
  const { concepts } = library;
  const excluded = safeguards ? excludedAmong(safeguards, concepts) : [];
  const allowed = concepts
    .filter(({ key }) => !excluded.includes(key))
    .map((concept) => ({
      ...concept,
      pictures: concept.pictures.filter(({ alsoShows }) => !showsExcluded(alsoShows, excluded)),
    }));
  const [choices, setChoices] = useState(() => {
    const saved = choicesFrom(props.saved?.settings as ConceptSettings | undefined);
    // A concept that has left the library has no tile, so it could never be unticked.
    return {
      ...saved,
      targets: saved.targets.filter((target) => concepts.some(({ key }) => key === target)),
    };
  });
  const choose = (change: Partial<Choices>) => setChoices((before) => ({ ...before, ...change }));
  const { targets, templates } = choices;

  const { max } = SETTINGS_LIMITS.targets;
  const tooMany = targets.length > max ? t("gallery.tooMany", { max }) : undefined;
  const targetsFault = targets.length === 0 ? t("gallery.need") : tooMany;
  const gamesFault = templates.length === 0 ? t("picker.need") : undefined;

  const shown = conceptsShown(targets, allowed);

  return (
    <PlanForm
      {...props}
      settings={targetsFault ? [] : settingsFrom(choices)}
      shows={allowed.flatMap(({ key }) => (shown.has(key) ? { kind: "concept", key } : []))}
      preview={
        <Preview
          games={settingsFrom(choices).map(({ template }) => template)}
          concepts={targets.flatMap((target) => allowed.filter(({ key }) => key === target))}
        />
      }
      advanced={<AdvancedSettings choices={choices} onChange={choose} />}
    >
      {(submitted) => (
        <>
          <ConceptGallery
            concepts={concepts}
            allowed={allowed}
            language={props.learner?.language}
            value={targets}
            onChange={(targets) => choose({ targets })}
            error={submitted ? targetsFault : undefined}
          />
          <GamePicker
            value={templates}
            onChange={(templates) => choose({ templates })}
            isFixed={props.saved !== undefined}
            error={submitted ? gamesFault : undefined}
          />
        </>
      )}
    </PlanForm>
  );
}

function Preview({ concepts, games }: { concepts: Concept[]; games: TemplateName[] }) {
  const t = useTranslations("assignConcepts");
  const names = useTranslations("gameTemplates");
  const [enlarged, setEnlarged] = useState(false);
  if (concepts.length === 0) {
    return (
      <p className="rounded-base border border-line-strong/60 border-dashed px-4 py-8 text-center text-muted text-sm">
        {t("preview.empty")}
      </p>
    );
  }

  const pictures = (
    <div className="flex flex-col gap-3">
      {concepts.map((concept) => (
        <div key={concept.key}>
          <h3 className="mb-1 font-semibold text-sm">{concept.label}</h3>
          <TeachingPictures concept={concept} />
        </div>
      ))}
    </div>
  );
  return (
    <div>
      <div className="mb-3 flex flex-wrap gap-1.5">
        {games.map((game) => (
          <Badge key={game} tone="primary">
            {names(`${game}.name`)}
          </Badge>
        ))}
      </div>
      {pictures}
      <Button
        variant="quiet"
        size="small"
        icon={ZoomIn}
        onPress={() => setEnlarged(true)}
        className="-ms-3 mt-2 -mb-2"
      >
        {t("preview.enlarge")}
      </Button>
      {enlarged && (
        <Dialog
          size="large"
          isDismissable
          title={t("preview.pictures")}
          description={t("preview.hidden")}
          onClose={() => setEnlarged(false)}
        >
          {pictures}
        </Dialog>
      )}
    </div>
  );
}
