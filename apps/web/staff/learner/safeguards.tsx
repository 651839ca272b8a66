import { MAX_OFFLINE_DAYS, safeguardsInput } from "@playpath/clinic/inputs";
import { categoriesOver, isExcluded } from "@playpath/game-core/language";
import { NumberField, TextField, Tile, TileGroup } from "@playpath/ui";
import { ShieldCheck } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import {
  type Concept,
  categoryName,
  Picture,
  useConceptLabel,
  useLibrary,
} from "@/shared/content/library";
import { DialogCard, FormDialog } from "@/shared/forms/dialogs";
import { useDraft, useSave } from "@/shared/forms/form";
import type { Needs } from "@/shared/learners/learner";
import { Fact, Facts } from "@/shared/staff-pages/facts";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useNeedsEdit } from "./use-learner-edit";

interface SafeguardsSummaryProps {
  learnerId: string;
  needs: Needs;
}

export function SafeguardsSummary({ learnerId, needs }: SafeguardsSummaryProps) {
  const t = useTranslations("needs.safeguards");
  const format = useFormatter();
  const labelOf = useConceptLabel();
  const { excludedCategories, excludedConcepts, precaution, offlineDays } = needs.safeguards;
  const excluded = [
    ...excludedCategories.map((key) => t("wholeCategory", { category: categoryName(key) })),
    ...excludedConcepts.map(labelOf),
  ];
  return (
    <DialogCard
      title={t("title")}
      description={t("lead")}
      button={{ icon: ShieldCheck, children: t("edit") }}
      dialog={(onClose) => <SafeguardsDialog {...{ learnerId, needs, onClose }} />}
    >
      <Facts>
        <Fact term={t("precaution")}>{precaution ? <bdi>{precaution}</bdi> : t("none")}</Fact>
        <Fact term={t("excluded")}>{format.list(excluded) || t("nothing")}</Fact>
        <Fact term={t("offline")}>{t("days", { count: offlineDays })}</Fact>
      </Facts>
    </DialogCard>
  );
}

type SafeguardsDialogProps = SafeguardsSummaryProps & { onClose(): void };

function SafeguardsDialog({ learnerId, needs, onClose }: SafeguardsDialogProps) {
  const t = useTranslations("needs.safeguards");
  const common = useTranslations("common");
  const library = useLibrary();
  const draft = useDraft(safeguardsInput.omit({ version: true }), {
    ...needs.safeguards,
    learnerId,
  });
  const edit = useNeedsEdit(learnerId, needs, "safeguards");
  const save = useSave(useTRPC().learners.setSafeguards, {
    done: t("saved"),
    onSuccess: onClose,
    edit,
  });
  const submit = () =>
    draft.submit((typed) => {
      const { values, version } = edit.prepare(typed);
      save.mutate({ ...values, version });
    });

  return (
    <FormDialog size="large" title={t("title")} saving={save} onSubmit={submit} onClose={onClose}>
      <div className="flex flex-col gap-6">
        <ConflictNotice edit={edit} mine={draft.values} />
        <div className="grid gap-4 sm:grid-cols-[1fr_16rem]">
          <TextField
            {...draft.field("precaution")}
            label={common("optional", { label: t("precaution") })}
            hint={t("precautionHint")}
            rows={2}
          />
          <NumberField
            {...draft.field("offlineDays")}
            label={t("offlineDays")}
            hint={t("offlineHint")}
            minValue={1}
            maxValue={MAX_OFFLINE_DAYS}
            step={1}
          />
        </div>
        <Loaded query={library}>
          {({ concepts }) => (
            <ExclusionGallery
              library={concepts}
              categories={draft.field("excludedCategories")}
              concepts={draft.field("excludedConcepts")}
            />
          )}
        </Loaded>
      </div>
    </FormDialog>
  );
}

interface Keys {
  value: string[];
  onChange: (keys: string[]) => void;
}

interface ExclusionGalleryProps {
  library: Concept[];
  categories: Keys;
  concepts: Keys;
}

function ExclusionGallery({ library, categories, concepts }: ExclusionGalleryProps) {
  const t = useTranslations("needs.safeguards");
  // One that has left the library stays on offer, or it could never be unticked.
  const offered = new Set([
    ...library.flatMap(({ category }) => categoriesOver(category)),
    ...categories.value,
  ]);
  const byCategory = { excludedConcepts: [], excludedCategories: categories.value };
  const covered = library.filter((each) => isExcluded(byCategory, each)).map(({ key }) => key);

  return (
    <>
      <Part title={t("categories")} hint={t("categoriesHint")}>
        <TileGroup
          aria-label={t("categories")}
          {...categories}
          className="grid-cols-2 sm:grid-cols-4"
        >
          {[...offered].sort().map((category) => (
            <Tile key={category} value={category} className="py-2 ps-3 pe-9 font-semibold">
              {categoryName(category)}
            </Tile>
          ))}
        </TileGroup>
      </Part>
      <Part title={t("conceptsTitle")} hint={t("conceptsHint")}>
        <TileGroup
          aria-label={t("conceptsTitle")}
          value={[...new Set([...concepts.value, ...covered])]}
          onChange={(ticked) =>
            concepts.onChange(
              ticked.filter((key) => concepts.value.includes(key) || !covered.includes(key)),
            )
          }
          className="grid-cols-3 sm:grid-cols-6 md:grid-cols-8"
        >
          {library
            .toSorted((a, b) => a.category.localeCompare(b.category))
            .map(({ key, label, pictures }) => (
              <Tile
                key={key}
                value={key}
                look="picture"
                isDisabled={covered.includes(key)}
                className="flex-col items-center px-1 py-2 text-center"
              >
                <Picture sha256={pictures[0]?.sha256} className="w-full max-w-16" />
                <span className="wrap-anywhere font-semibold text-sm">{label}</span>
                {covered.includes(key) && <span className="text-xs">{t("byCategory")}</span>}
              </Tile>
            ))}
        </TileGroup>
      </Part>
    </>
  );
}

function Part({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <div>
      <h3 className="font-semibold">{title}</h3>
      <p className="mb-3 text-muted text-sm">{hint}</p>
      {children}
    </div>
  );
}
