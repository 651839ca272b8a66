// The parts that every activity's results are put together from.
import type { Point } from "@playpath/game-core";
import { Card, Disclosure, EmptyState, Tabs } from "@playpath/ui";
import { ChartLine, type LucideIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { type Outputs, useTRPCClient } from "@/shared/api/trpc";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";

type Listed = Outputs["results"]["list"][number];
type Assigned = Listed["assignments"][number];

// The server sends what an activity's outcomes gave. These let the activity say what that was.

export interface ResultPoint<Condition extends object = object, Totals = unknown>
  extends Point<Condition, Totals> {
  readonly missingEvents: number;
  readonly changes: readonly string[];
}

export interface AssignmentResults<Settings = object, One = ResultPoint, Own = unknown>
  extends Omit<Assigned, "settings" | "points" | "own"> {
  settings: Settings;
  points: readonly One[];
  own: Own;
}

export interface ActivityResults<Assignment = AssignmentResults, Own = unknown>
  extends Pick<Listed, "activity" | "labels"> {
  assignments: readonly Assignment[];
  own: Own;
}

/** Reads the same results again, that many periods before the latest. */
export function useEarlier<Results extends Pick<Listed, "activity">>({ activity }: Results) {
  const api = useTRPCClient();
  const { learnerId } = useResultsLearner();
  return async (back: number) =>
    (await api.results.list.query({ learnerId, activity, back }))[0] as Results | undefined;
}

type Assignable = AssignmentResults<object, unknown>;

interface AssignmentPeriodsProps<Assignment> {
  results: ActivityResults<Assignment>;
  latest: Assignment;
  children(period: Assignment): ReactNode;
}

/** Draws one period of an assignment, under a bar that steps to the others. */
export function AssignmentPeriods<Assignment extends Assignable>(
  props: AssignmentPeriodsProps<Assignment>,
) {
  const { latest, children } = props;
  const readEarlier = useEarlier(props.results);
  const fetchEarlier = async (back: number) =>
    (await readEarlier(back))?.assignments.find((one) => one.assignmentId === latest.assignmentId);
  return <Periods {...{ latest, fetchEarlier }}>{children}</Periods>;
}

interface ResultsCardProps<Assignment> {
  results: ActivityResults<Assignment>;
  words: { title: string; description: string; tabs: string };
  /** Whose tab opens first. Without one, there is no card. */
  first: Assignment | undefined;
  useDescription(settings: object): { title: string; subject: string };
  /** Its latest figure, if it has one. */
  headline(latest: Assignment): ReactNode;
  children(period: Assignment): ReactNode;
  footer?: ReactNode;
}

/** A tab for each assignment, headed by its latest figure. */
export function ResultsCard<Assignment extends Assignable>(props: ResultsCardProps<Assignment>) {
  const { results, words, first, useDescription, headline, children, footer } = props;
  if (!first) return null;
  const tabs = results.assignments.map((latest) => ({
    id: latest.assignmentId,
    label: <DescribedTab {...{ latest, useDescription }}>{headline(latest)}</DescribedTab>,
    content: <AssignmentPeriods {...{ results, latest }}>{children}</AssignmentPeriods>,
  }));
  return (
    <Card
      title={words.title}
      actions={<p className="pt-1 text-muted text-sm max-sm:hidden">{words.description}</p>}
    >
      <Tabs label={words.tabs} tabs={tabs} defaultSelectedKey={first.assignmentId} />
      {footer}
    </Card>
  );
}

interface DescribedTabProps extends Pick<ResultsCardProps<never>, "useDescription"> {
  latest: Assignable;
  children: ReactNode;
}

function DescribedTab({ latest, useDescription, children }: DescribedTabProps) {
  const { title, subject } = useDescription(latest.settings);
  return <AssignmentTab {...{ title, subject, children }} removed={latest.removed} />;
}

/** Stands where the chart will be. */
export function NoResults(props: { icon?: LucideIcon; title?: string; body?: string }) {
  const t = useTranslations("results.empty");
  const { icon = ChartLine, title = t("title"), body = t("body") } = props;
  return (
    <EmptyState icon={icon} headingLevel={3} title={title}>
      {body}
    </EmptyState>
  );
}

/** A titled box within an assignment's results. */
export function Box({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div role="group" aria-labelledby={id} className="min-w-0 space-y-2 rounded-base border p-4">
      <h3 id={id} className="font-semibold">
        {title}
      </h3>
      {children}
    </div>
  );
}

/** For the terms that a meaning explains. */
export const strong = (text: ReactNode) => <strong className="text-ink">{text}</strong>;

export function Meanings({ of }: { of: readonly ReactNode[] }) {
  const t = useTranslations("results.meaning");
  return (
    <Disclosure title={t("title")} className="max-w-3xl text-muted text-sm">
      {of.map((meaning, index) => (
        <p key={index} className="mb-2">
          {meaning}
        </p>
      ))}
    </Disclosure>
  );
}

interface HeadlineProps {
  figure: string;
  unit?: string;
  note: string;
  /** From too few trials to go by. */
  isShort?: boolean;
}

export function Headline({ figure, unit, note, isShort }: HeadlineProps) {
  const t = useTranslations("results.headline");
  return (
    <>
      <span className="block text-ink">
        <span className="font-bold text-xl">{figure}</span>{" "}
        <span className="font-normal text-sm">{unit}</span>
      </span>{" "}
      <span className="block font-normal text-muted text-xs">
        {isShort ? t("short", { note }) : note}
      </span>
    </>
  );
}

interface AssignmentTabProps {
  title: string;
  subject: string;
  removed: boolean;
  /** The latest figure, if there is one. */
  children?: ReactNode;
}

export function AssignmentTab({ title, subject, removed, children }: AssignmentTabProps) {
  const t = useTranslations("results");
  return (
    <span className="self-start py-2">
      <span className="block">
        {title} {removed && t("removed")}
      </span>{" "}
      <span className="mb-1 block max-w-44 truncate font-normal text-muted text-sm">{subject}</span>{" "}
      {children || <span className="block py-1 font-normal text-sm">{t("headline.none")}</span>}
    </span>
  );
}
