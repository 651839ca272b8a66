// How an activity's outcomes are put into words, on any staff page.

import type { Point } from "@playpath/game-core";
import { useFormatter, useTranslations } from "next-intl";
import type defaults from "@/messages/en/outcomes.json";
import type replay from "@/messages/en/replay.json";
import type { Outputs } from "@/shared/api/trpc";
import { useNumbers } from "./numbers";

/** A report's figures for one measure under one condition. */
export type Series<Condition = object, Totals = unknown> = Omit<
  Outputs["reports"]["forDays"]["activities"][number]["series"][number],
  "condition" | "totals"
> &
  Pick<Point<Condition & object, Totals>, "condition" | "totals">;

/** Null for a facet that goes without saying. */
export type Facets = Record<string, string | null>;

export const inOneLine = (facets: Facets) => Object.values(facets).filter(Boolean).join(" · ");

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The sentences that apply. */
export const those = (...sentences: (string | false | null | undefined)[]) =>
  sentences.filter((sentence): sentence is string => Boolean(sentence));

export interface ActivityWording {
  /** A condition in words, under its own names. Whatever is among the `changes` must be said. */
  facets(condition: object, changes: readonly string[]): Facets;
  /** For an activity with several games: one's name, and what a family is told that it is. */
  game?(template: string): { name: string; about: string };
  /** A further figure to give beside a series' accuracy. */
  aside?(series: Series): string | null;
  /** For the clinical report and the visit note, on series of the form "other". */
  statements?(series: readonly Series[], day: (startedAt: string) => string): string[];
  /** For the family's report, after what it says of accuracy and rounds. */
  forFamily?(series: readonly Series[], name: string): string[];
  /** What a clinician, and a family, would get wrong in these series without being told. */
  cautions?(series: readonly Series[]): { clinical: string[]; family?: string[] };
}

/** What the record holds of one answer, as a replay shows it. */
export interface Facts {
  readonly title: string;
  readonly outcome: string;
  /** Those that do not apply are false. */
  readonly rows: Partial<Record<keyof typeof replay.facts.names, string | false | undefined>>;
}

type Term = keyof typeof defaults.terms;
type Values = Record<string, string | number>;

/** Words for figures. An activity or a measure replaces any of the `terms` under its own key. */
export function useOutcomeWords() {
  const t = useTranslations();
  const format = useFormatter();
  const numbers = useNumbers();

  function term(owner: string, name: Term, values?: Values): string {
    const own = `${owner}.terms.${name}` as "outcomes.terms.level";
    return t(t.has(own) ? own : (`outcomes.terms.${name}` as typeof own), values);
  }

  return {
    ...numbers,
    term,
    /** Such as "level 3", or "rungs 2 to 3". */
    levels: (activity: string, { level, lowestLevel = level }: Levels) =>
      lowestLevel < level
        ? term(activity, "levels", { lowestLevel, level })
        : term(activity, "level", { level }),
    outOf: (count: number, total: number) => t("results.outOf", { count, total }),
    /** Such as "4 of 5 (80%)". */
    share: (count: number, total: number) =>
      t("outcomes.share", { count, total, share: numbers.percent(count / total) }),
    seconds: (ms: number | null) =>
      ms === null ? t("outcomes.notMeasured") : t("outcomes.seconds", { seconds: ms / 1000 }),
    list: (items: readonly string[]) => format.list(items),
  };
}

interface Levels {
  readonly level: number;
  readonly lowestLevel?: number;
}

/** An activity's own panels on the evidence page. */
export interface EvidencePanelProps<Data = unknown> {
  /** What its outcomes' `evidence` gave. */
  data: Data;
  /** Whether any of its play is charted. */
  played: boolean;
  labelOf(conceptKey: string): string;
}

/** The item with the greatest weight. */
export const greatest = <Item>(items: readonly Item[], weightOf: (item: Item) => number) =>
  items.toSorted((a, b) => weightOf(b) - weightOf(a))[0];

/** Names baseline or maintenance play. Teaching goes without saying, unless it has just begun. */
export function useAssessmentFacet() {
  const t = useTranslations("results");
  return (assessment: boolean | undefined, changes: readonly string[] = []) =>
    assessment || changes.includes("assessment")
      ? t("assessment", { assessment: `${assessment}` })
      : null;
}

type Conditioned = Pick<Point, "assessment" | "condition"> & { changes?: readonly string[] };

/** Gives all of a point's conditions in an activity's words, under the names that `changes` use. */
export function useFacets({ facets }: ActivityWording) {
  const assessmentOf = useAssessmentFacet();
  return ({ assessment, condition, changes = [] }: Conditioned): Facets => ({
    assessment: assessmentOf(assessment, changes),
    ...facets(condition, changes),
  });
}
