"use client";

import { type LineageInput, type ReleaseChange, releaseSubject } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Badge, Button, Card, Disclosure, Notice, PageHeader, Select } from "@playpath/ui";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Ban, Clock, FlaskConical, History, Play, Undo2 } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { shortChecksum, useReviewWords } from "@/shared/plans/review-words";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useProfile } from "@/shared/staff-pages/profile";
import { Folded } from "@/shared/staff-pages/show-more";
import { reviewPath } from "../paths";
import { ChangeDialog } from "./change-dialog";
import { DifferencesView } from "./differences-view";
import { SignOffList, STATUS_LOOKS } from "./sign-off-list";

export function ReleasesScreen({ named }: { named: LineageInput }) {
  const t = useTranslations("releases");
  const words = useReviewWords();
  const history = useQuery(useTRPC().releases.history.queryOptions(named));
  const name = words.name(named, history.data?.label);
  return (
    <>
      <PageHeader
        back={{ href: "/content", label: t("back") }}
        title={t("titleOf", { name })}
        description={t("lead")}
      />
      <Loaded query={history} skeleton="h-96">
        {({ releases }) => (
          <div className="flex flex-col gap-4">
            {releases.every(({ withdrawal }) => withdrawal) && (
              <Notice tone="attention">{t("nonePlays", { name })}</Notice>
            )}
            <Folded items={releases} step={10}>
              {(shown) =>
                shown.map((release) => (
                  <ReleaseEntryCard key={release.checksum} {...{ release, releases }} />
                ))
              }
            </Folded>
            {releases.length > 1 && <Comparison named={named} releases={releases} />}
          </div>
        )}
      </Loaded>
    </>
  );
}

function useRelease(named: LineageInput, checksum: string | undefined) {
  return useQuery(
    useTRPC().releases.get.queryOptions(checksum ? { ...named, checksum } : skipToken),
  );
}

function Comparison({ named, releases }: { named: LineageInput; releases: ReleaseEntry[] }) {
  const t = useTranslations("releases");
  const words = useReviewWords();
  const [from, setFrom] = useState(releases[1]?.checksum);
  const [to, setTo] = useState(releases[0]?.checksum);
  const [before, after] = [useRelease(named, from), useRelease(named, to)];
  const options = releases.map((release) => ({
    value: release.checksum,
    label: `${shortChecksum(release.checksum)} · ${t(`states.${stateOf(release, releases)}`)}`,
    hint: words.moment(release.createdAt),
  }));
  return (
    <Card title={t("differences.title")}>
      <div className="mb-6 grid gap-2 sm:grid-cols-2">
        <Select
          label={t("differences.before")}
          options={options}
          value={from ?? null}
          onChange={setFrom}
        />
        <Select
          label={t("differences.after")}
          options={options}
          value={to ?? null}
          onChange={setTo}
        />
      </div>
      <Loaded query={before} skeleton="h-40">
        {(was) => (
          <Loaded query={after} skeleton="h-40">
            {(is) => <DifferencesView before={was} after={is} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}

type ReleaseEntry = Outputs["releases"]["history"]["releases"][number];

function stateOf(release: ReleaseEntry, newestFirst: readonly ReleaseEntry[]) {
  if (release.withdrawal) return "withdrawn";
  if (release.playing) return release.approved ? "playing" : "pilot";
  return release === newestFirst.find(({ withdrawal }) => !withdrawal) ? "in_review" : "superseded";
}

const STATE_LOOKS = {
  playing: { tone: "success", icon: Play },
  pilot: { tone: "attention", icon: FlaskConical },
  in_review: { tone: "info", icon: Clock },
  superseded: { tone: "neutral", icon: History },
  withdrawn: { tone: "danger", icon: Ban },
} as const;

function ReleaseEntryCard({
  release,
  releases,
}: {
  release: ReleaseEntry;
  releases: ReleaseEntry[];
}) {
  const t = useTranslations("releases");
  const reviews = useTranslations("reviews");
  const words = useReviewWords();
  const { isAdmin } = useProfile();
  const [action, setAction] = useState<ReleaseChange["action"]>();
  const { withdrawal, signOffs, author } = release;
  const state = stateOf(release, releases);
  const subject = releaseSubject(release);
  const when = words.moment(release.createdAt);

  return (
    <Card
      title={
        <span className="flex flex-wrap items-center gap-x-3">
          {words.version(subject)} <Badge {...STATE_LOOKS[state]}>{t(`states.${state}`)}</Badge>
        </span>
      }
      description={
        author ? t("published", { author: isolate(author), when }) : t("shipped", { when })
      }
      actions={
        isAdmin && (
          <>
            {release.canRollBack && (
              <Button size="small" icon={History} onPress={() => setAction("roll_back")}>
                {t("actions.roll_back")}
              </Button>
            )}
            <Button
              size="small"
              icon={withdrawal ? Undo2 : Ban}
              onPress={() => setAction(withdrawal ? "reinstate" : "withdraw")}
            >
              {t(withdrawal ? "actions.reinstate" : "actions.withdraw")}
            </Button>
          </>
        )
      }
    >
      <div className="flex flex-col gap-3">
        {withdrawal && (
          <Notice
            icon={Ban}
            tone="neutral"
            title={t("withdrawnBy", {
              name: isolate(withdrawal.by ?? ""),
              when: words.moment(withdrawal.at),
            })}
          >
            <span dir="auto">{withdrawal.reason}</span>
          </Notice>
        )}
        <ul aria-label={t("reviews")} className="flex flex-wrap gap-1.5">
          {release.reviews.map(({ discipline, status }) => (
            <li key={discipline}>
              <Link
                href={reviewPath(discipline, [subject])}
                className="flex min-h-7 items-center rounded-full hover:underline"
              >
                <Badge {...STATUS_LOOKS[status]}>
                  {reviews(`disciplines.${discipline}`)}
                  <span className="sr-only">: {reviews(`status.${status}`)}</span>
                </Badge>
              </Link>
            </li>
          ))}
        </ul>
        {signOffs.length > 0 && (
          <Disclosure
            title={t("signOffs", { count: signOffs.length })}
            defaultExpanded={
              release.reviews.some(({ status }) => status === "changes_requested") &&
              state !== "superseded"
            }
          >
            <SignOffList signOffs={signOffs} />
          </Disclosure>
        )}
        <p className="wrap-anywhere text-muted text-xs">
          {t("checksum", { checksum: release.checksum })}
        </p>
      </div>
      {action && (
        <ChangeDialog release={release} action={action} onClose={() => setAction(undefined)} />
      )}
    </Card>
  );
}
