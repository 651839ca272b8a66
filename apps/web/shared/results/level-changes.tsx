import { isolate } from "@playpath/game-core";
import { Disclosure } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Adherence } from "@/shared/charts/adherence";
import { PlaySessionLink, useResultsLearner } from "@/shared/charts/learner-context";
import { type AssignmentResults, Box } from "./results";

const LATEST = 4;

export type LevelChange = AssignmentResults["levelChanges"][number];

interface CourseProps {
  of: Pick<AssignmentResults, "levelChanges" | "adherence">;
  title: string;
  /** Where play resumes. */
  lead: ReactNode;
  nameOf(change: LevelChange): string;
  /** For a change that play made. */
  reasonFor(cause: string): string;
}

/** An assignment's changes of level, newest first, beside its adherence. */
export function LevelsAndAdherence({ of, title, lead, nameOf, reasonFor }: CourseProps) {
  const t = useTranslations("results");
  const { when } = useResultsLearner();
  const rows = of.levelChanges
    .map((change, index) => (
      <li key={index} className="flex flex-wrap justify-between gap-x-3 border-t py-2">
        <strong>{nameOf(change)}</strong>
        {change.play ? (
          <PlaySessionLink mark={change.play} />
        ) : (
          <span className="text-muted">{when.moment(change.at)}</span>
        )}
        <p className="wrap-anywhere w-full text-muted">
          {change.play
            ? reasonFor(change.cause)
            : `${t("changes.clinician", { by: isolate(change.by ?? t("changes.someone")) })} ${change.reason ?? ""}`}
        </p>
      </li>
    ))
    .reverse();
  return (
    <div className="grid @3xl:grid-cols-2 grid-cols-1 gap-4">
      <Box title={title}>
        <div className="space-y-2 text-sm">
          <p>{lead}</p>
          <ul className="empty:hidden">{rows.slice(0, LATEST)}</ul>
          {rows.length > LATEST && (
            <Disclosure title={t("changes.earlier", { count: rows.length - LATEST })}>
              <ul>{rows.slice(LATEST)}</ul>
            </Disclosure>
          )}
        </div>
      </Box>
      <Box title={t("adherence")}>
        <Adherence adherence={of.adherence} />
      </Box>
    </div>
  );
}
