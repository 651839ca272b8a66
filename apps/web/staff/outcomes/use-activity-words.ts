import { type Point, subjectOf } from "@playpath/game-core";
import type { RecordedKey } from "@playpath/game-core/schemas";
import { useTranslations } from "next-intl";
import { RECORDS } from "@/activities/registry";
import {
  type ActivityWording,
  type Facets,
  useAssessmentFacet,
  useOutcomeWords,
} from "@/shared/outcomes/wording";

interface Subject {
  readonly activity: RecordedKey;
  readonly templates: readonly string[];
  readonly targets: readonly string[];
}

type Conditioned = Pick<Point, "assessment" | "condition"> & { changes?: readonly string[] };

/** Names the games and conditions of any activity. `labels` are those of the concepts in them. */
export function useActivityWords(labels: Readonly<Record<string, string>>) {
  const t = useTranslations();
  const words = useOutcomeWords();
  const assessmentOf = useAssessmentFacet();
  const wordings = Object.fromEntries(
    Object.entries(RECORDS).map(([key, record]) => [key, record.useWording()]),
  ) as Record<RecordedKey, ActivityWording>;
  const labelOf = (key: string) => labels[key] ?? key;
  const labelsOf = (keys: readonly string[]) => words.list(keys.map(labelOf));

  function title({ activity, templates, targets }: Subject): string {
    const games = templates.flatMap((template) => wordings[activity].game?.(template).name ?? []);
    if (games.length === 0) return t(`${activity}.name`);
    return t("history.game", { title: words.list(games), subject: labelsOf(targets) });
  }

  function titleOf({ activity, settings }: { activity: RecordedKey; settings: object }): string {
    const { template, targets = [] } = subjectOf(settings);
    return title({ activity, templates: template ? [template] : [], targets });
  }

  /** Under the names that a point's `changes` use. */
  function facets(activity: RecordedKey, { assessment, condition, changes = [] }: Conditioned) {
    const { template, targets } = subjectOf(condition);
    const { level = null, ...own } = wordings[activity].facets(condition, changes);
    return {
      assessment: assessmentOf(assessment, changes),
      level,
      template: (template && wordings[activity].game?.(template).name) ?? null,
      targets: targets ? labelsOf(targets) : null,
      ...own,
    } satisfies Facets;
  }

  return { ...words, wordings, labelOf, title, titleOf, facets };
}
