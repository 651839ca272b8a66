import type { StopReason } from "@playpath/game-core";
import { Badge, type Tone } from "@playpath/ui";
import {
  Ban,
  CalendarClock,
  Check,
  CircleHelp,
  CircleStop,
  FlaskConical,
  type LucideIcon,
  Radio,
  TriangleAlert,
  Unplug,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { Outputs } from "@/shared/api/trpc";
import { usePlayingNow } from "@/shared/staff-pages/playing-now";

export type PlaySession = Outputs["history"]["get"]["playSession"];

type Ending = StopReason | "none" | "playing";

/** Only a completed play session gets the tick. */
const LOOKS: Record<Ending, { tone: Tone; icon: LucideIcon }> = {
  completed: { tone: "success", icon: Check },
  learner_stop: { tone: "neutral", icon: CircleStop },
  clinician_stop: { tone: "neutral", icon: CircleStop },
  fatigue: { tone: "attention", icon: CircleStop },
  distress: { tone: "danger", icon: TriangleAlert },
  interrupted: { tone: "neutral", icon: Unplug },
  none: { tone: "attention", icon: CircleHelp },
  playing: { tone: "primary", icon: Radio },
};

export function useEnding({ id, stopReason }: PlaySession): Ending {
  const { data = [] } = usePlayingNow();
  return stopReason ?? (data.some((row) => row.playSessionId === id) ? "playing" : "none");
}

export function EndingBadge({ playSession }: { playSession: PlaySession }) {
  const t = useTranslations("history.ending");
  const ending = useEnding(playSession);
  if (playSession.reportOnly) return <Badge>{t("reportOnly")}</Badge>;
  return <Badge {...LOOKS[ending]}>{t(ending)}</Badge>;
}

export function PilotBadge() {
  const t = useTranslations("history.marks");
  return <Badge icon={FlaskConical}>{t("pilot")}</Badge>;
}

export function Marks({ playSession }: { playSession: PlaySession }) {
  const t = useTranslations("history.marks");
  const { pilot, justTrying, exclusionReason, missingEvents, concern, reportOnly } = playSession;
  const concerns = useTranslations("history.concern.badge");
  return (
    <>
      {concern && (
        <Badge tone="danger" icon={TriangleAlert}>
          {concerns(concern)}
        </Badge>
      )}
      {playSession.dateUncertain && (
        <Badge tone="attention" icon={CalendarClock}>
          {t("dateUncertain")}
        </Badge>
      )}
      {pilot && !reportOnly && <PilotBadge />}
      {justTrying && !reportOnly && <Badge tone="info">{t("justTrying")}</Badge>}
      {exclusionReason !== null && (
        <Badge tone="attention" icon={Ban}>
          {t("excluded")}
        </Badge>
      )}
      {missingEvents > 0 && (
        <Badge tone="attention" icon={TriangleAlert}>
          {t("missing", { count: missingEvents })}
        </Badge>
      )}
    </>
  );
}
