import { calendarDay, isolate } from "@playpath/game-core";
import { Badge, Cell, HeaderCell, Table, TableHead } from "@playpath/ui";
import { Archive, ChevronRight, Pause } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { KeyboardEvent, ReactNode } from "react";
import { Avatar } from "@/shared/avatars/avatar";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { RecordLink } from "@/shared/staff-pages/record-link";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import type { Selection } from "./selection";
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

interface LearnerRowProps {
  learner: Listed;
  groups: LearnerGroup[];
  tick: ReactNode;
}

function LearnerRow({ learner, groups, tick }: LearnerRowProps) {
  const t = useTranslations();
  const format = useFormatter();
  const { id, name, avatar, reference, colleagues, lastPlayedAt, timeZone } = learner;
  const facts = [
    reference && t("learners.reference", { reference: isolate(reference) }),
    colleagues.length > 0 && t("caseload.with", { names: format.list(colleagues.map(isolate)) }),
  ];
  const when = usePlayTime(timeZone);
  const dateUncertain = learner.lastDateUncertain;
  const dayOf = (startedAt: string) =>
    !dateUncertain && calendarDay(startedAt, timeZone) === calendarDay(Date.now(), timeZone)
      ? t("learners.today")
      : when.dayAndYear({ startedAt, dateUncertain });

  return (
    <tr className="relative transition-colors hover:bg-paper has-checked:bg-primary-soft/50">
      <Cell>{tick}</Cell>
      <HeaderCell scope="row" className="py-2! max-sm:px-0">
        <div className="flex items-center gap-3">
          <Avatar name={avatar} />
          <div className="wrap-anywhere min-w-0">
            <RecordLink
              href={learnerPath(id)}
              className="scroll-my-32 after:absolute after:inset-0"
            >
              <bdi>{name}</bdi>
            </RecordLink>
            <div className="font-normal text-muted text-sm">
              <p>{facts.filter(Boolean).join(" · ")}</p>
              <p className="sm:hidden">
                <ProgramSummary learner={learner} />
              </p>
            </div>
          </div>
        </div>
      </HeaderCell>
      {groups.length > 0 && (
        <Cell className="wrap-anywhere max-w-56 text-muted text-sm max-md:hidden">
          {groups
            .flatMap((group) => (learner.groupIds.includes(group.id) ? isolate(group.name) : []))
            .join(", ")}
        </Cell>
      )}
      <Cell className="max-sm:hidden">
        <ProgramSummary learner={learner} />
      </Cell>
      <Cell>
        <div className="flex items-center justify-between gap-2 whitespace-nowrap max-sm:text-sm">
          {lastPlayedAt ? (
            dayOf(lastPlayedAt)
          ) : (
            <span className="text-muted">{t("learners.neverPlayed")}</span>
          )}
          <ChevronRight size={18} className="shrink-0 text-muted max-sm:hidden rtl:rotate-180" />
        </div>
      </Cell>
    </tr>
  );
}

function ProgramSummary({ learner }: { learner: Listed }) {
  const t = useTranslations();
  if (learner.archived) return <Badge icon={Archive}>{t("caseload.shows.archived")}</Badge>;
  if (learner.assignments === 0) return <Badge tone="attention">{t("learners.noProgram")}</Badge>;
  if (learner.paused) return <Badge icon={Pause}>{t("programs.paused")}</Badge>;
  return learner.activities.map((key) => t(`${key}.name`)).join(", ");
}

interface TickProps {
  label: string;
  checked: boolean | "some";
  /** `extend` is true while Shift is held. */
  onChange: (checked: boolean, extend: boolean) => void;
  onKeyDown: (event: KeyboardEvent<HTMLInputElement>) => void;
}

/** A table's checkbox. It lies above its row's link, with a margin for fingers. */
function Tick({ label, checked, onChange, onKeyDown }: TickProps) {
  return (
    <label className="relative z-1 -m-3 grid size-11 cursor-pointer place-items-center">
      <input
        type="checkbox"
        aria-label={label}
        checked={checked === true}
        ref={(input) => {
          if (input) input.indeterminate = checked === "some";
        }}
        onChange={({ target, nativeEvent }) =>
          onChange(target.checked, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
        }
        onKeyDown={onKeyDown}
        className="size-5 cursor-pointer scroll-my-32 accent-primary"
      />
    </label>
  );
}
