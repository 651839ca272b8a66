import { isolate } from "@playpath/game-core";
import { Table, TableHead } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { KeyboardEvent } from "react";
import { LearnerRow } from "./learner-row";
import { Tick } from "./tick";
import type { Selection } from "./use-selection";
import type { LearnerGroup, Listed } from "./view";

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

interface LearnerTableProps {
  learners: Listed[];
  /** Whether the view has more learners than these. */
  isPartial: boolean;
  groups: LearnerGroup[];
  selection: Selection;
  onGoToActions: () => void;
}

export function LearnerTable(props: LearnerTableProps) {
  const { learners, isPartial, groups, selection, onGoToActions } = props;
  const t = useTranslations("caseload");
  const words = useTranslations("learners");
  const ticked = learners.filter(({ id }) => selection.has(id)).length;

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const step = STEPS[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (!step) return onGoToActions();
    const boxes = [...(event.currentTarget.closest("table")?.querySelectorAll("input") ?? [])];
    const place = boxes.indexOf(event.currentTarget);
    boxes[place + step]?.focus();
    // The first box is the header's.
    const passed = [place, place + step].flatMap((each) => learners[each - 1] ?? []);
    if (event.shiftKey) selection.set(passed, true);
  }

  const tickAll = (
    <Tick
      label={t(isPartial ? "select.these" : "select.all", { count: learners.length })}
      checked={ticked === learners.length || (ticked > 0 && "some")}
      onChange={(checked) => selection.set(learners, checked)}
      onKeyDown={onKeyDown}
    />
  );
  return (
    <Table label={words("title")}>
      <TableHead
        columns={[
          { label: tickAll, className: "w-px" },
          words("columns.learner"),
          groups.length > 0 && { label: t("groups.column"), className: "max-md:hidden" },
          { label: words("columns.program"), className: "max-sm:hidden" },
          { label: words("columns.lastPlayed"), className: "whitespace-nowrap" },
        ]}
      />
      <tbody>
        {learners.map((learner) => (
          <LearnerRow
            key={learner.id}
            learner={learner}
            groups={groups}
            tick={
              <Tick
                label={t("select.one", { name: isolate(learner.name) })}
                checked={selection.has(learner.id)}
                onChange={(checked, extend) => selection.tick(learner.id, checked, extend)}
                onKeyDown={onKeyDown}
              />
            }
          />
        ))}
      </tbody>
    </Table>
  );
}
