import { type ReleaseChange, releaseSubject } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Badge, Button, Card, Disclosure, Notice } from "@playpath/ui";
import { Ban, Clock, FlaskConical, History, Play, Undo2 } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { useReviewWords } from "@/shared/plans/pilots";
import { useProfile } from "@/shared/staff-pages/profile";
import { reviewPath } from "../paths";
import { ChangeDialog } from "./change-dialog";
import { SignOffList, STATUS_LOOKS } from "./sign-off-list";

export type ReleaseEntry = Outputs["releases"]["history"]["releases"][number];

export function stateOf(release: ReleaseEntry, newestFirst: readonly ReleaseEntry[]) {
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

export function ReleaseEntryCard({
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
