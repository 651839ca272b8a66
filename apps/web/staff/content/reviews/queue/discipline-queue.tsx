import { type Discipline, subjectId } from "@playpath/clinic/inputs";
import { Card, Checkbox, LinkButton, Notice } from "@playpath/ui";
import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useProfile } from "@/shared/staff-pages/profile";
import { FoldedList, LAST_ROW } from "@/shared/staff-pages/show-more";
import { MOST_AT_ONCE, reviewPath } from "../../paths";
import { type Queue, rowsIn } from "./items";
import { OwnerControls } from "./owner-controls";
import { QueueRow } from "./queue-row";

export function DisciplineQueue({ queue, discipline }: { queue: Queue; discipline: Discipline }) {
  const t = useTranslations("reviews");
  const { isAdmin } = useProfile();
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const { me } = queue;
  const rows = rowsIn(queue, discipline);
  const ids = rows.map(({ subject }) => subjectId(subject));
  const selected = rows.filter(({ subject }) => ticked.includes(subjectId(subject)));
  const waiting = rows.filter(({ status }) => status === "waiting");
  const holds = me.disciplines.includes(discipline);
  const reviewers = queue.reviewers.filter(({ disciplines }) => disciplines.includes(discipline));
  const toReview =
    selected.length > 0 ? selected : waiting.filter(({ owner }) => !owner || owner.id === me.id);

  return (
    <Card
      flush
      title={t(`disciplines.${discipline}`)}
      description={t("queue.progress", {
        approved: rows.filter(({ status }) => status === "approved").length,
        total: rows.length,
        waiting: waiting.length,
      })}
      actions={
        holds &&
        toReview.length > 0 && (
          <LinkButton
            variant="primary"
            icon={Play}
            href={reviewPath(
              discipline,
              toReview.map(({ subject }) => subject),
            )}
          >
            {t(selected.length > 0 ? "queue.reviewSelected" : "queue.reviewWaiting", {
              count: Math.min(toReview.length, MOST_AT_ONCE),
            })}
          </LinkButton>
        )
      }
    >
      {reviewers.length === 0 ? (
        <Notice
          className="mx-4 mb-4 sm:mx-6"
          action={
            isAdmin && (
              <LinkButton size="small" href="/admin/people">
                {t("queue.people")}
              </LinkButton>
            )
          }
        >
          {t("queue.noReviewers")}
        </Notice>
      ) : (
        (holds || isAdmin) && (
          <div className="flex min-h-14 flex-wrap items-center justify-between gap-x-4 border-t bg-paper px-4 py-1 sm:px-6">
            <Checkbox
              label={t("queue.selectAll")}
              isSelected={selected.length === rows.length}
              onChange={(all) => setTicked(all ? ids : [])}
              className="text-sm leading-6"
            />
            <OwnerControls
              {...{ discipline, selected, reviewers }}
              myId={me.id}
              onDone={() => setTicked([])}
            />
          </div>
        )
      )}
      <FoldedList items={rows} step={100} moreClassName={LAST_ROW}>
        {(row) => {
          const id = subjectId(row.subject);
          const toggle = (on: boolean) =>
            setTicked(on ? [...ticked, id] : ticked.filter((one) => one !== id));
          const selectable = reviewers.length > 0 && (holds || isAdmin);
          return (
            <QueueRow
              key={id}
              row={row}
              canSign={holds}
              isSelected={ticked.includes(id)}
              onSelect={selectable ? toggle : undefined}
            />
          );
        }}
      </FoldedList>
    </Card>
  );
}
