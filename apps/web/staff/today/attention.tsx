import type { FoldingKind } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Card, LinkButton, Notice } from "@playpath/ui";
import { Flag as FlagIcon, Sprout, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { ActivityTitle } from "@/activities/registry";
import type { Outputs } from "@/shared/api/trpc";
import { LearnerRow } from "@/shared/learners/learner";
import { calendarPath, learnerPath, playSessionPath } from "@/shared/staff-pages/learner-paths";
import { LAST_ROW, ShowMore } from "@/shared/staff-pages/show-more";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { supervisePath } from "@/staff/live/playing";
import { toneOf } from "@/staff/outcomes/goals/goal-notices";
import { useGoalWording } from "@/staff/outcomes/goals/use-goal-wording";

type Flag = Outputs["today"]["get"]["attention"][number];

function pathFor(flag: Flag): string {
  const { id } = flag.learner;
  switch (flag.reason) {
    case "concern":
    case "distress":
      return playSessionPath(id, flag.playSession.id);
    case "distress_hold":
      return supervisePath(id);
    case "goal":
    case "goal_reworked":
      return learnerPath(id, "goals");
    case "missed_practice":
      return calendarPath(id);
    case "game_stopped":
    case "no_program":
      return learnerPath(id, "program");
    case "no_link":
      return learnerPath(id, "link");
    case "lost_concern":
    case "held_events":
    case "quarantined_events":
      return learnerPath(id);
  }
}

function keyOf(flag: Flag): string {
  if (flag.reason === "lost_concern") return flag.reason + flag.playSessionId;
  return flag.reason + ("goal" in flag ? flag.goal.id : pathFor(flag));
}

const MORE_AT_A_PRESS = 50;

interface AttentionProps {
  flags: readonly Flag[];
  sections: Outputs["today"]["get"]["sections"];
  isUnfolding: boolean;
  onUnfold: (kind: FoldingKind, most: number) => void;
}

export function Attention({ flags, sections, isUnfolding, onUnfold }: AttentionProps) {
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
        {sections.map(({ kind, shown, total }, index) => {
          const start = sections.slice(0, index).reduce((sum, one) => sum + one.shown, 0);
          return (
            <Fragment key={kind}>
              {flags.slice(start, start + shown).map((flag) => (
                <FlagRow key={keyOf(flag)} flag={flag} />
              ))}
              {kind !== "urgent" && shown < total && (
                <li className={`${LAST_ROW} bg-paper`}>
                  <ShowMore
                    {...{ shown, total }}
                    of={t(`kind.${kind}`)}
                    isPending={isUnfolding}
                    onPress={() => onUnfold(kind, shown + MORE_AT_A_PRESS)}
                  />
                </li>
              )}
            </Fragment>
          );
        })}
      </ul>
    </Card>
  );
}

function FlagRow({ flag }: { flag: Flag }) {
  const t = useTranslations("today.attention");
  const { learner, reason } = flag;
  const action = t(`action.${reason}`);
  return (
    <LearnerRow
      learner={learner}
      end={
        <LinkButton
          size="small"
          variant={"playSession" in flag ? "primary" : "secondary"}
          href={pathFor(flag)}
          aria-label={t("actionFor", { action, name: isolate(learner.name) })}
        >
          {action}
        </LinkButton>
      }
    >
      <Reason flag={flag} />
    </LearnerRow>
  );
}

const TONES = {
  danger: { colour: "text-danger", Icon: TriangleAlert },
  attention: { colour: "text-attention", Icon: FlagIcon },
  success: { colour: "text-success", Icon: Sprout },
};

/** What is wrong, and then what it concerns. */
function Lead(props: { tone: keyof typeof TONES; text: string; children: ReactNode }) {
  const { colour, Icon } = TONES[props.tone];
  return (
    <>
      <span className={`font-semibold ${colour}`}>
        <Icon size={15} className="me-1 inline align-[-2px]" />
        {props.text}
      </span>
      {" · "}
      {props.children}
    </>
  );
}

function Reason({ flag }: { flag: Flag }) {
  const t = useTranslations("today.attention.reason");
  const concerns = useTranslations("history.concern.what");
  const goals = useGoalWording();
  const when = usePlayTime(flag.learner.timeZone);
  switch (flag.reason) {
    case "concern":
    case "distress": {
      const { concern } = flag.playSession;
      return (
        <Lead tone="danger" text={concern ? concerns(concern) : t("distress")}>
          <ActivityTitle of={flag.playSession} /> · {when.moment(flag.playSession)}
        </Lead>
      );
    }
    case "distress_hold":
      return (
        <Lead tone="danger" text={t("distress")}>
          {when.moment(flag.stoppedAt)} · {t(flag.reason)}
        </Lead>
      );
    case "lost_concern":
      return (
        <Lead tone="danger" text={t(flag.reason)}>
          {when.moment(flag.reportedAt)}
        </Lead>
      );
    case "goal_reworked":
      return (
        <Lead tone="attention" text={t(flag.reason)}>
          <ActivityTitle of={flag.goal} />
          <span className="block">{goals.rework(flag.rework)}</span>
        </Lead>
      );
    case "goal":
      return (
        <Lead tone={toneOf(flag.goal.flag)} text={goals.flag(flag.goal.flag)}>
          <ActivityTitle of={flag.goal} />
        </Lead>
      );
    case "missed_practice":
      return t(flag.reason, { played: flag.played, asked: flag.asked });
    default:
      return t(flag.reason);
  }
}
