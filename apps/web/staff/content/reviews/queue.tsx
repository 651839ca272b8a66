import { type Discipline, subjectId } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { Button, Card, Checkbox, LinkButton, Menu, MenuItem, Notice } from "@playpath/ui";
import { Hand, Images, Languages, Play, UserRound, UserRoundX } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Picture } from "@/shared/content/library";
import { tickFor, useAction } from "@/shared/forms/form";
import { useReviewWords } from "@/shared/plans/review-words";
import { useProfile } from "@/shared/staff-pages/profile";
import { FoldedList, LAST_ROW } from "@/shared/staff-pages/show-more";
import { MOST_AT_ONCE, reviewPath } from "../paths";
import { StatusBadge } from "../releases/sign-off-list";

export type Queue = Outputs["reviews"]["queue"];

const URGENCY = ["waiting", "changes_requested", "approved"];

/** One discipline's reviews, with those that wait for a reviewer first. */
export const rowsIn = ({ items }: Queue, discipline: Discipline) =>
  items
    .flatMap(({ reviews, ...item }) =>
      reviews
        .filter((review) => review.discipline === discipline)
        .map((review) => ({ ...item, ...review })),
    )
    .toSorted((a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status));

type Row = ReturnType<typeof rowsIn>[number];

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
  const selectable = reviewers.length > 0 && (holds || isAdmin);
  const ticks = { value: ticked, onChange: setTicked };
  const toReview =
    selected.length > 0 ? selected : waiting.filter(({ owner }) => !owner || owner.id === me.id);
  const subjects = toReview.map(({ subject }) => subject);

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
          <LinkButton variant="primary" icon={Play} href={reviewPath(discipline, subjects)}>
            {t(selected.length > 0 ? "queue.reviewSelected" : "queue.reviewWaiting", {
              count: Math.min(toReview.length, MOST_AT_ONCE),
            })}
          </LinkButton>
        )
      }
    >
      {reviewers.length === 0 && (
        <Notice
          className="mx-4 mb-4 sm:mx-6"
          button={isAdmin && { label: t("queue.people"), href: "/admin/people" }}
        >
          {t("queue.noReviewers")}
        </Notice>
      )}
      {selectable && (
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
      )}
      <FoldedList items={rows} step={100} moreClassName={LAST_ROW}>
        {(row) => (
          <QueueRow
            key={subjectId(row.subject)}
            row={row}
            canSign={holds}
            tick={selectable ? tickFor(ticks, subjectId(row.subject)) : undefined}
          />
        )}
      </FoldedList>
    </Card>
  );
}

const ICONS = { locale: Languages, concept: Images };

interface QueueRowProps {
  row: Row;
  canSign: boolean;
  tick?: ReturnType<typeof tickFor>;
}

function QueueRow({ row, canSign, tick }: QueueRowProps) {
  const t = useTranslations("reviews.queue");
  const words = useReviewWords();
  const { subject, picture, owner, latest, status } = row;
  const name = words.name(subject, row.label);
  const Icon =
    subject.kind === "activity" ? ACTIVITIES[subject.key as ActivityKey].icon : ICONS[subject.kind];
  const action = canSign && status !== "approved" ? "review" : "open";
  const facts = [
    words.version(subject),
    latest && t("signedBy", { name: isolate(latest.reviewer) }),
    status !== "approved" && (owner ? t("owner", { name: isolate(owner.name) }) : t("noOwner")),
    row.standsBehind && t("standsBehind"),
  ];

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t px-4 py-2.5 sm:px-6">
      {tick && <Checkbox label="" aria-label={t("select", { name })} {...tick} className="w-6" />}
      {picture ? (
        <Picture sha256={picture} className="size-11 border bg-card" />
      ) : (
        <span className="grid size-11 place-items-center rounded-md bg-primary-soft text-primary">
          <Icon size={22} />
        </span>
      )}
      <div className="wrap-anywhere min-w-0 flex-1 basis-40">
        <h3 className="font-bold">{name}</h3>
        <p className="text-muted text-sm">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div className="ms-auto flex items-center gap-2">
        <StatusBadge status={status} />
        <LinkButton
          size="small"
          variant="quiet"
          href={reviewPath(row.discipline, [subject])}
          aria-label={t(`${action}Named`, { name })}
        >
          {t(action)}
        </LinkButton>
      </div>
    </li>
  );
}

interface OwnerControlsProps {
  discipline: Discipline;
  selected: readonly Row[];
  /** Those who hold this discipline. */
  reviewers: Queue["reviewers"];
  myId: string;
  onDone(): void;
}

function OwnerControls({ discipline, selected, reviewers, myId, onDone }: OwnerControlsProps) {
  const t = useTranslations("reviews.owners");
  const { isAdmin } = useProfile();
  const { mutate, isPending } = useAction(useTRPC().reviews.setOwner, {
    done(_answer, { staffId, subjects: { length: count } }) {
      const name = reviewers.find(({ id }) => id === staffId)?.name;
      return name ? t("given", { count, name: isolate(name) }) : t("cleared", { count });
    },
    onSuccess: onDone,
  });
  const giveTo = (staffId: string | null) =>
    mutate({ discipline, staffId, subjects: selected.map(({ subject }) => subject) });

  if (selected.length === 0)
    return <p className="text-muted text-sm">{t(isAdmin ? "hintAdmin" : "hint")}</p>;
  if (!isAdmin) {
    const mine = selected.every(({ owner }) => owner?.id === myId);
    return (
      <Button
        size="small"
        icon={mine ? UserRoundX : Hand}
        isPending={isPending}
        onPress={() => giveTo(mine ? null : myId)}
      >
        {t(mine ? "giveUp" : "take", { count: selected.length })}
      </Button>
    );
  }
  return (
    <Menu
      trigger={
        <Button size="small" icon={UserRound} isPending={isPending}>
          {t("assign", { count: selected.length })}
        </Button>
      }
    >
      {reviewers.map(({ id, name }) => (
        <MenuItem key={id} icon={UserRound} onAction={() => giveTo(id)}>
          {name}
        </MenuItem>
      ))}
      <MenuItem icon={UserRoundX} onAction={() => giveTo(null)}>
        {t("nobody")}
      </MenuItem>
    </Menu>
  );
}
