import { Card, LinkButton, Notice } from "@playpath/ui";
import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { ActivityTitle } from "@/features/activities/activity-title";
import type { Outputs } from "@/features/api/trpc";
import { usePlayTime } from "@/features/history/use-play-time";
import { learnerPath, playSessionPath } from "@/features/learners/paths";
import { LearnerRow } from "./learner-row";

type Flag = Outputs["today"]["get"]["attention"][number];

function pathFor(flag: Flag): string {
  const { id } = flag.learner;
  switch (flag.reason) {
    case "concern":
    case "distress":
      return playSessionPath(id, flag.playSession.id);
    case "no_program":
      return learnerPath(id, "program");
    case "no_link":
      return learnerPath(id, "link");
    case "held_events":
    case "quarantined_events":
      return learnerPath(id);
  }
}

export function Attention({ flags }: { flags: readonly Flag[] }) {
  const t = useTranslations("today.attention");
  if (flags.length === 0) {
    return (
      <Notice tone="success" title={t("clear")}>
        {t("clearBody")}
      </Notice>
    );
  }
  return (
    <Card flush title={t("title")}>
      <ul>
        {flags.map((flag) => (
          <FlagRow key={flag.reason + pathFor(flag)} flag={flag} />
        ))}
      </ul>
    </Card>
  );
}

function FlagRow({ flag }: { flag: Flag }) {
  const t = useTranslations("today.attention");
  const concerns = useTranslations("history.concern.what");
  const { learner, reason } = flag;
  const when = usePlayTime(learner.timeZone);
  const action = t(`action.${reason}`);
  return (
    <LearnerRow
      learner={learner}
      end={
        <LinkButton
          size="small"
          variant={"playSession" in flag ? "primary" : "secondary"}
          href={pathFor(flag)}
          aria-label={t("actionFor", { action, name: learner.name })}
        >
          {action}
        </LinkButton>
      }
    >
      {"playSession" in flag ? (
        <>
          <span className="font-semibold text-danger">
            <TriangleAlert size={15} className="me-1 inline align-[-2px]" />
            {flag.playSession.concern ? concerns(flag.playSession.concern) : t("reason.distress")}
          </span>
          {" · "}
          <ActivityTitle of={flag.playSession} /> · {when.moment(flag.playSession.startedAt)}
        </>
      ) : (
        t(`reason.${flag.reason}`)
      )}
    </LearnerRow>
  );
}
