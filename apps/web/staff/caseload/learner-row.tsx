import { calendarDay, isolate } from "@playpath/game-core";
import { Badge, Cell, HeaderCell } from "@playpath/ui";
import { Archive, ChevronRight, Pause } from "lucide-react";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Avatar } from "@/shared/avatars/avatar";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import type { LearnerGroup, Listed } from "./view";

interface LearnerRowProps {
  learner: Listed;
  groups: LearnerGroup[];
  tick: ReactNode;
}

export function LearnerRow({ learner, groups, tick }: LearnerRowProps) {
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
            <Link
              href={learnerPath(id)}
              prefetch={false}
              className="scroll-my-32 rounded-sm after:absolute after:inset-0"
            >
              <bdi>{name}</bdi>
            </Link>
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
