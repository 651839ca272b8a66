"use client";

import { DISCIPLINES, type Discipline, subjectId } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Card, Dialog, Notice, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { FlaskConical, ShieldCheck } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { DialogButtons } from "@/shared/forms/dialogs";
import { useAction } from "@/shared/forms/form";
import { useReviewWords } from "@/shared/plans/review-words";
import { DownloadLink } from "@/shared/staff-pages/download-link";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useProfile } from "@/shared/staff-pages/profile";
import { queuePath, releasesPath, reviewPath } from "../paths";
import { Impact } from "../releases/change-dialog";
import { DisciplineQueue, type Queue, rowsIn } from "./queue";

const firstOf = (queue: Queue) =>
  queue.me.disciplines.find((own) =>
    rowsIn(queue, own).some(({ status }) => status === "waiting"),
  ) ??
  queue.me.disciplines[0] ??
  DISCIPLINES[0];

export function ReviewsScreen({ discipline }: { discipline?: Discipline }) {
  const t = useTranslations("reviews");
  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("lead")}
        actions={<DownloadLink href="/api/games-list">{t("gamesList")}</DownloadLink>}
      />
      <Loaded query={useQuery(useTRPC().reviews.queue.queryOptions())} skeleton="h-96">
        {(queue) => {
          const shown = discipline ?? firstOf(queue);
          return (
            <div className="flex flex-col gap-6">
              <PilotSetting forbidden={queue.pilotsForbidden} />
              <WithdrawnNotice withdrawn={queue.withdrawn} />
              <ChangesAskedFor items={queue.items} />
              <div className="grid items-start gap-4 xl:grid-cols-[15rem_1fr] xl:gap-6">
                <DisciplineNav queue={queue} current={shown} />
                <DisciplineQueue key={shown} queue={queue} discipline={shown} />
              </div>
            </div>
          );
        }}
      </Loaded>
    </>
  );
}

function DisciplineNav({ queue, current }: { queue: Queue; current: Discipline }) {
  const t = useTranslations("reviews");
  return (
    <nav aria-label={t("queue.nav")} className="min-w-0">
      <ul className="grid grid-cols-2 gap-1 sm:grid-cols-3 xl:grid-cols-1">
        {DISCIPLINES.map((discipline) => {
          const count = rowsIn(queue, discipline).filter(
            ({ status }) => status === "waiting",
          ).length;
          return (
            <li key={discipline}>
              <Link
                href={queuePath(discipline)}
                scroll={false}
                aria-current={discipline === current ? "page" : undefined}
                className="flex min-h-11 items-center gap-2 rounded-base px-3 font-semibold text-muted text-sm hover:bg-ink/6 aria-[current]:bg-primary-soft aria-[current]:text-primary"
              >
                <span className="flex-1">
                  {t(`disciplines.${discipline}`)}
                  {queue.me.disciplines.includes(discipline) && (
                    <span className="block font-normal text-xs">{t("queue.yours")}</span>
                  )}
                </span>
                <span aria-hidden className="rounded-full border bg-card px-2 tabular-nums">
                  {count}
                </span>
                <span className="sr-only">{t("queue.waiting", { count })}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

const linkStyle = "rounded-sm font-semibold text-primary underline";

/** Nothing else lists these, since no release of them plays. */
function WithdrawnNotice({ withdrawn }: Pick<Queue, "withdrawn">) {
  const t = useTranslations("reviews");
  const { name } = useReviewWords();
  if (withdrawn.length === 0) return null;
  return (
    <Notice tone="attention" title={t("withdrawn")}>
      <ul className="flex flex-wrap gap-x-4">
        {withdrawn.map((named) => (
          <li key={releasesPath(named)}>
            <Link href={releasesPath(named)} className={linkStyle}>
              {name(named)}
            </Link>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** What authors have to answer, from every discipline. */
function ChangesAskedFor({ items }: Pick<Queue, "items">) {
  const t = useTranslations("reviews");
  const words = useReviewWords();
  const requests = items.flatMap(({ subject, label, reviews }) =>
    reviews.flatMap(({ status, discipline, latest }) =>
      status === "changes_requested" && latest ? { subject, label, discipline, ...latest } : [],
    ),
  );
  if (requests.length === 0) return null;
  return (
    <Card title={t("changes.title")} description={t("changes.lead")}>
      <ul className="space-y-3">
        {requests.map(({ subject, label, discipline, reviewer, signedAt, comment }) => (
          <li
            key={subjectId(subject) + discipline}
            className="wrap-anywhere border-attention border-s-3 ps-3"
          >
            <Link
              href={
                subject.kind === "activity"
                  ? reviewPath(discipline, [subject])
                  : releasesPath(subject)
              }
              className={linkStyle}
            >
              {words.name(subject, label)}
            </Link>
            <span className="text-muted text-sm">
              {["", t(`disciplines.${discipline}`), isolate(reviewer), words.moment(signedAt)].join(
                " · ",
              )}
            </span>
            <p dir="auto" className="line-clamp-3 whitespace-pre-line">
              {comment}
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function PilotSetting({ forbidden }: { forbidden: boolean }) {
  const t = useTranslations("pilots.setting");
  const { isAdmin } = useProfile();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const { mutate, isPending } = useAction(useTRPC().pilots.setForbidden, {
    done: (_answer, sent) => t(sent.forbidden ? "forbidden.title" : "allowed.title"),
    onSuccess: close,
  });
  const state = forbidden ? "forbidden" : "allowed";
  return (
    <>
      <Notice
        icon={forbidden ? ShieldCheck : FlaskConical}
        title={t(`${state}.title`)}
        button={
          isAdmin && {
            label: t(`${state}.change`),
            isPending: isPending && !asking,
            onPress: () => (forbidden ? mutate({ forbidden: false }) : setAsking(true)),
          }
        }
      >
        {t(`${state}.body`)}
      </Notice>
      {asking && (
        <Dialog title={t("allowed.change")} description={t("forbidLead")} onClose={close}>
          <ImpactOfForbidding />
          <DialogButtons
            submitLabel={t("allowed.change")}
            saving={{ isPending, error: null }}
            onPress={() => mutate({ forbidden: true })}
            onClose={close}
          />
        </Dialog>
      )}
    </>
  );
}

function ImpactOfForbidding() {
  const impact = useQuery(
    useTRPC().pilots.impactOfForbidding.queryOptions(undefined, { gcTime: 0 }),
  );
  return (
    <Loaded query={impact} skeleton="h-28">
      {(affected) => <Impact impact={affected} />}
    </Loaded>
  );
}
