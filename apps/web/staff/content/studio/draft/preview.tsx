import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import {
  FIRST_TEMPLATE,
  TEMPLATE_NAMES,
  type TemplateName,
  topLevel,
} from "@playpath/game-core/language";
import { accessProfileSchema } from "@playpath/game-core/schemas";
import { Card, Select } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/form";
import { ProfileFields } from "@/shared/learners/access-fields";
import { levelOptions, PreviewFrame } from "@/shared/preview/frame";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useDraftState, useNames, useOpenDraft } from "./open-draft";

/** The learner's own screen, on the real rules. Nothing is recorded. */
export function DraftPreview() {
  const t = useTranslations("studio.preview");
  const games = useTranslations("gameTemplates");
  const names = useNames();
  const { draft } = useOpenDraft();
  const isConcept = draft.document.kind === "concept";
  const choices = (isConcept ? draft.languages : draft.concepts).map(({ key }) => key);
  const [choice, setChoice] = useState(isConcept ? "en" : (choices[0] ?? ""));
  const [template, setTemplate] = useState<TemplateName>(FIRST_TEMPLATE.name);
  const [wantedLevel, setLevel] = useState(1);
  const access = useDraft(accessProfileSchema, DEFAULT_ACCESS_PROFILE);
  const waiting = useDraftState(({ unsaved, failure }) => unsaved && !failure);

  const [concept, language] = isConcept ? [draft.key, choice] : [choice, draft.key];
  const input = { draftId: draft.id, concept, language, template };
  const preview = useQuery(
    useTRPC().studio.preview.queryOptions(input, { enabled: !waiting, gcTime: 0 }),
  );
  const top = topLevel({ template });
  const level = top && Math.min(wantedLevel, top);

  return (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_18rem]">
      <Card className="sm:p-5 lg:sticky lg:top-4">
        <div className="mb-4 grid gap-3 sm:grid-cols-3">
          <Select
            label={t("game")}
            value={template}
            onChange={setTemplate}
            options={TEMPLATE_NAMES.map((value) => ({ value, label: games(`${value}.name`) }))}
          />
          <Select
            label={t(isConcept ? "language" : "concept")}
            value={choice}
            onChange={setChoice}
            options={choices.map((value) => ({
              value,
              label: isConcept ? names.language(value) : names.concept(value),
            }))}
          />
          {top && (
            <Select
              label={t("level")}
              value={level}
              onChange={setLevel}
              options={levelOptions(top)}
            />
          )}
        </div>
        <Loaded query={preview} skeleton="h-96">
          {(loaded) => (
            <PreviewFrame
              key={`${template} ${choice} ${level}`}
              title={t("frame")}
              game={loaded}
              level={level}
              draftId={draft.id}
              profile={access.values}
            />
          )}
        </Loaded>
        <p className="mt-3 text-muted text-sm">{t("note")}</p>
      </Card>
      <div className="flex min-w-0 flex-col gap-6">
        <ProfileFields draft={access} />
      </div>
    </div>
  );
}
